package screen

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/colorprofile"

	"president/server/internal/screen/canvas"
)

func TestAMoveAndATickTakeFewBytes(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		const most = 500
		r := newRig(t, "")
		r.palette = canvas.PaletteFor(colorprofile.ANSI256)
		r.seat("cy", "dee") // bots would move during the ticks
		play(r)
		r.Paint(nil)
		sent, first := 0, r.view.Table.Position
		for range 300 {
			r.step()
			sent += len(r.Paint(nil))
			r.sleep(time.Second)
			sent += len(r.Paint(nil))
		}
		if got := sent / int(r.view.Table.Position-first); got > most {
			t.Errorf("%d bytes for a move, want at most %d", got, most)
		}
	})
}
