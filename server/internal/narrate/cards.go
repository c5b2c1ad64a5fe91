package narrate

import (
	"strings"

	"president/engine"
	"president/engine/message"
)

// CardsName names cards by value: "a 3, a pair of 9s and an ace". It names their suits
// under rules where those matter.
func CardsName(rules engine.Rules, cards engine.Cards) message.Message {
	var sets []message.Message
	for hand := rules.HandOf(cards); hand != 0; {
		value := hand.Lowest()
		count := hand.Count(value)
		if value >= engine.Joker && rules.Jokers == engine.TrumpJokers {
			count = 1 // they make no sets
		}
		var suits engine.Suits
		if rules.SuitsMatter() {
			suits = rules.CardSetOf(cards).Suits(value)
		}
		sets = append(sets, setIn(rules, engine.Play{Value: value, Count: uint8(count)}, suits))
		hand -= engine.Some(count, value)
	}
	return message.And(sets...)
}

// setIn names a set and its suits, if it has any: "a pair of 9s in hearts and spades".
func setIn(rules engine.Rules, set engine.Play, suits engine.Suits) message.Message {
	switch {
	case suits == 0:
		return rules.Describe(set)
	case set.Count == 1:
		return rules.CardOf(set.Value, suits.List()[0]).Name()
	}
	return inSuits(rules.Describe(set), suits)
}

func inSuits(set message.Message, suits engine.Suits) message.Message {
	return message.New("naming.in-suits").With("set", set).With("suits", suits.Names())
}

// PlayName names a play, its suits where they matter, and the wild jokers in it: "a pair
// of kings with a joker".
func PlayName(rules engine.Rules, play engine.Play) message.Message {
	name := rules.Describe(play)
	if !play.IsRun() {
		name = setIn(rules, play, play.Suits())
	}
	if play.Wild == 0 {
		return name
	}
	m := message.New("naming.with-jokers")
	if play.Wild == play.Count {
		m = message.New("naming.jokers-as")
	}
	return m.With("play", name).With("jokers", rules.Describe(engine.Play{Value: engine.Joker, Count: play.Wild}))
}

// typed is cards as a player would type them: "9 9 joker", or where suits matter "9H 9S joker".
func typed(rules engine.Rules, cards engine.Cards) string {
	words := make([]string, len(cards))
	for i, c := range cards {
		words[i] = rules.FaceOf(rules.ValueOf(c)).String()
		if rules.SuitsMatter() && !c.IsJoker() {
			words[i] = c.String()
		}
	}
	return strings.Join(words, " ")
}

// toType is [typed] for cards that are offered to be typed back. An ace before one other
// card is spelt out, as "A joker" would be read as a joker.
func toType(rules engine.Rules, cards engine.Cards) string {
	text := typed(rules, cards)
	if rest, ok := strings.CutPrefix(text, "A "); ok && len(cards) == 2 && cards[1].Face() != engine.Ace {
		return "ace " + rest
	}
	return text
}

// moveToType is a play and the cards that go with it, as they are typed.
func moveToType(rules engine.Rules, cards, with engine.Cards) string {
	if len(with) == 0 {
		return toType(rules, cards)
	}
	return toType(rules, cards) + " with " + toType(rules, with)
}

// byValue is cards as they are typed without their suits.
func byValue(rules engine.Rules, cards engine.Cards) string {
	words := make([]string, len(cards))
	for i, c := range cards {
		words[i] = rules.FaceOf(rules.ValueOf(c)).String()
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
func (p *Printer) tersely(rules engine.Rules, step engine.Step) Line {
	switch play := step.Play; {
	case play.IsRun():
		return Plain.text(p.Text(rules.FaceOf(play.Value).Letter()) + "-" + p.Text(rules.FaceOf(play.Last()).Letter()) + pipsOf(play.Suits()))
	case play.Count > 2:
		return Line{{Text: step.Cards.String(), Cards: step.Cards}}
	}
	return briefly(Plain, rules, step.Cards)
}

// Cards is the text of [CardsName].
func (p *Printer) Cards(rules engine.Rules, cards engine.Cards) string {
	return p.Text(CardsName(rules, cards))
}

// Play is the text of [PlayName].
func (p *Printer) Play(rules engine.Rules, play engine.Play) string {
	return p.Text(PlayName(rules, play))
}
