package canvas

import (
	"image/color"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

// xterm is those of xterm's own 16 colours that a palette may use, by foreground parameter.
var xterm = map[int]ansi.HexColor{
	30: "#000000", 31: "#cd0000", 32: "#00cd00", 33: "#cdcd00", 34: "#0000ee", 35: "#cd00cd", 36: "#00cdcd", 37: "#e5e5e5",
	94: "#5c5cff",
}

func colourOf(t *testing.T, parameters string, otherwise color.Color) color.Color {
	t.Helper()
	if parameters == "" {
		return otherwise
	}
	_, index, indexed := strings.Cut(parameters, ";5;")
	if !indexed {
		index = strings.Replace(parameters[:1], "4", "3", 1) + parameters[1:]
	}
	n, err := strconv.Atoi(index)
	if err != nil || !indexed && xterm[n] == "" {
		t.Fatalf("unknown colour %q", parameters)
	}
	if indexed {
		return ansi.IndexedColor(n)
	}
	return xterm[n]
}

// contrast is the ratio that WCAG 2 defines, from 1 to 21.
func contrast(a, b color.Color) float64 {
	linear := func(channel uint32) float64 {
		v := float64(channel) / 0xffff
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	light := func(c color.Color) float64 {
		r, g, b, _ := c.RGBA()
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b) + 0.05
	}
	return max(light(a), light(b)) / min(light(a), light(b))
}

func TestEveryStyleReadsOnBlackAndOnWhite(t *testing.T) {
	const leastText, leastCard = 3.5, 1.25
	for name, palette := range map[string]scheme{"rich": rich, "basic": basic} {
		for _, terminal := range []struct{ ink, ground color.Color }{{color.White, color.Black}, {color.Black, color.White}} {
			for style := range styleCount {
				l := parseLook(palette[style])
				ink, ground := colourOf(t, l.foreground, terminal.ink), colourOf(t, l.background, terminal.ground)
				if got := contrast(ink, ground); got < leastText && style < CardEdge { // an edge is not text
					t.Errorf("%s %q has contrast %.1f on %v", name, palette[style], got, terminal.ground)
				}
				if got := contrast(ground, terminal.ground); got < leastCard && l.background != "" {
					t.Errorf("the background of %s %q has contrast %.2f on %v", name, palette[style], got, terminal.ground)
				}
			}
		}
	}
}
