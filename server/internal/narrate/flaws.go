package narrate

import (
	"president/engine"
	"president/engine/message"
)

// A flaw is how a marked move differs from the expert's: a sentence about {move}. The search
// knows only that one scores better, so this is the plainest difference and not a proof.
type flaw = message.Message

func (c Cast) moveFlaw(m Mark) flaw {
	rules, step := c.Rules, m.Steps[0]
	hand, made, best := rules.HandOf(m.Hand), rules.HandOf(step.Cards), rules.HandOf(m.Better.Cards)
	var better engine.Play
	if best != 0 {
		better, _ = rules.PlayOn(step.On, m.Better.Cards) // the expert's moves are legal
	}
	switch {
	case step.Effects.Has(engine.FinishesFoul):
		return message.New("flaw.foul")
	case made == best && rules.HandOf(step.With()) != rules.HandOf(m.Better.With):
		return giftFlaw(rules, hand-made, step.With(), m.Better.With)
	case best == hand:
		return message.New("flaw.stayed-in")
	case made != 0 && hand != made && onlyFouls(rules, step, m.Hand):
		return message.New("flaw.only-foul")
	}
	if seat, ok := letOut(rules, m.Steps, better); ok {
		return message.New("flaw.let-out").Whom(c.Person(seat))
	}
	if made == 0 {
		if rules.Clears(step.On, better) || rules.Flies(step.On, better) {
			return message.New("flaw.sure-trick")
		}
		return message.New("flaw.missed-chance").With("cards", rules.Describe(better))
	}
	if top := strongest(step.On, made); step.On.Strength(top) >= engine.Two && made.Count(top) > best.Count(top) {
		return message.New("flaw.early").With("cards", some(rules, made, top))
	}
	if f, ok := brokenSet(rules, hand, made, best); ok {
		return f
	}
	return contrast(rules, step, better)
}

// contrast is the flaw of a play that wasted no top card and broke no set.
func contrast(rules engine.Rules, step engine.Step, better engine.Play) flaw {
	on, made := step.On, step.Play
	switch revolts := step.Effects.Has(engine.Revolts); {
	case better.IsPass():
		return message.New("flaw.worth-keeping").With("cards", rules.Describe(made))
	case revolts && !rules.EffectsOf(on, better).Has(engine.Revolts):
		return message.New("flaw.wrong-way")
	case !revolts && rules.EffectsOf(on, better).Has(engine.Revolts):
		return message.New("flaw.no-revolution")
	case made.Hand() == better.Hand():
		return message.New("flaw.suit")
	case rules.Clears(on, better) && !step.Cleared:
		return message.New("flaw.sure-trick")
	case on.Strongest(made) > on.Strongest(better) && on.Open():
		return message.New("flaw.high")
	case on.Strongest(made) > on.Strongest(better):
		return message.New("flaw.high-lead")
	case made.Count < better.Count:
		return message.New("flaw.few")
	case on.Strongest(made) < on.Strongest(better):
		return message.New("flaw.low")
	}
	return message.New("flaw.many")
}

// giftFlaw is for cards that left a hand unplayed: in the swap, or with a play.
func giftFlaw(rules engine.Rules, hand engine.Hand, gift, better engine.Cards) flaw {
	made, best := rules.HandOf(gift), rules.HandOf(better)
	if f, ok := brokenSet(rules, hand, made, best); ok {
		return f
	}
	if top := made.Highest(); top > best.Highest() {
		return message.New("flaw.generous").With("cards", some(rules, made, top))
	}
	return message.New("flaw.kept-worse")
}

// onlyFouls reports whether a move left one set, which its player may not go out on.
func onlyFouls(rules engine.Rules, step engine.Step, hand engine.Cards) bool {
	rest := rules.HandOf(hand) - rules.HandOf(step.Cards)
	last := engine.Play{Value: rest.Lowest(), Count: uint8(rest.Len())}
	return rest.AtLeast(1).Len() == 1 && rules.IsFoul(engine.Trick{Revolution: orderAfter(step).Revolution}, last)
}

// letOut finds who went out on the first of steps, if they could not have on a better play.
func letOut(rules engine.Rules, steps []engine.Step, better engine.Play) (engine.Seat, bool) {
	move := steps[0]
	if better.IsPass() || move.Taker != engine.NoSeat {
		return engine.NoSeat, false
	}
	for _, next := range steps[1:] {
		if !next.Play.IsPass() {
			out := next.Seat != move.Seat && next.Place != engine.NoRank && !next.Effects.Has(engine.FinishesFoul)
			return next.Seat, out && !rules.BeatableOn(move.On, better, rules.HandOf(next.Cards), len(next.Cards))
		}
		if next.Taker != engine.NoSeat {
			break
		}
	}
	return engine.NoSeat, false
}

// brokenSet finds a set that made splits, and that best keeps or plays whole.
func brokenSet(rules engine.Rules, hand, made, best engine.Hand) (flaw, bool) {
	for rest := made.Below(engine.Joker); rest != 0; rest = rest.From(rest.Lowest() + 1) {
		value := rest.Lowest()
		held := hand.Count(value)
		if made.Count(value) == held || best.Count(value)%held != 0 {
			continue
		}
		f := message.New("flaw.broke-set")
		if held == 2 {
			f = message.New("flaw.broke-pair")
		}
		return f.With("cards", some(rules, hand, value)), true
	}
	return flaw{}, false
}

// strongest is the best value among cards, in the order in force.
func strongest(t engine.Trick, cards engine.Hand) engine.Value {
	if t.Reversed() && cards.Highest() < engine.Joker {
		return cards.Lowest()
	}
	return cards.Highest()
}

// some names all of a value among cards: "a pair of 9s".
func some(rules engine.Rules, cards engine.Hand, value engine.Value) message.Message {
	return rules.Describe(engine.Play{Value: value, Count: uint8(cards.Count(value))})
}
