package narrate

import (
	"fmt"
	"math"

	"president/engine"
	"president/engine/bot"
	"president/engine/english"
)

// A Mark is a move or a gift that the expert would clearly have made otherwise.
type Mark struct {
	Seat   engine.Seat
	Hand   engine.Cards  // just before it
	Gift   engine.Cards  // nil for a move
	Steps  []engine.Step // the move, and the rest of the round; nil for a gift
	Better bot.Advice
	Loss   float64 // in places
}

// MarkWords is what a marked move did that the expert's would not have, and what that cost.
type MarkWords struct {
	Fault  []Line // for a screen, the fullest wording first
	Advice []Line // likewise, for the line under it
	Spoken string // both
}

// Mark tells of a marked move or gift.
func (c Cast) Mark(m Mark) MarkWords {
	var advice []Line
	var did, subject Line
	var f flaw
	var spoken, better string
	if m.Gift != nil {
		f, subject = giftFlaw(c.Rules, m), withSuits(m.Gift)
		did = Plain.text(c.Who(m.Seat) + " gave ").join(subject)
		spoken = "a gift of " + Cards(c.Rules, m.Gift)
		advice, better = wouldRather(c.Rules, "give", m.Better)
	} else {
		step := m.Steps[0]
		f, did, subject = c.moveFlaw(m), Plain.text(c.Who(m.Seat)+" passed"), Plain.text("Passing")
		if !step.Play.IsPass() {
			did, subject = Plain.text(c.Who(m.Seat)+" played ").join(withSuits(step.Cards)), withSuits(step.Cards)
		}
		spoken = madeOn(c.Rules, step)
		advice, better = wouldRather(c.Rules, verbFor(step, m.Better), m.Better)
	}
	costing := Muted.text(" · ").add(Bad, "cost "+cost(m.Loss))
	figure := Muted.text(" · ").add(Bad, fmt.Sprintf("-%.1f place", m.Loss))
	return MarkWords{
		Fault: []Line{
			did.add(Plain, " and "+f.long).join(costing),
			subject.add(Plain, " "+f.long).join(costing),
			subject.add(Plain, " "+f.short).join(costing),
			subject.add(Plain, " "+f.short).join(figure),
			Plain.text("It " + f.short).join(figure),
		},
		Advice: advice,
		Spoken: spoken + ". That " + f.long + ", and cost " + cost(m.Loss) + ". " + better,
	}
}

// cost is a loss in round words, as its digits are only an estimate.
func cost(places float64) string {
	switch {
	case places < 0.15:
		return "about a tenth of a place"
	case places < 0.225:
		return "about a fifth of a place"
	case places < 0.29:
		return "about a quarter of a place"
	case places < 0.42:
		return "about a third of a place"
	case places < 0.58:
		return "about half a place"
	case places < 0.85:
		return "most of a place"
	case places < 1.25:
		return "about a place"
	case places < 1.75:
		return "about a place and a half"
	}
	return "about " + english.Plural(int(math.Round(places)), "place")
}
