package main

import (
	"math"
	"math/rand/v2"

	"president/engine/bot/internal/network"
	"president/engine/bot/internal/policy"
)

// units is a number for each hidden unit.
type units [network.Width]float32

// A gradient is the direction in which each row's weights should move.
type gradient []units

// push asks for the score of the move last described to change by some amount. What
// concerns the rows that all moves share is collected in shared.
func (g gradient) push(m *policy.Mind, firing network.Units, by float32, shared *units) {
	var change units
	for u, unit := range firing {
		if unit >= 0 {
			change[u] = by * float32(1-2*(u/(network.Width/2)))
		}
	}
	shared.add(&change)
	g.add(m.With, &change)
	for _, row := range m.Without {
		to := &g[row]
		for u, c := range &change {
			to[u] -= c
		}
	}
}

func (g gradient) add(rows []network.Row, change *units) {
	for _, row := range rows {
		g[row].add(change)
	}
}

func (to *units) add(from *units) {
	for u := 0; u < len(to); u += 4 {
		to[u], to[u+1], to[u+2], to[u+3] = to[u]+from[u], to[u+1]+from[u+1], to[u+2]+from[u+2], to[u+3]+from[u+3]
	}
}

// A layer is weights, and the running means by which Adam moves them.
type layer []struct{ weight, mean, square units }

// Adam's settings. With a large floor, a rare feature moves only as far as its few examples warrant.
const (
	meanMemory   = 0.9
	squareMemory = 0.99
	floor        = 1.0
	shrinkage    = 0.002
)

func (l layer) step(g gradient, rate float32) {
	for i := range l {
		if g[i] == (units{}) {
			continue
		}
		row := &l[i]
		for u, slope := range &g[i] {
			row.mean[u] += (slope - row.mean[u]) * (1 - meanMemory)
			row.square[u] += (slope*slope - row.square[u]) * (1 - squareMemory)
			row.weight[u] += rate * (row.mean[u]/(float32(math.Sqrt(float64(row.square[u])))+floor) - shrinkage*row.weight[u])
		}
	}
}

// A learner holds a network for each family, as the sum of a layer that all
// share and one of its own. So each learns from the others' games too.
type learner struct {
	shared layer
	own    [policy.Families]layer
}

func newLearner(eye policy.Eye, rng *rand.Rand) *learner {
	l := &learner{shared: make(layer, eye.Rows())}
	for i := range l.shared {
		for u := range network.Width {
			l.shared[i].weight[u] = float32(rng.NormFloat64()) / 12
		}
	}
	for family := range l.own {
		l.own[family] = make(layer, eye.Rows())
	}
	return l
}

func (l *learner) step(family policy.Family, g gradient, rate float32) {
	l.shared.step(g, rate)
	l.own[family].step(g, rate)
}

// weights is a family's weights, rounded to the bytes that play and are stored.
func (l *learner) weights(family policy.Family) []byte {
	const most = math.MaxInt8
	bytes := make([]byte, 0, len(l.shared)*network.Width)
	for i := range l.shared {
		own := &l.own[family][i].weight
		for u, shared := range &l.shared[i].weight {
			w := (shared + own[u]) * network.Unit
			if w > most || w < -most {
				w = float32(math.Copysign(most, float64(w)))
				own[u] = w/network.Unit - shared
			}
			bytes = append(bytes, byte(int8(math.Floor(float64(w)+0.5))))
		}
	}
	return bytes
}

// file is the weights of one family after another.
func (l *learner) file() (bytes []byte) {
	for family := range policy.Families {
		bytes = append(bytes, l.weights(family)...)
	}
	return bytes
}
