package engine

// powers is what cards do for their face, whatever the order. Each field has one card of
// each such value. The rules declare them, and a position and the bots look only here.
type powers struct {
	cut  Hand // a play with one ends the trick
	skip Hand // each one in a play skips a player
	foul Hand // going out on one is a foul, where there are fouls

	reverse Hand // a play with one turns the order for the trick
	give    Hand // each one in a play passes a card on
	discard Hand // each one in a play throws a card away
}

// settled is r with the powers that its settings give.
func (r Rules) settled() Rules {
	r.powers = powers{}
	for i := range ruleBook {
		if powersOf := ruleBook[i].powers; powersOf != nil {
			a, b := r.powers, powersOf(&r)
			r.powers = powers{a.cut | b.cut, a.skip | b.skip, a.foul | b.foul, a.reverse | b.reverse, a.give | b.give, a.discard | b.discard}
		}
	}
	return r
}

// has is how many cards of some faces a play has, with the jokers that stand for them.
func (p Play) has(faces Hand) int {
	if p.IsRun() {
		return (valuesOf(faces) & p.form.span()).len()
	}
	return faces.Count(p.Value) * int(p.Count)
}

// Cutting has a card of each value that ends the trick for its face.
func (r *Rules) Cutting() Hand { return r.powers.cut }

// Shedding has a card of each value that makes its player part with another.
func (r *Rules) Shedding() Hand { return r.powers.give | r.powers.discard }

// Skipping has a card of each value that skips a player for its face.
func (r *Rules) Skipping() Hand { return r.powers.skip }

// Skips is how many players a play skips for its faces.
func (r *Rules) Skips(play Play) int { return play.has(r.powers.skip) }

// Clearing has a card for each strength below the jokers whose every set ends the trick.
func (r *Rules) Clearing(reversed bool) Hand {
	strengths := r.powers.cut
	if reversed {
		strengths = strengths.Mirror()
	}
	if r.twosClear() {
		strengths |= Some(1, Two)
	}
	return strengths
}

// SetClears reports whether n cards of a strength end the trick whenever they are played.
func (r *Rules) SetClears(strength Value, n int, reversed bool) bool {
	return r.Clearing(reversed).Count(strength) > 0 || r.QuadsClear && n >= flightSize
}
