package narrate

import "president/engine"

// A flaw is how a marked move differs from the expert's, in the past tense. The search
// knows only that one scores better, so this is the plainest difference and not a proof.
type flaw struct{ long, short string }

func (c Cast) moveFlaw(m Mark) flaw {
	rules, step := c.Rules, m.Steps[0]
	hand, made, best := rules.HandOf(m.Hand), rules.HandOf(step.Cards), rules.HandOf(m.Better.Cards)
	var better engine.Play
	if best != 0 {
		better, _ = rules.PlayOn(step.On, m.Better.Cards) // the expert's moves are legal
	}
	switch {
	case step.Effects.Has(engine.FinishesFoul):
		return flaw{"went out on a foul", "was a foul"}
	case best == hand:
		return flaw{"missed going out", "missed going out"}
	case made != 0 && hand != made && onlyFouls(rules, step, m.Hand):
		return flaw{"left only a foul to go out on", "left only a foul"}
	}
	if seat, ok := letOut(rules, m.Steps, better); ok {
		return flaw{"let " + c.whom(seat) + " out", "let a rival out"}
	}
	if made == 0 {
		if rules.Clears(step.On, better) || rules.Flies(step.On, better) {
			return flaw{"gave up a sure trick", "gave up the trick"}
		}
		return flaw{"missed a chance to shed " + English.Text(rules.Describe(better)), "missed a chance"}
	}
	if top := strongest(step.On, made); step.On.Strength(top) >= engine.Two && made.Count(top) > best.Count(top) {
		return flaw{"spent " + some(rules, made, top) + " too early", "came too early"}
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
		return flaw{"spent " + English.Text(rules.Describe(made)) + " worth keeping", "was worth keeping"}
	case revolts && !rules.EffectsOf(on, better).Has(engine.Revolts):
		return flaw{"turned the order the wrong way", "turned the order"}
	case !revolts && rules.EffectsOf(on, better).Has(engine.Revolts):
		return flaw{"missed a revolution", "missed a revolution"}
	case made.Hand() == better.Hand():
		return flaw{"spent the wrong suit", "was the wrong suit"}
	case rules.Clears(on, better) && !step.Cleared:
		return flaw{"gave up a sure trick", "gave up the trick"}
	case on.Strongest(made) > on.Strongest(better) && on.Open():
		return flaw{"went higher than was needed", "was too high"}
	case on.Strongest(made) > on.Strongest(better):
		return flaw{"left weaker cards to get rid of", "was too high"}
	case made.Count < better.Count:
		return flaw{"shed too few cards", "shed too few"}
	case on.Strongest(made) < on.Strongest(better):
		return flaw{"made it too easy to beat", "was too low"}
	}
	return flaw{"spent more cards than were needed", "spent too many"}
}

func giftFlaw(rules engine.Rules, m Mark) flaw {
	hand, made, best := rules.HandOf(m.Hand), rules.HandOf(m.Gift), rules.HandOf(m.Better.Cards)
	if f, ok := brokenSet(rules, hand, made, best); ok {
		return f
	}
	if top := made.Highest(); top > best.Highest() {
		return flaw{"parted with " + some(rules, made, top) + " needlessly", "was too good"}
	}
	return flaw{"kept cards that are harder to play", "kept worse cards"}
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
		f := flaw{"broke up " + some(rules, hand, value), "broke a set"}
		if held == 2 {
			f.short = "broke a pair"
		}
		return f, true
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
func some(rules engine.Rules, cards engine.Hand, value engine.Value) string {
	return English.Text(rules.Describe(engine.Play{Value: value, Count: uint8(cards.Count(value))}))
}
