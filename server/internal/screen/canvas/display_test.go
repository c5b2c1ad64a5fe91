package canvas

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

// scribble changes a little of c, in any style.
func scribble(c *Canvas, rng *rand.Rand) {
	texts := []string{"a", "one two", "♥ ♠", "───", "大統", "x🂡", " ", strings.Repeat(" ", 20)}
	for range 1 + rng.IntN(6) {
		x, y, style := rng.IntN(c.width+2)-2, rng.IntN(c.height), Style(rng.IntN(2)*rng.IntN(int(styleCount)))
		if row := c.row(y); rng.IntN(5) == 0 && len(c.unusual) == 0 {
			slideCells(row[max(x, 0):], rng.IntN(9)-4)
		} else {
			c.Put(x, y, style, texts[rng.IntN(len(texts))])
		}
	}
}

// seen is a cell without the ink of a blank, which the eye cannot see.
func seen(c *uv.Cell) uv.Cell {
	if c.Content == " " && c.Style.Attrs&uv.AttrReverse == 0 {
		return uv.Cell{Content: " ", Width: 1, Style: uv.Style{Bg: c.Style.Bg}}
	}
	return *c
}

func TestADisplayFollowsAnyChange(t *testing.T) {
	const width, height = 36, 4
	laterThanVT100 := regexp.MustCompile(`\x1b\[[0-9;]*[^0-9;ABCDHJKm]`)
	rng := rand.New(rand.NewPCG(1, 2))
	for round := range 60 {
		var c Canvas
		var d Display
		palette, charset := []*Palette{richPalette, basicPalette, monoPalette}[round%3], []Charset{ASCII, Unicode, Unicode, Unicode, Words, Unicode, Latin, Unicode}[round%8]
		emulator := vt.NewEmulator(width, height)
		_, _ = emulator.WriteString(ansi.ResetModeAutoWrap)
		c.Reset(width, height)
		for range 15 {
			scribble(&c, rng)
			out := d.Show(nil, &c, palette, charset)
			if charset != Unicode && laterThanVT100.Match(out) {
				t.Fatalf("sent %q to an old terminal", out)
			}
			_, _ = emulator.Write(out)
			want := uv.NewScreenBuffer(width, height)
			uv.NewStyledString(c.Render(palette, charset)).Draw(want, want.Bounds())
			for i := range width * height {
				x, y := i%width, i/width
				if got, want := seen(emulator.CellAt(x, y)), seen(want.CellAt(x, y)); !got.Equal(&want) {
					t.Fatalf("after %q, column %d of row %d is %+v, want %+v", out, x, y, got, want)
				}
			}
		}
	}
}
