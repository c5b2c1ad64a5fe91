package narrate

import (
	"strings"

	"president/engine"
	"president/table/narrate/english"
)

// Cards names cards by value: "a 3, a pair of 9s and an ace".
func Cards(rules engine.Rules, cards engine.Cards) string {
	var sets []string
	for hand := rules.HandOf(cards); hand != 0; {
		value := hand.Lowest()
		count := hand.Count(value)
		if value >= engine.Joker && rules.Jokers == engine.TrumpJokers {
			count = 1 // they make no sets
		}
		sets = append(sets, rules.Describe(engine.Play{Value: value, Count: uint8(count)}))
		hand -= engine.Some(count, value)
	}
	return english.Series(sets, "and")
}

// Play names a play and the wild jokers in it: "a pair of kings with a joker".
func Play(rules engine.Rules, play engine.Play) string {
	if play.Wild == 0 {
		return rules.Describe(play)
	}
	jokers := rules.Describe(engine.Play{Value: engine.Joker, Count: play.Wild})
	if play.Wild == play.Count {
		return jokers + " as " + rules.Describe(play)
	}
	return rules.Describe(play) + " with " + jokers
}

// typed is cards as a player would type them: "9 9 joker".
func typed(rules engine.Rules, cards engine.Cards) string {
	words := make([]string, len(cards))
	for i, c := range cards {
		words[i] = rules.ValueOf(c).String()
	}
	return strings.Join(words, " ")
}

func withSuits(cards engine.Cards) Line {
	return Line{{Text: cards.String(), Cards: cards, Suits: true}}
}

func withoutSuits(role Role, rules engine.Rules, cards engine.Cards) Line {
	return Line{{Role: role, Text: typed(rules, cards), Cards: cards}}
}
