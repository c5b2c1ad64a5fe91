package cardart

import (
	"president/engine"
	"president/server/internal/screen/canvas"
)

// Row draws cards side by side along the bottom of r, as narrow as they must
// be to fit, and returns where each one is. Looks may be nil, for all Resting.
func (f *Faces) Row(c *canvas.Canvas, r canvas.Rect, size Size, cards engine.Cards, looks []Look) []canvas.Rect {
	if len(cards) == 0 {
		return nil
	}
	places := squeezed(r.W, size.W, cards)
	margin := (r.W - places[len(places)-1].Right()) / 2
	for i, card := range cards {
		look := Resting
		if looks != nil {
			look = looks[i]
		}
		place := &places[i]
		place.X, place.Y, place.H = r.X+margin+place.X, r.Bottom()-size.H, size.H
		if look == Raised {
			place.Y--
		}
		f.draw(c, *place, card, look)
	}
	return places
}

// Spread draws cards from the left of r at a fixed pitch, so that several hands
// line up. Looks may be nil.
func (f *Faces) Spread(c *canvas.Canvas, r canvas.Rect, size Size, pitch int, cards engine.Cards, looks []Look) {
	width := min(size.W, pitch-1) // only a gap parts them
	for i, card := range cards {
		place, look := canvas.Rect{X: r.X + i*pitch, Y: r.Bottom() - size.H, W: width, H: size.H}, Resting
		if looks != nil {
			look = looks[i]
		}
		if look == Raised {
			place.Y--
		}
		f.draw(c, place, card, look)
	}
}

// spacings are the ways to lay out cards, roomiest first.
var spacings = []struct{ width, withinSet, betweenSets int }{
	{7, 1, 1}, {6, 1, 1}, {5, 1, 1}, {4, 1, 1}, {3, 1, 1}, {2, 1, 1}, {2, 0, 1}, {1, 0, 1}, {1, 0, 0},
}

// squeezed lays out cards of at most width with the roomiest spacing that fits.
func squeezed(room, width int, cards engine.Cards) []canvas.Rect {
	places := make([]canvas.Rect, len(cards))
	for _, spacing := range spacings {
		x := 0
		for i, card := range cards {
			switch {
			case i == 0:
			case card.Value() == cards[i-1].Value() && card.Value() != engine.Ten: // "1010" is hard to read
				x += spacing.withinSet
			default:
				x += spacing.betweenSets
			}
			places[i] = canvas.Rect{X: x, W: min(width, spacing.width)}
			if card.Value() == engine.Ten {
				places[i].W = max(places[i].W, len("10"))
			}
			x = places[i].Right()
		}
		if x <= room {
			break
		}
	}
	return places
}
