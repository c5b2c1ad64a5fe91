package bot

import (
	"math"
	"testing"

	"president/engine"
	"president/engine/bot/internal/policy"
	"president/engine/rulestest"
)

func TestOddsAreNearlyALogarithm(t *testing.T) {
	for ratio := 1e-30; ratio < 1e3; ratio *= 1.37 {
		if got := oddsOf(ratio); math.Abs(float64(got)-math.Log2(ratio)) > 0.09 {
			t.Errorf("the odds of %g are %g", ratio, got)
		}
	}
}

func TestAHunchFindsTheCardThatMatters(t *testing.T) {
	truth := func(hand engine.Hand) odds { return -5 * odds(min(1, hand.Count(engine.Nine)/2)) } // a pair of 9s is unlikely
	var h hunch
	rng, hand := seeded(1), engine.Some(1, engine.Nine)+engine.Some(2, engine.Five)+engine.Some(2, engine.King)
	for range 3000 {
		out, in := engine.Value(rng.IntN(int(engine.Two))), engine.Value(rng.IntN(int(engine.Two)))
		if next := hand - engine.Some(1, out) + engine.Some(1, in); hand.Count(out) > 0 && hand.Count(in) < 4 {
			h.learn(hand, next, truth(next)-truth(hand)-h.exchange(hand, out, in))
			hand = next
		}
	}
	hand = engine.Some(1, engine.Nine) + engine.Some(1, engine.Five) + engine.Some(1, engine.King)
	if nine, five := h.exchange(hand, engine.King, engine.Nine), h.exchange(hand, engine.King, engine.Five); nine > -4 || nine < -6 || five < -1 || five > 1 {
		t.Errorf("a second 9 is guessed at %.1f bits, want -5, and a second 5 at %.1f, want 0", nine, five)
	}
}

// Plain deals that are weighed by their readings are slow, and surely right while many of
// them count. That takes a small pack and few moves.
func TestAWalkFindsWhatWeighedDealsDo(t *testing.T) {
	t.Parallel()
	const worlds = 20000
	rng := seeded(4)
	round := engine.Deal(rulestest.Parse(t, "german"), false, rng)
	for range 6 {
		if err := round.Play(round.Turn(), Regular.Choose(round.View(round.Turn()), rng)); err != nil {
			t.Fatal(err)
		}
	}
	view := round.View(round.Turn())
	rivals, mind := rivalsOf(&view, cast(&view, nil)), policy.NewRemembering()
	walk := newSampler(&view, rivals, mind, rng)
	var walked, weighed, plain [4][engine.Joker]float64
	var total, squares float64
	for range worlds {
		w, deal, weight := walk.next(), sampler{rules: &view.Rules, rng: rng, rivals: rivals, mind: mind}, 1.0
		deal.deal(view.UnseenCards())
		for i := range rivals {
			weight *= rivals[i].readAnew(&deal)
		}
		total, squares = total+weight, squares+weight*weight
		for _, r := range rivals {
			for v := range engine.Value(len(walked[0])) {
				walked[r.seat][v] += float64(w.hands[r.seat].Count(v)) / worlds
				plain[r.seat][v] += float64(deal.hands[r.seat].Count(v)) / worlds
				weighed[r.seat][v] += float64(deal.hands[r.seat].Count(v)) * weight
			}
		}
	}
	if counting := total * total / squares; counting < 1000 {
		t.Fatalf("the weighed deals count for only %.0f", counting)
	}
	var astray, toLearn float64
	for seat := range weighed {
		for v, cards := range weighed[seat] {
			astray, toLearn = astray+math.Abs(cards/total-walked[seat][v]), toLearn+math.Abs(cards/total-plain[seat][v])
		}
	}
	if t.Logf("%.2f cards astray, of %.2f", astray, toLearn); astray > toLearn/4 {
		t.Errorf("the walk is %.2f cards from the weighed deals, and plain deals are %.2f", astray, toLearn)
	}
}
