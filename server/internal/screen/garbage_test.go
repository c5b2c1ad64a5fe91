// The race detector empties every sync.Pool at random, which adds allocations.

//go:build !race

package screen

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestAFrameMakesLittleGarbage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		rankedPlay(r)
		var out []byte
		for _, c := range []struct {
			name   string
			change func()
			most   float64
		}{
			{"a tick", func() { r.sleep(time.Millisecond) }, 80},
			{"an arrow", func() { r.Update(keyNamed("right")) }, 100},
			{"a new view", func() { r.view.Table = new(*r.view.Table) }, 235},
			{"the help, open or shut", func() { r.Update(keyNamed("?")) }, 340},
		} {
			if got := testing.AllocsPerRun(20, func() { c.change(); out = r.Paint(out[:0]) }); got > c.most {
				t.Errorf("%s: %v allocations, want at most %v", c.name, got, c.most)
			}
		}
	})
}
