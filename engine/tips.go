package engine

import (
	"cmp"
	"slices"

	"president/engine/message"
)

// Tip is a rule as the coach knows it. It acts either in a move or on a position.
type Tip struct {
	Bit        Tips
	Message    message.Message
	Applies    bool
	OnMove     func(Step) bool
	OnPosition func(View) bool
}

// onMove is a tip with a number that profiles store, so it is never changed or used again.
func onMove(number int, name string, applies bool, acts func(Step) bool) Tip {
	return Tip{Bit: 1 << number, Message: keyed("tip.", name), Applies: applies, OnMove: acts}
}

// onPosition is numbered with [onMove].
func onPosition(number int, name string, applies bool, acts func(View) bool) Tip {
	return Tip{Bit: 1 << number, Message: keyed("tip.", name), Applies: applies, OnPosition: acts}
}

// TipsOf is every tip by its number, and whether it applies under a rule line.
func TipsOf(r Rules) []Tip {
	tips := []Tip{
		onMove(9, "answer", true, beatsInKind),
		onMove(37, "going-out", true, goesOut),
		onPosition(40, "taker-is-out", true, takerIsOut),
	}
	for _, rule := range ruleBook {
		if rule.tips != nil {
			tips = append(tips, rule.tips(r)...)
		}
	}
	slices.SortFunc(tips, func(a, b Tip) int { return cmp.Compare(a.Bit, b.Bit) })
	return tips
}

func opensByCard(v View) bool { return opening(v) && (!v.Ranked() || v.Rules.CardLeads) }

// opening reports whether the first trick is being played.
func opening(v View) bool {
	return v.Turn != NoSeat && len(v.LastTrick()) == len(v.Steps)
}

func rankedOpening(v View) bool { return v.Ranked() && opening(v) }

func rankedDeal(v View) bool { return v.Giving != 0 || rankedOpening(v) }

func over(v View) bool { return len(v.Steps) > 0 && v.Turn == NoSeat }

func takerIsOut(v View) bool {
	if len(v.Steps) == 0 || over(v) {
		return false
	}
	taker := v.Steps[len(v.Steps)-1].Taker
	return taker != NoSeat && taker != v.Turn
}

func causes(effect Effects) func(Step) bool {
	return func(s Step) bool { return s.Effects.Has(effect) }
}

func either(a, b func(Step) bool) func(Step) bool {
	return func(s Step) bool { return a(s) || b(s) }
}

func isRun(s Step) bool       { return s.Play.IsRun() }
func flies(s Step) bool       { return s.Flew }
func skips(s Step) bool       { return s.Skipped != 0 }
func wild(s Step) bool        { return s.Play.Wild > 0 }
func jokersAlone(s Step) bool { return !s.Play.IsPass() && s.Play.Value >= Joker }
func blackJoker(s Step) bool  { return !s.Play.IsPass() && s.Play.Value == Joker }
func comesBackIn(s Step) bool { return isAnswer(s) && s.On.Passed.Has(s.Seat) }
func moreCards(s Step) bool   { return isAnswer(s) && s.Play.Count > s.On.Top.Count }
func fewerTwos(s Step) bool   { return isAnswer(s) && isTwos(s) && s.Play.Count < s.On.Top.Count }
func twosClear(s Step) bool   { return s.Cleared && isTwos(s) }

func isAnswer(s Step) bool { return s.On.Open() && !s.Play.IsPass() && !s.Flew }

func isTwos(s Step) bool { return !isRun(s) && s.Play.Value == s.On.Strength(Two) }

func beatsInKind(s Step) bool {
	return isAnswer(s) && s.Play.Count == s.On.Top.Count && !matches(s) && !s.Effects.Has(BeatsJoker)
}

func leavesPassersOut(s Step) bool {
	return isAnswer(s) && s.On.Passed != 0 && !s.Cleared
}

// runsOutOfTurns reports whether a trick ended only because nobody was left to act.
// A move that goes out is left aside, as it may have ended the round instead.
func runsOutOfTurns(s Step) bool {
	return s.Taker != NoSeat && !s.Cleared && !s.Flew && !skips(s) && s.Place == NoRank
}

func goesOut(s Step) bool {
	return s.Place != NoRank && !s.Effects.Has(FinishesFoul)
}

func matches(s Step) bool { return s.On.Open() && s.On.isMatch(s.Play) }

// Tips is a set of the rules that the coach explains. The numbers are stored.
type Tips uint64

// TipsUnder is every rule that can act under a rule line.
func TipsUnder(rules Rules) Tips {
	var all Tips
	for _, t := range TipsOf(rules) {
		if t.Applies {
			all |= t.Bit
		}
	}
	return all
}
