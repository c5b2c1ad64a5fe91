package policy

import (
	"president/engine"
	"president/engine/bot/internal/network"
	"president/engine/bot/internal/sight"
)

// An Eye is a way to describe decisions. Each has features of its own, after those of the rules.
type Eye int

const (
	// Scrutiny weighs every set against the unseen cards, as good play needs.
	Scrutiny Eye = iota
	// Glance goes by what rules of thumb go by, and is much quicker.
	Glance
)

var rows = [...]network.Row{Scrutiny: network.Row(len(ruleTraits)), Glance: network.Row(len(ruleTraits))}

// Rows is how many features an eye has.
func (e Eye) Rows() int { return int(rows[e]) }

// A grid is a block of features, of which one at most applies at a time.
// The weights must be trained again after any change to the grids or their use.
type grid struct{ first, columns network.Row }

func (e Eye) newGrid(height, width int) grid {
	g := grid{rows[e], network.Row(width)}
	rows[e] += network.Row(height * width)
	return g
}

func (g grid) at(row, column int) network.Row {
	return g.first + network.Row(row)*g.columns + network.Row(column)
}

// Features describes one decision after another, and reuses its memory.
type Features struct {
	Shared        []network.Row // of the moment and the hand
	With, Without []network.Row // what the move that was last described adds and takes away

	eye Eye
	s   *sight.Sight
	scrutiny
	glance glance
}

// look describes a decision, and keeps the sight until the next.
func (f *Features) look(eye Eye, s *sight.Sight, legal []engine.Play) {
	if f.eye, f.s = eye, s; eye == Glance {
		f.lookQuickly()
	} else {
		f.lookClosely(legal)
	}
}

// move describes one of its legal moves.
func (f *Features) move(play engine.Play) {
	if f.eye == Glance {
		f.moveQuickly(play)
	} else {
		f.moveClosely(play)
	}
}

func (f *Features) add(row network.Row) { f.With = append(f.With, row) }

// appendInForce appends a row of g for each thing that binds the trick.
func appendInForce(rows []network.Row, g grid, t *engine.Trick) []network.Row {
	for i, holds := range [...]bool{t.Revolution, t.JackBack, t.Lock != 0, t.MustMatch} {
		if holds {
			rows = append(rows, g.at(i, 0))
		}
	}
	return rows
}
