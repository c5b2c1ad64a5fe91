package screen

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"president/server/internal/screen/canvas"
	"president/table"
)

// viewer is a terminal emulator that is sent a rig's frames.
type viewer struct {
	*rig
	emulator *vt.Emulator
}

func newViewer(r *rig, colours colorprofile.Profile) viewer {
	r.palette = canvas.PaletteFor(colours)
	v := viewer{r, vt.NewEmulator(r.size.Width, r.size.Height)}
	_, _ = v.emulator.WriteString(ansi.ResetModeAutoWrap)
	return v
}

// check paints, and compares the emulator with the whole frame as Bubble Tea's
// renderer would read it.
func (v viewer) check() {
	v.t.Helper()
	_, _ = v.emulator.Write(v.Paint(nil))
	want := uv.NewScreenBuffer(v.size.Width, v.size.Height)
	uv.NewStyledString(v.render()).Draw(want, want.Bounds())
	for y := range v.size.Height {
		for x := range v.size.Width {
			if got, want := visible(v.emulator.CellAt(x, y)), visible(want.CellAt(x, y)); !got.Equal(&want) {
				v.t.Fatalf("column %d of row %d is %+v, want %+v; got:\n%s\nwant:\n%s", x, y, got, want, v.emulator, v.text())
			}
		}
	}
}

// visible drops what the eye cannot see: the ink of a blank.
func visible(c *uv.Cell) uv.Cell {
	if c.Content == " " && c.Style.Attrs&uv.AttrReverse == 0 {
		return uv.Cell{Content: " ", Width: 1, Style: uv.Style{Bg: c.Style.Bg}}
	}
	return *c
}

// resize also spoils the picture, as terminals that reflow it do.
func (v viewer) resize(size Size) {
	v.emulator.Resize(size.Width, size.Height)
	_, _ = v.emulator.WriteString("\x1b[2;2H\x1b[41mspoilt")
	v.Update(tea.WindowSizeMsg(size))
}

func paintsWhatItDraws(r *rig) {
	v := newViewer(r, colorprofile.ANSI256)
	for _, size := range []Size{{Width: 80, Height: 24}, {Width: 40, Height: 16}, {Width: 40, Height: 16}, {Width: 132, Height: 42}} {
		v.resize(size)
		v.check()
		for _, key := range []string{"down", "?", "u", "u"} {
			v.keys(key)
			v.check()
		}
	}
}

func TestPaintingFollowsAGame(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for _, colours := range []colorprofile.Profile{colorprofile.ANSI256, colorprofile.ANSI, colorprofile.ASCII} {
			v := newViewer(newRig(t, ""), colours)
			v.seat("大統領大統領大統", "Zoe\u0308 Ame\u0301lie")
			v.keys("enter enter")
			v.until(func() {
				v.step()
				v.check()
				switch at := int(v.view.Table.Position); at % 20 {
				case 0:
					v.switchSuits()
				case 10:
					v.hear(table.Chat{From: "大統領", Text: strings.Repeat("a🂡字🙂", 1+at%23)})
				default:
					v.keys("right")
				}
				v.sleep(time.Second)
				v.check()
			}, func(view *table.View) bool { return view.Rounds == 3 })
		}
	})
}

func sendsNothingUnchanged(t *testing.T, r *rig) {
	r.Paint(nil)
	if again := r.Paint(nil); len(again) > 0 {
		t.Errorf("sent %q", again)
	}
}

func TestAMoveOrItsRefusalIsInTheKeysOwnFrame(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		v := newViewer(newRig(t, ""), colorprofile.ANSI256)
		play(v.rig)
		v.until(v.step, leading)
		v.check()
		v.seen()
		v.Update(keyNamed("space"))
		v.check()
		v.shows("may not pass")

		v.Update(keyNamed("enter"))
		v.check()
		v.shows("Waiting for")
	})
}

// BenchmarkMove paints a move, and one tick of the clock after it.
func BenchmarkMove(b *testing.B) {
	r := newBenchRig(b)
	r.palette = canvas.PaletteFor(colorprofile.ANSI256)
	play(r)
	var out []byte
	sent, first := 0, r.view.Table.Position
	for b.Loop() {
		r.step()
		out = r.Paint(out[:0])
		r.now = func() time.Time { return time.Now().Add(time.Second) }
		out = r.Paint(out)
		r.now = time.Now
		sent += len(out)
	}
	b.ReportMetric(float64(sent)/float64(r.view.Table.Position-first), "B/move")
}
