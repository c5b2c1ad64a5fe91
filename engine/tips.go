package engine

import (
	"slices"
)

// Tip is a rule as the coach knows it. It acts either in a move or on a position.
type Tip struct {
	Applies     bool
	OnMove      func(Step) bool
	OnPosition  func(View) bool
	Long, Short string
}

func onMove(applies bool, acts func(Step) bool, long, short string) Tip {
	return Tip{Applies: applies, OnMove: acts, Long: long, Short: short}
}

func onPosition(applies bool, acts func(View) bool, long, short string) Tip {
	return Tip{Applies: applies, OnPosition: acts, Long: long, Short: short}
}

// TipsOf is every rule, and whether a rule line has it. A rule's place here is its bit
// in [Tips], so new ones go last.
func TipsOf(r Rules) []Tip {
	_, byCard := r.FirstLead.Card()
	swaps, trumps := r.Swap != [2]int{}, r.Jokers == TrumpJokers
	opensByCard := func(v View) bool { return opening(v) && (!v.Ranked || r.CardLeads) }
	return []Tip{
		onPosition(r.Decks == 2, opening, "Two decks are in play, so there are eight of each value", "Two decks: eight of each value"),
		onPosition(swaps && r.BlindSwap, rankedDeal, "Low ranks lose their best cards; high ranks pay back before looking", "Low ranks give up their best cards"),
		onPosition(swaps && !r.BlindSwap, rankedDeal, "Low ranks lose their best cards; high ranks give back any they like", "Low ranks give up their best cards"),
		onPosition(byCard, opensByCard, "Whoever is dealt the {card} opens the game", "The {card} opens"),
		onPosition(byCard && r.MustPlayFirstCard, opensByCard, "The opening play must include the {card}", "Open with the {card}"),
		onPosition(byCard && r.CardLeads, rankedOpening, "The {card} opens every round, whatever the ranks", "The {card} always opens"),
		onPosition(!r.CardLeads && !r.LastLeads, rankedOpening, "Everyone now sits by rank, and the top rank leads", "Seats go by rank; the top rank leads"),
		onPosition(r.LastLeads, rankedOpening, "Everyone now sits by rank, and the lowest rank leads", "Seats go by rank; the lowest leads"),
		onPosition(!r.LeadTwos, cannotLeadTwos, "You may lead {2}s only when you have nothing else", "Lead {2}s only with nothing else left"),

		onMove(true, beatsInKind, "To answer, play as many cards of a stronger value, or pass", "Answer with as many, but stronger"),
		onMove(r.OneTrip, runsOutOfTurns, "Everyone had one turn, so {takes} it", "One turn each: {takes} it"),
		onMove(!r.OneTrip, runsOutOfTurns, "Nobody else would beat it, so {takes} the trick", "All passed, so {takes} it"),
		onMove(!r.OneTrip && !r.FinalPass, comesBackIn, "A pass is for one turn: you can still play later in the trick", "After a pass you can still play"),
		onMove(!r.OneTrip && r.FinalPass, leavesPassersOut, "Whoever has passed stays out until the next trick", "A pass is for the whole trick"),
		onMove(r.Twos == PlusOneTwos, fewerTwos, "{2}s beat a set with one card more: one {2} beats a pair", "One {2} beats a pair; two beat three"),
		onMove(r.Twos == ClearTwos, twosClear, "{2}s take the trick at once, but you need as many as the pile has", "{2}s take the trick at once"),
		onMove(r.Twos == BombTwos, twosClear, "{2}s take the trick at once, and one is enough for any weaker set", "One {2} takes any set at once"),
		onMove(r.Jokers == HighJokers, jokersAlone, "A joker is the strongest value, but one does not beat a pair", "A joker is the strongest value"),
		onMove(r.Jokers == WildJokers, wild, "A joker is wild: it joins any set, and alone counts as a {2}", "A joker joins any set"),
		onMove(trumps, jokersAlone, "A joker is played alone, and beats a set of any size", "One joker beats any set"),
		onMove(trumps && r.JokerDuel && r.JokerCount > 1, blackJoker, "Of the two jokers, the coloured one beats the black one", "The colour joker beats the black"),
		onMove(r.Jokers == TopJokers, either(wild, jokersAlone), "A joker joins any set, and alone is the strongest value", "Jokers are wild, and strongest alone"),
		onMove(r.EqualSkips, skips, "Matching the top play is allowed, and skips the next player", "A match skips the next player"),
		onMove(r.EqualMatches, matches, "An equal value is enough: you need not go higher", "An equal value is enough"),
		onMove(r.EqualForces, causes(ForcesMatch), "After a match, the next player must match too, or miss the turn", "After a match: match it or pass"),
		onMove(r.Flying, flies, "Making four of a kind on the pile takes it, even out of turn", "Make four, even out of turn, to win it"),
		onMove(r.MoreCards == MoreCardsIfHigher, moreCards, "An answer may have more cards, if their value is strong enough", "An answer may have more cards"),
		onMove(r.MoreCards == MoreCardsOfAnyValue, moreCards, "More cards beat fewer, whatever their value", "More cards beat fewer, of any value"),
		onMove(r.QuadsClear, causes(QuadsClear), "Four of one value lie together, so the trick ends at once", "Four together end the trick"),
		onMove(r.SpadeThree, causes(BeatsJoker), "The 3 of spades is the one card that beats a lone joker", "The 3 of spades beats a lone joker"),
		onMove(r.Runs == RunsOverlap, isRun, "A run is 3 or more in a row of one suit; an answer starts stronger", "A run: 3 or more in a row, one suit"),
		onMove(r.Runs == RunsAbove, isRun, "A run is 3 or more in a row of one suit; an answer is all stronger", "A run: 3 or more in a row, one suit"),
		onMove(r.Revolution != NoRevolution, revolts(false), "Four of a kind is a revolution: the order turns round for the round", "Four of a kind reverses the order"),
		onMove(r.Revolution == RevolutionByAll, revolts(true), "A run of five is a revolution: the order turns round for the round", "A run of five reverses the order"),
		onMove(r.JacksReverse, causes(JackReverses), "A jack turns the order round, until the trick ends", "A jack reverses this trick's order"),
		onMove(r.EightsClear, causes(EightClears), "Any play with an 8 takes the trick at once", "An 8 takes the trick at once"),
		onMove(r.SuitLock, causes(Locks), "That answer followed suit, so the rest of the trick must too", "Following suit locks the trick to it"),
		onMove(true, goesOut, "The sooner you are out of cards, the higher your next rank", "Go out sooner for a higher rank"),
		onMove(r.FoulFinish, causes(FinishesFoul), "Going out on a power card, such as a {2}, takes the worst free place", "Out on a power card: worst place"),
		onMove(r.PresidentFalls, causes(FellsPresident), "The top rank must come first again, or falls to the worst free place", "The top rank must win again, or fall"),

		onPosition(true, takerIsOut, "The trick's taker is out of cards, so the next player leads", "The taker is out: the next one leads"),
		onPosition(!r.ScorePlaces, over, "First place scores 2 points, and second place 1", "First scores 2 points, second 1"),
		onPosition(r.ScorePlaces, over, "You score a point for each player who finishes below you", "A point for each player below you"),
		onPosition(r.Target > 0, over, "Points add up, and reaching the target wins the game", "Reach the target to win the game"),
		onPosition(r.Rounds > 0, over, "The game has a fixed number of rounds, and most points win", "Most points after the last round win"),
		onPosition(r.OrderUp, rankedOpening, "After the top rank, turns go from the lowest rank upwards", "Turns go up from the lowest rank"),
		onPosition(r.Swap[1] > 0, rankedDeal, "The ranks second from the top and the bottom swap cards too", "The next two ranks swap cards too"),
	}
}

// opening reports whether the first trick is being played.
func opening(v View) bool {
	return v.Turn != NoSeat && len(v.LastTrick()) == len(v.Steps)
}

func rankedOpening(v View) bool { return v.Ranked && opening(v) }

func rankedDeal(v View) bool { return v.Giving != 0 || rankedOpening(v) }

func over(v View) bool { return len(v.Steps) > 0 && v.Turn == NoSeat }

func takerIsOut(v View) bool {
	if len(v.Steps) == 0 || over(v) {
		return false
	}
	taker := v.Steps[len(v.Steps)-1].Taker
	return taker != NoSeat && taker != v.Turn
}

func cannotLeadTwos(v View) bool {
	two := v.Trick.Strength(Two)
	return len(v.Legal) > 0 && !v.Trick.Open() && !v.Trick.MustHold && v.Rules.HandOf(v.Hand).Count(two) > 0 &&
		!slices.ContainsFunc(v.Legal, func(p Play) bool { return p.Value == two })
}

func causes(effect Effects) func(Step) bool {
	return func(s Step) bool { return s.Effects.Has(effect) }
}

func either(a, b func(Step) bool) func(Step) bool {
	return func(s Step) bool { return a(s) || b(s) }
}

func revolts(byRun bool) func(Step) bool {
	return func(s Step) bool { return s.Effects.Has(Revolts) && isRun(s) == byRun }
}

func isRun(s Step) bool       { return s.Play.IsRun() }
func flies(s Step) bool       { return s.Flew }
func skips(s Step) bool       { return s.Skipped != NoSeat }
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
	for i, t := range TipsOf(rules) {
		if t.Applies {
			all |= 1 << i
		}
	}
	return all
}
