package picker

import "president/engine"

// Key is a key's name, as the screen spells it.
type Key string

var valueKeys = map[Key]engine.Face{
	"3": engine.Three, "4": engine.Four, "5": engine.Five, "6": engine.Six, "7": engine.Seven,
	"8": engine.Eight, "9": engine.Nine, "t": engine.Ten, "0": engine.Ten, "j": engine.Jack,
	"q": engine.Queen, "k": engine.King, "a": engine.Ace, "2": engine.Two, "x": engine.Joker,
}

// KeyOf is the key that raises a card.
func KeyOf(card engine.Card) Key {
	for k, value := range valueKeys {
		if value == keyValue(card) && k != "0" {
			return k
		}
	}
	return ""
}

// Face is the face that a key stands for. engine.Joker stands for any joker.
func (k Key) Face() (value engine.Face, ok bool) {
	value, ok = valueKeys[k]
	return value, ok
}

// keyValue is the value whose key raises card.
func keyValue(card engine.Card) engine.Face { return min(card.Face(), engine.Joker) }

// Press handles a key. It is false if the key asked for a value or another way to play, and
// there is none.
func (p *Picker) Press(k Key) bool {
	if p.giving() {
		return p.pressGiving(k)
	}
	return p.pressWalking(k)
}

// Point handles a click on the card at an index of [InOrder], and reports whether
// it could be raised. Where suits matter it picks that one card, and elsewhere its value.
func (p *Picker) Point(index int) bool {
	switch card := p.view.Hand[index]; {
	case p.giving():
		p.give(index)
		return true
	case p.view.Rules.SuitsMatter():
		return p.toggle(index)
	case card.IsJoker() && p.view.Rules.Jokers == engine.TrumpJokers:
		return p.cycle(p.plays, +1, func(play engine.Play) bool { return play.Value == p.view.Rules.ValueOf(card) })
	default:
		return p.raiseValue(keyValue(card))
	}
}
