package sparring

import "president/engine"

// A ledger sets the plays that a hand still needs against the leads that its
// controls will win, in hundredths of a play, and moves to better the balance.
type ledger struct {
	weak    int // owed for a set that anyone can beat
	perStep int // less for each step of its height, as it may go on another's lead
	control int // earned by a set that nobody can beat
	fade    int // the percentage of that left for each set that can
	lead    int // earned by taking this trick
	tempo   int // earned by any answer
	block   int // earned by stopping a short hand
	trumped int // the percentage left to a set while a single card can take it
	prize   int // earned by holding each 2 and joker
}

// planner counts its plays against its controls, and blocks short hands.
var planner = ledger{weak: 178, perStep: 6, control: 248, fade: 40, lead: 129, tempo: 72, block: 50, trumped: 32, prize: 52}

func (l ledger) spare(rules *engine.Rules, hand engine.Hand) engine.Value {
	others := rules.HandOf(rules.Deck()) - hand
	var values []engine.Value
	for value := range sets(hand) {
		values = append(values, value)
	}
	value, _ := cheapest(values, func(v engine.Value) int {
		return l.debt(rules, hand-engine.Some(1, v), others) + 3*int(v)
	})
	return value
}

func (l ledger) move(t *turn) engine.Play {
	others := t.upright(t.outstanding())
	fewest, _ := t.rivals()
	play, debt := cheapest(t.plays, func(p engine.Play) int {
		rest := t.upright(t.after(p))
		debt := l.debt(&t.Rules, rest, others)
		hold := 100
		if !t.takes(p) {
			hold = l.holds(&t.Rules, t.Trick.Strongest(p), int(p.Count), others) * l.fade / 100
		} else if l.exposed(&t.Rules, rest, others) <= 1 {
			debt -= 1000 // the rest goes without losing the lead
		}
		debt -= l.lead * hold / 100
		switch {
		case !t.Trick.Open() && int(p.Count) == fewest && fewest <= 2:
			debt += l.block * (int(engine.ColourJoker) - t.height(p)) / 10
		case t.Trick.Open() && (t.Counts[t.Trick.Maker] == 1 || t.Counts[t.Trick.Maker] == 2):
			debt -= l.block
		}
		return debt
	})
	if t.Trick.Open() && debt-l.tempo > l.debt(&t.Rules, t.upright(t.hand), others) {
		return pass
	}
	return play
}

// debt is what a hand owes for its plays, less what its controls earn.
func (l ledger) debt(rules *engine.Rules, hand, others engine.Hand) int {
	debt := -l.prize * hand.From(engine.Two).Len()
	for value, n := range sets(hand) {
		plays := 1
		if value >= engine.Two {
			plays, n = n, 1
		}
		owed := l.weak - l.perStep*int(value) - l.control*l.holds(rules, value, n, others)/100
		if value >= engine.Ace && n > 1 {
			owed -= l.control / 4 // it can also be played apart
		}
		debt += plays * owed
	}
	return debt
}

// holds is a guess, in percent, that a set will stand.
func (l ledger) holds(rules *engine.Rules, value engine.Value, n int, others engine.Hand) int {
	if rules.Cutting().Count(value) > 0 {
		return 70
	}
	if rules.Clearing(false).Count(value) > 0 {
		return 100
	}
	chance := 100
	if n > 1 && value < engine.Two && rules.Jokers == engine.TrumpJokers && others.From(engine.Two) != 0 {
		chance = l.trumped
	}
	for range threats(value, n, others) {
		chance = chance * l.fade / 100
	}
	return chance
}

// exposed is how many sets of a hand could be beaten.
func (ledger) exposed(rules *engine.Rules, hand, others engine.Hand) int {
	exposed := 0
	for value, n := range sets(hand) {
		if threats(value, n, others) > 0 && rules.Cutting().Count(value) == 0 {
			exposed++
		}
	}
	return exposed
}

// threats is how many higher values the others hold enough of to beat a set.
func threats(value engine.Value, n int, others engine.Hand) int {
	return others.From(value + 1).AtLeast(min(n, 8)).Len()
}
