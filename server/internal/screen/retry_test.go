package screen

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"president/engine/bot"
	"president/lobby"
	"president/table"
)

func (r *rig) LastRound(context.Context) (lobby.LastRound, error) {
	return lobby.LastRound{}, lobby.ErrNoRound
}

func (r *rig) TryAgain(from table.Retry) error {
	practice, err := from.Practice(string(me), bot.Regular)
	if err != nil {
		return err
	}
	if r.table, err = practice.Open(r.table.View(me).Code+"+", table.Timing{Pace: 1}, player("ann"), rand.New(rand.NewPCG(1, 2)), r.clock); err != nil {
		return err
	}
	r.present = true
	return r.do(table.Tick{})
}

func (r *rig) EndTry() error {
	r.present = false
	return nil
}

func TestATryLeadsBackToItsPlaceInTheReview(t *testing.T) {
	r := newRig(t, "")
	r.size = phoneSize
	browsing("h enter 4 4 4 4 4 4 4")(r)
	before := r.text()
	r.browse("t")
	r.shows("Try it again")
	for range 2 {
		start := r.view.Table.Position
		r.until(r.step, func(v *table.View) bool { return v.Phase == table.Between })
		r.shows(" now, ")
		r.clock = r.clock.Add(2 * time.Second)
		if r.browse("t"); r.view.Table.Position != start {
			t.Fatalf("another try starts at:\n%s", r.text())
		}
	}
	if r.browse("r y"); r.text() != before {
		t.Errorf("left\n%s\nand came back to\n%s", before, r.text())
	}
}
