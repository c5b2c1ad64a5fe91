package lines

import (
	"strings"

	"president/engine"
	"president/table"
	"president/table/narrate/english"
)

// cardWords names cards by value, as suits never count: "a 3, a pair of 9s and an ace".
func cardWords(rules engine.Rules, cards engine.Cards) string {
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

// playWords names a play, and the wild jokers in it.
func playWords(rules engine.Rules, play engine.Play) string {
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

// spelt keeps a screen reader from pronouncing a code as a word.
func spelt[Code ~string](code Code) string { return strings.Join(strings.Split(string(code), ""), " ") }

// sentence ends text with one full stop.
func sentence(text string) string { return strings.TrimSuffix(text, ".") + "." }

// cast is who sits where in one round, as one listener hears of them.
type cast struct {
	names []string
	you   engine.Seat
}

func castOf(v *table.View) cast {
	c := cast{you: v.You}
	for _, seat := range v.Seats {
		c.names = append(c.names, seat.Name)
	}
	return c
}

// subject names a seat at the start of a sentence.
func (c cast) subject(seat engine.Seat) string {
	if seat == c.you {
		return "You"
	}
	return c.names[seat]
}

// does starts a sentence with a seat and a regular verb: "You take", "ann takes".
func (c cast) does(seat engine.Seat, verb string) string {
	switch {
	case seat == c.you:
	case strings.HasSuffix(verb, "s"), strings.HasSuffix(verb, "sh"):
		verb += "es"
	default:
		verb += "s"
	}
	return c.subject(seat) + " " + verb
}
