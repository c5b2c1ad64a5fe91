package engine

import (
	"math/bits"
	"strings"
)

var (
	numberWords = []string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight"}
	setWords    = []string{1: "a card", "a pair", "a triple", "four", "five", "six", "seven", "eight"}
)

// word is a value as people say it.
func (v Value) word() string {
	if Jack <= v && v <= Ace {
		return [...]string{"jack", "queen", "king", "ace"}[v-Jack]
	}
	return v.String()
}

// Describe names a play: "a 9", "a pair of jacks", "three 5s", "the colour joker".
func (r Rules) Describe(play Play) string {
	name := play.Value.word()
	switch {
	case play.IsPass():
		return "a pass"
	case play.Value == ColourJoker:
		return "the colour joker"
	case r.isTrump(play.Value):
		return "the black joker"
	case play.Count == 2:
		return "a pair of " + name + "s"
	case play.Count > 2:
		return numberWords[play.Count] + " " + name + "s"
	case play.Value == Eight || play.Value == Ace:
		return "an " + name
	}
	return "a " + name
}

// Wanted says what the seat on turn may play on a trick, whatever it holds:
// "a pair above 9, a 2, a joker, or pass".
func (r Rules) Wanted(t Trick) string {
	top := t.Top
	switch {
	case !t.Open() && r.LeadTwos:
		return "any card, or several of one value"
	case !t.Open():
		return "any card or set, 2s only as a last resort"
	case r.isTrump(top.Value):
		return "the colour joker, or pass"
	}

	var wanted []string
	if top.Value < Two {
		wanted = append(wanted, setWords[top.Count]+" above "+top.Value.String())
		if fewer := r.twosSizes(top) &^ size(top.Count); fewer != 0 {
			wanted = append(wanted, r.Describe(Play{Value: Two, Count: uint8(bits.TrailingZeros16(uint16(fewer)))}))
		}
	} else if top.Value == Two && r.Jokers == HighJokers && int(top.Count) <= r.JokerCount*r.Decks {
		wanted = append(wanted, r.Describe(Play{Value: Joker, Count: top.Count}))
	}
	if r.skipSizes(top)&^r.flightSizes(t) != 0 {
		wanted = append(wanted, r.Describe(top)+" to skip")
	}
	if r.flightSizes(t) != 0 {
		wanted = append(wanted, r.Describe(t.flight())+" to fly")
	}
	if r.Jokers == TrumpJokers {
		wanted = append(wanted, "a joker")
	}
	if len(wanted) == 0 {
		return "nothing higher, so pass"
	}
	return strings.Join(wanted, ", ") + ", or pass"
}

// flight is the play that would bring the run to four.
func (t Trick) flight() Play { return Play{Value: t.Top.Value, Count: flightSize - t.Run} }

// list joins words as a sentence does: "a, b or c".
func list(words []string, last string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + last + " " + words[len(words)-1]
}

// countCards is "one card" or "two cards".
func countCards(n int) string {
	if n == 1 {
		return "one card"
	}
	return numberWords[n] + " cards"
}
