package main

import (
	"math"
	"slices"

	"president/engine"
	"president/engine/bot/internal/network"
	"president/engine/bot/internal/policy"
	"president/engine/bot/internal/sight"
)

// A fork is a decision at which another move is tried too.
type fork struct {
	before      policy.Playout
	seat        engine.Seat
	legal       []engine.Play
	made, other int
}

// improve plays a round in which everyone makes the moves that they like best. At close
// decisions it plays the same cards out again after another move, and brings the
// difference of the two scores nearer to the difference of the two results.
func (w *worker) improve(best, usual *policy.Policy, rules *engine.Rules) error {
	round, err := w.deal(rules)
	if err != nil {
		return err
	}
	players := w.table(best, usual, rules.Seats)
	end := playoutOf(round)
	forks := w.play(&end, players, best)

	prizes, ruleRows := policy.Prizes(rules), policy.RuleRows(rules)
	for _, f := range forks {
		p := f.before
		p.Apply(f.seat, f.legal[f.other])
		gain := prizes[w.mind.Finish(&p, players, f.seat, 0)] - prizes[end.Place(f.seat)]

		var s sight.Sight
		f.before.Look(f.seat, &s)
		scores := w.mind.Scores(&players[f.seat], &s, f.legal)
		by := float32(gain-(scores[f.other]-scores[f.made])) / policy.Place
		var shared units
		w.gradient.push(&w.mind, w.mind.Firing(best, f.legal[f.other]), by, &shared)
		w.gradient.push(&w.mind, w.mind.Firing(best, f.legal[f.made]), -by, &shared)
		w.gradient.add(w.mind.Shared, &shared)
		w.gradient.add(ruleRows, &shared)
		w.progress.add(-float64(gain) / policy.Place)
	}
	return nil
}

// table seats the best policy against itself, ordinary players with leans of their own, or both.
func (w *worker) table(best, usual *policy.Policy, seats int) []policy.Player {
	players := make([]policy.Player, seats)
	learners := 1 + w.rng.IntN(seats)*w.rng.IntN(3)/2
	for i, seat := range w.rng.Perm(seats) {
		if players[seat].Policy = best; i >= learners {
			players[seat] = policy.Player{Policy: usual, Lean: policy.RandomLean(w.rng)}
		}
	}
	return players
}

func playoutOf(round *engine.Round) policy.Playout {
	view := round.View(round.Turn())
	hands, cards := make([]engine.Hand, view.Rules.Seats), make([]engine.CardSet, view.Rules.Seats)
	for seat := range hands {
		hand := round.View(engine.Seat(seat)).Hand
		hands[seat], cards[seat] = view.Rules.HandOf(hand), view.Rules.CardSetOf(hand)
	}
	s := sight.Of(&view)
	return policy.NewPlayout(sight.Suppose(&view, hands, cards), &s)
}

// play finishes a round, and returns the forks of those who play by the best policy.
func (w *worker) play(p *policy.Playout, players []policy.Player, best *policy.Policy) (forks []fork) {
	var s sight.Sight
	var plays [engine.MaxPlays]engine.Play
	for !p.Over() {
		seat, legal := p.Next(plays[:0])
		made := 0
		if len(legal) > 1 {
			p.Look(seat, &s)
			scores := w.mind.Scores(&players[seat], &s, legal)
			if made = policy.Top(scores); players[seat].Policy == best && w.studies(&s) {
				if other := w.other(scores, made); other >= 0 {
					forks = append(forks, fork{*p, seat, slices.Clone(legal), made, other})
				}
			}
		}
		p.Apply(seat, legal[made])
	}
	return forks
}

// studies passes over two in three of the decisions that have many cards to come. Those take the
// longest to play out, and their results say the least.
func (w *worker) studies(s *sight.Sight) bool {
	const many = 26
	return s.Unseen.Len() < many || w.rng.IntN(3) == 0
}

// other draws another move, or -1 for none. Each has the square root of its odds
// against the one made, so that a move which is wrongly shunned is still tried.
func (w *worker) other(scores []int, made int) int {
	const leastOdds = 0.004
	odds := func(i int) float64 {
		if i == made {
			return 0
		}
		return math.Exp(float64(scores[i]-scores[made])/(2*network.Unit)) + leastOdds
	}
	var total float64
	for i := range scores {
		total += odds(i)
	}
	draw := w.rng.Float64() * max(1, total)
	for i := range scores {
		if draw -= odds(i); draw < 0 {
			return i
		}
	}
	return -1
}
