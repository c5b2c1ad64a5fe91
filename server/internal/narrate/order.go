package narrate

import (
	"president/engine"
	"president/engine/message"
)

var pips = [...]string{engine.Clubs: "♣", engine.Diamonds: "♦", engine.Hearts: "♥", engine.Spades: "♠"}

// InForce tells each thing that holds on a trick for more than one move, the order
// first: Long, Short and Spoken.
func (p *Printer) InForce(rules *engine.Rules, t engine.Trick) (all []Words) {
	tell := func(holds bool, key message.Key) {
		if holds {
			m := withSuitsOf(withOrder(message.New(key), rules, t), t.Lock)
			all = append(all, Words{Long: Sign.filled(p.Text(m)), Short: Sign.filled(p.Text(Short(m))), Spoken: p.Text(m.In("spoken"))})
		}
	}
	tell(t.Revolution && t.JackBack, "in-force.both")
	tell(t.Revolution && !t.JackBack, "in-force.revolution")
	tell(t.JackBack && !t.Revolution, "in-force.jacks")
	tell(t.Lock != 0, "in-force.lock")
	tell(t.MustMatch, "in-force.match")
	return all
}

func (p *Printer) bothLengths(m message.Message, role Role) Words {
	return Words{Long: p.Line(m, role, role), Short: p.Line(Short(m), role, role)}
}

func withOrder(m message.Message, rules *engine.Rules, t engine.Trick) message.Message {
	return m.With("best", rules.FaceOf(t.Strength(engine.Two)).Name()).With("worst", rules.FaceOf(t.Strength(engine.Three)).Name())
}

func withSuitsOf(m message.Message, suits engine.Suits) message.Message {
	return m.With("suits", suits.Names()).Text("pips", pipsOf(suits))
}

// orderAfter is a trick in the order that the next player finds.
func orderAfter(step engine.Step) engine.Trick {
	return engine.Trick{
		Revolution: step.On.Revolution != step.Effects.Has(engine.Revolts),
		JackBack:   step.On.JackBack != step.Effects.Has(engine.JackReverses) && step.Taker == engine.NoSeat,
	}
}

func pipsOf(suits engine.Suits) string {
	var text string
	for _, suit := range suits.List() {
		text += pips[suit]
	}
	return text
}
