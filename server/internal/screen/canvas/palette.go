package canvas

import (
	"slices"

	"github.com/charmbracelet/colorprofile"
)

// Palette gives each style a look. It never changes, so terminals share it.
type Palette struct {
	scheme scheme
	looks  [styleCount]look
	// For each style, the first that looks the same: on a character, and on a blank.
	ink, ground [styleCount]Style
	changeCost  [styleCount][styleCount]uint8 // in bytes, from one style to another

	redAndBlack *Palette
}

var richPalette, basicPalette, monoPalette = withBothDecks(rich), withBothDecks(basic), withBothDecks(mono)

// PaletteFor is the best palette that a terminal can show.
func PaletteFor(profile colorprofile.Profile) *Palette {
	switch {
	case profile >= colorprofile.ANSI256:
		return richPalette
	case profile == colorprofile.ANSI:
		return basicPalette
	}
	return monoPalette
}

// RedAndBlack is p for the usual deck, in place of the one with four colours.
func (p *Palette) RedAndBlack() *Palette { return p.redAndBlack }

func withBothDecks(s scheme) *Palette {
	p, usual := newPalette(s), newPalette(s.redAndBlack())
	p.redAndBlack, usual.redAndBlack = usual, usual
	return p
}

func newPalette(s scheme) *Palette {
	p := &Palette{scheme: s}
	for style, parameters := range s {
		l := parseLook(parameters)
		p.looks[style] = l
		p.ink[style] = Style(slices.Index(p.looks[:], l))
		p.ground[style] = Style(slices.IndexFunc(p.looks[:], l.sameGround))
	}
	var change []byte
	for from := range styleCount {
		for to := range styleCount {
			if change = p.looks[to].appendAfter(change[:0], p.looks[from]); from != to {
				p.changeCost[from][to] = uint8(len(change))
			}
		}
	}
	return p
}

// simplest is the same style for all cells that look alike.
func (p *Palette) simplest(c cell) Style {
	if c.glyph == ' ' {
		return p.ground[c.style]
	}
	return p.ink[c.style]
}
