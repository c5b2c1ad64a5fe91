package narrate

import (
	"slices"
	"strings"

	"president/engine"
	"president/table"
)

var pips = [...]string{engine.Clubs: "♣", engine.Diamonds: "♦", engine.Hearts: "♥", engine.Spades: "♠"}

// InForce tells each thing that holds on a trick for more than one move, the order
// first: Long, Short and Spoken.
func InForce(t engine.Trick) []Words {
	var all []Words
	strongest := t.Strength(engine.Two).String()
	order := ": " + strongest + " is high"
	switch {
	case t.Revolution && t.JackBack:
		all = append(all, Words{
			Long: badge("Revolution + jack back" + order), Short: badge("Rev+J: " + strongest + " high"),
			Spoken: "A jack has undone the revolution for this trick: " + strongestIs(t) + ".",
		})
	case t.Revolution:
		all = append(all, Words{
			Long: badge("Revolution" + order), Short: badge("Revolution"),
			Spoken: "A revolution is on: " + strongestIs(t) + ".",
		})
	case t.JackBack:
		all = append(all, Words{
			Long: badge("Jack back" + order), Short: badge("Jack back"),
			Spoken: "A jack has turned the order for this trick: " + strongestIs(t) + ".",
		})
	}
	if t.Lock != 0 {
		all = append(all, Words{
			Long: badge("Locked to " + pipsOf(t.Lock)), Short: badge("Lock " + pipsOf(t.Lock)),
			Spoken: "The trick is locked to " + t.Lock.String() + ".",
		})
	}
	if t.MustMatch {
		all = append(all, Words{Long: badge("Match or pass"), Short: badge("Match"), Spoken: "It is match or pass."})
	}
	return all
}

// Revolution announces a revolution, or its end, for the rest of the trick in which it
// came: Long and Short. At any other time it is empty.
func Revolution(v *table.View) Words {
	if v.Phase != table.Playing || !slices.ContainsFunc(v.Round.LastTrick(), func(s engine.Step) bool { return s.Effects.Has(engine.Revolts) }) {
		return Words{}
	}
	name := "COUNTER-REVOLUTION"
	if v.Round.Trick.Revolution {
		name = "REVOLUTION"
	}
	spaced, order := strings.Join(strings.Split(name, ""), " "), " · "+v.Round.Trick.Strength(engine.Two).String()+" is high now"
	return Words{Long: Badge.text(spaced + "  " + order), Short: Badge.text(name + order)}
}

func strongestIs(t engine.Trick) string {
	return t.Strength(engine.Two).String() + " is the strongest value and " + t.Strength(engine.Three).String() + " the weakest"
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
