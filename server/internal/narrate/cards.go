package narrate

import (
	"strings"

	"president/engine"
	"president/engine/english"
)

// Cards names cards by value: "a 3, a pair of 9s and an ace". It names their suits
// under rules where those matter.
func Cards(rules engine.Rules, cards engine.Cards) string {
	var sets []string
	for hand := rules.HandOf(cards); hand != 0; {
		value := hand.Lowest()
		count := hand.Count(value)
		if value >= engine.Joker && rules.Jokers == engine.TrumpJokers {
			count = 1 // they make no sets
		}
		var suits engine.Suits
		if rules.SuitsMatter() {
			suits = engine.CardSetOf(cards).Suits(value)
		}
		sets = append(sets, setIn(rules, engine.Play{Value: value, Count: uint8(count)}, suits))
		hand -= engine.Some(count, value)
	}
	return english.Series(sets, "and")
}

// setIn names a set and its suits, if it has any: "a pair of 9s in hearts and spades".
func setIn(rules engine.Rules, set engine.Play, suits engine.Suits) string {
	switch {
	case suits == 0:
		return English.Text(rules.Describe(set))
	case set.Count == 1:
		return English.Text(engine.NewCard(set.Value, suits.List()[0]).Name())
	}
	return English.Text(rules.Describe(set)) + " in " + suits.String()
}

// Play names a play, its suits where they matter, and the wild jokers in it: "a pair
// of kings with a joker".
func Play(rules engine.Rules, play engine.Play) string {
	name := English.Text(rules.Describe(play))
	if !play.IsRun() {
		name = setIn(rules, play, play.Suits())
	}
	if play.Wild == 0 {
		return name
	}
	jokers := English.Text(rules.Describe(engine.Play{Value: engine.Joker, Count: play.Wild}))
	if play.Wild == play.Count {
		return jokers + " as " + name
	}
	return name + " with " + jokers
}

// typed is cards as a player would type them: "9 9 joker", or where suits matter "9H 9S joker".
func typed(rules engine.Rules, cards engine.Cards) string {
	words := make([]string, len(cards))
	for i, c := range cards {
		words[i] = rules.ValueOf(c).String()
		if rules.SuitsMatter() && !c.IsJoker() {
			words[i] = c.String()
		}
	}
	return strings.Join(words, " ")
}

func withSuits(cards engine.Cards) Line {
	return Line{{Text: cards.String(), Cards: cards, Suits: true}}
}

// briefly is cards with their suits only where those matter.
func briefly(role Role, rules engine.Rules, cards engine.Cards) Line {
	if rules.SuitsMatter() {
		return withSuits(cards)
	}
	return Line{{Role: role, Text: typed(rules, cards), Cards: cards}}
}

// tersely is a play in a few columns: a run by its ends, and a large set without suits.
func tersely(rules engine.Rules, step engine.Step) Line {
	switch play := step.Play; {
	case play.IsRun():
		return Plain.text(play.Value.String() + "-" + play.Last().String() + pipsOf(play.Suits()))
	case play.Count > 2:
		return Line{{Text: step.Cards.String(), Cards: step.Cards}}
	}
	return briefly(Plain, rules, step.Cards)
}
