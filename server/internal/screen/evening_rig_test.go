package screen

import (
	"math/rand/v2"
	"time"

	"president/table"
)

func (r *rig) Pause() error      { return r.do(table.By{Player: me, Action: table.Pause{}}) }
func (r *rig) Unpause() error    { return r.do(table.By{Player: me, Action: table.Unpause{}}) }
func (r *rig) SitOut() error     { return r.do(table.By{Player: me, Action: table.SitOut{}}) }
func (r *rig) LeaveAfter() error { return r.do(table.By{Player: me, Action: table.LeaveAfter{}}) }
func (r *rig) Ready() error      { return r.do(table.By{Player: me, Action: table.Ready{}}) }

func (r *rig) Keep(name string) error { return r.do(table.Keep{Name: table.Name(name), Keeper: me}) }
func (r *rig) Unkeep(string) error    { return r.do(table.Keep{}) }

func (r *rig) Standings() ([]table.Standing, error) { return r.table.Standings(), nil }

// gather seats people at a table that the first of them has set up with some words.
func (r *rig) gather(words string, names ...string) {
	r.t.Helper()
	setup, err := r.table.Coming().Amend(words)
	if err != nil {
		r.t.Fatal(err)
	}
	r.table = table.New(table.Config{
		Setup: setup, Code: "KITE",
		Timing: table.Timing{Turn: 15 * time.Second, Swap: 20 * time.Second, SeatHold: time.Hour, Pace: 1},
	}, rand.New(rand.NewPCG(1, 2)), r.clock)
	for _, name := range names {
		r.present = r.present || name == string(me)
		r.seat(name)
	}
}

// amend changes the table as its host.
func (r *rig) amend(words string) {
	r.t.Helper()
	setup, err := r.table.Coming().Amend(words)
	if err != nil {
		r.t.Fatal(err)
	}
	r.must(table.Set{Player: r.table.Host(), Setup: setup})
}

// linger lets an enter count again after the results have come or gone.
func (r *rig) linger() { r.clock = r.clock.Add(strayTime) }
