package canvas

import "github.com/charmbracelet/colorprofile"

// Style is the part that a cell plays. A Palette gives it a look.
type Style uint8

// The styles.
const (
	Plain Style = iota
	Strong
	Muted
	Accent // whose turn it is, and what to press
	Good
	Bad
	Info
	Badge
	Felt
	FeltText
	RedFelt // while the order is reversed
	RedFeltText
	CardEdge
	RaisedEdge
	BlackSuit
	RedSuit
	TinyBlack // a card without a border, tinted to show on a white background
	TinyRed
	RedText   // a red suit named in a sentence
	GreenSuit // clubs, and below them diamonds, in a four-colour deck
	TinyGreen
	GreenText
	BlueSuit
	TinyBlue
	BlueText
	styleCount
)

// Palette holds the SGR parameters of each style.
//
// Each reads on light and dark backgrounds alike: text is in the terminal's own
// colour or a mid tone, and cards and felt bring their own background. So the
// terminal is never asked for its colours, and no reply can come back as text.
type Palette [styleCount]string

var (
	rich = Palette{
		Strong: "1", Muted: "38;5;244", Accent: "1;38;5;166", Good: "38;5;29", Bad: "1;38;5;167",
		Info: "38;5;32", Badge: "1;38;5;231;48;5;166", RedText: "38;5;167",
		Felt: "38;5;29;48;5;23", FeltText: "38;5;194;48;5;23",
		RedFelt: "38;5;167;48;5;52", RedFeltText: "38;5;224;48;5;52",
		CardEdge: "38;5;245;48;5;255", RaisedEdge: "38;5;166;48;5;255",
		BlackSuit: "1;38;5;16;48;5;255", RedSuit: "1;38;5;160;48;5;255",
		TinyBlack: "1;38;5;16;48;5;252", TinyRed: "1;38;5;124;48;5;252",
		GreenSuit: "1;38;5;28;48;5;255", TinyGreen: "1;38;5;28;48;5;252", GreenText: "38;5;28",
		BlueSuit: "1;38;5;26;48;5;255", TinyBlue: "1;38;5;20;48;5;252", BlueText: "38;5;33",
	}
	basic = Palette{
		Strong: "1", Muted: "2", Accent: "35", Good: "32", Bad: "1;31", Info: "36", Badge: "1;7",
		RedText: "31", Felt: "32", RedFelt: "1;31", RaisedEdge: "35", BlackSuit: "1", RedSuit: "1;31",
		TinyBlack: "1", TinyRed: "1;31",
		GreenSuit: "1;32", TinyGreen: "1;32", GreenText: "32", BlueSuit: "1;34", TinyBlue: "1;34", BlueText: "34",
	}
	mono = Palette{
		Strong: "1", Muted: "2", Accent: "1", Bad: "1", Badge: "1;7",
		Felt: "2", RedFelt: "1", RaisedEdge: "1", BlackSuit: "1", RedSuit: "1", TinyBlack: "1", TinyRed: "1",
		GreenSuit: "1", TinyGreen: "1", BlueSuit: "1", TinyBlue: "1",
	}
)

// PaletteFor is the best palette that a terminal can show.
func PaletteFor(profile colorprofile.Profile) *Palette {
	switch {
	case profile >= colorprofile.ANSI256:
		return &rich
	case profile == colorprofile.ANSI:
		return &basic
	}
	return &mono
}

// RedAndBlack is p for the usual deck, where clubs are black and diamonds red.
func (p Palette) RedAndBlack() *Palette {
	p[GreenSuit], p[TinyGreen], p[GreenText] = p[BlackSuit], p[TinyBlack], p[Plain]
	p[BlueSuit], p[TinyBlue], p[BlueText] = p[RedSuit], p[TinyRed], p[RedText]
	return &p
}
