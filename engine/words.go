package engine

import (
	"strings"
)

var (
	numberWords = []string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen"}
	setWords    = append([]string{1: "a card", "a pair", "a triple"}, numberWords[4:]...)
)

// word is a value as people say it.
func (v Value) word() string {
	if Jack <= v && v <= Ace {
		return [...]string{"jack", "queen", "king", "ace"}[v-Jack]
	}
	return v.String()
}

// Name is the card as people say it: "the queen of hearts". It is not for jokers.
func (c Card) nameInEnglish() string {
	return "the " + c.Value().word() + " of " + c.Suit().nameInEnglish()
}

// String lists the suits: "hearts and spades".
func (s Suits) String() string {
	var names []string
	for _, suit := range s.List() {
		names = append(names, suit.nameInEnglish())
	}
	return list(names, "and")
}

// Describe names a play: "a 9", "a pair of jacks", "three 5s", "the colour joker",
// "a run from 5 to 7 in hearts".
func (r Rules) describeInEnglish(play Play) string {
	name := play.Value.word()
	switch {
	case play.IsPass():
		return "a pass"
	case play.IsRun():
		return "a run from " + name + " to " + play.Last().word() + " in " + play.Suits().String()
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
