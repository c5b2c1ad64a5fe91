package screen

import (
	"testing"
	"time"

	"github.com/charmbracelet/colorprofile"

	"president/server/internal/screen/canvas"
)

func TestAMoveAndATickTakeFewBytes(t *testing.T) {
	const most = 500
	r := newRig(t, "")
	r.palette = canvas.PaletteFor(colorprofile.ANSI256)
	play(r)
	r.Paint(nil)
	sent, first := 0, r.view.Table.Position
	for range 300 {
		r.step()
		sent += len(r.Paint(nil))
		r.clock = r.clock.Add(time.Second)
		sent += len(r.Paint(nil))
	}
	if got := sent / int(r.view.Table.Position-first); got > most {
		t.Errorf("%d bytes for a move, want at most %d", got, most)
	}
}

func TestAFrameMakesLittleGarbage(t *testing.T) {
	r := newRig(t, "")
	rankedPlay(r)
	var out []byte
	for _, c := range []struct {
		name   string
		change func()
		most   float64
	}{
		{"a tick", func() { r.clock = r.clock.Add(time.Millisecond) }, 125},
		{"an arrow", func() { r.Update(keyNamed("right")) }, 145},
		{"a new view", func() { r.view.Table = new(*r.view.Table) }, 270},
		{"the help, open or shut", func() { r.Update(keyNamed("?")) }, 350},
	} {
		if got := testing.AllocsPerRun(20, func() { c.change(); out = r.Paint(out[:0]) }); got > c.most {
			t.Errorf("%s: %v allocations, want at most %v", c.name, got, c.most)
		}
	}
}
