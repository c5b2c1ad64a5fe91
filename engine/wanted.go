package engine

import (
	"math/bits"
	"strings"
)

// Wanted says what the seat on turn may play on a trick, whatever it holds:
// "a pair above 9, a 2, a joker, or pass".
func (r Rules) wantedInEnglish(t Trick) string {
	var wanted []string
	switch {
	case !t.Open():
		return r.wantedLead(t)
	case r.isTrump(t.Top.Value):
		return "the colour joker, or pass"
	case t.Top.IsRun():
		wanted = r.wantedRuns(t)
	case t.MustMatch:
		wanted = r.wantedSameValue(t)
	default:
		wanted = r.wantedSets(t)
	}
	if r.Jokers == TrumpJokers && !t.MustMatch {
		wanted = append(wanted, "a joker")
	}
	switch {
	case len(wanted) == 0 && t.Reversed():
		return "nothing stronger, so pass"
	case len(wanted) == 0:
		return "nothing higher, so pass"
	case t.Lock != 0:
		return strings.Join(wanted, ", ") + ", or pass; locked to " + t.Lock.String()
	}
	return strings.Join(wanted, ", ") + ", or pass"
}

func (r *Rules) wantedLead(t Trick) string {
	card, _ := r.FirstLead.Card()
	best := t.Strength(Two).String() + "s"
	switch {
	case t.MustHold:
		return card.nameInEnglish() + ", alone or with other cards"
	case r.Runs != NoRuns && r.LeadTwos:
		return "any card, set or run"
	case r.Runs != NoRuns:
		return "any card, set or run, " + best + " only as a last resort"
	case r.LeadTwos:
		return "any card, or several of one value"
	}
	return "any card or set, " + best + " only as a last resort"
}

// beyond is "above 9", or in the reversed order "below 9".
func (t Trick) beyond(v Value) string {
	if t.Reversed() {
		return "below " + v.String()
	}
	return "above " + v.String()
}

func (r *Rules) wantedRuns(t Trick) []string {
	toBeat := r.runToBeat(&t)
	if toBeat+Value(t.Top.Count) > Two {
		return nil
	}
	return []string{"a run of " + numberWords[t.Top.Count] + " all " + t.beyond(t.Strength(toBeat))}
}

func (r *Rules) wantedSets(t Trick) []string {
	var wanted []string
	top := t.Top
	top.Value = t.Strength(top.Value)
	more, count := r.moreSizes(&t) != 0, setWords[top.Count]
	if more && !r.anyValueAnswers(top) {
		count += " or more"
	}
	if top.Value < Two {
		wanted = append(wanted, count+" "+t.beyond(t.Top.Value))
		if fewer := r.twosSizes(top) &^ size(top.Count); fewer != 0 {
			wanted = append(wanted, r.describeInEnglish(Play{Value: t.Strength(Two), Count: uint8(bits.TrailingZeros16(uint16(fewer)))}))
		}
	} else if top.Value == Two && r.jokersAbove() && int(top.Count) <= r.JokerCount*r.Decks {
		wanted = append(wanted, r.describeInEnglish(Play{Value: Joker, Count: top.Count}))
	}
	if more && r.anyValueAnswers(top) {
		wanted = append(wanted, "any larger set")
	}
	if r.answersWithSpadeThree(&t) {
		wanted = append(wanted, spadeThree.nameInEnglish())
	}
	return append(wanted, r.wantedSameValue(t)...)
}

func (r *Rules) wantedSameValue(t Trick) []string {
	var wanted []string
	usual := t
	if t.Reversed() {
		usual = t.mirror()
	}
	same, flights := r.sameValueSizes(&usual), r.flightSizes(&t)
	if same&^flights&size(t.Top.Count) != 0 {
		purpose := " to match"
		if r.EqualSkips {
			purpose = " to skip"
		}
		wanted = append(wanted, r.describeInEnglish(t.Top)+purpose)
	}
	if same&^size(t.Top.Count) != 0 && !r.anyValueAnswers(t.Top) {
		wanted = append(wanted, "more "+t.Top.Value.word()+"s")
	}
	if flights != 0 {
		wanted = append(wanted, r.describeInEnglish(t.flight())+" to fly")
	}
	return wanted
}

// flight is the play that would bring the cards on top of the pile to four.
func (t Trick) flight() Play { return Play{Value: t.Top.Value, Count: flightSize - t.Run} }
