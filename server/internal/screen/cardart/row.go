package cardart

import (
	"president/engine"
	"president/server/internal/screen/canvas"
)

// Row draws cards side by side along the bottom of r, as closely as they must
// lie to fit, and returns where each one is. Looks may be nil, for all Resting.
func Row(c *canvas.Canvas, r canvas.Rect, size Size, cards engine.Cards, looks []Look) []canvas.Rect {
	if len(cards) == 0 {
		return nil
	}
	var places []canvas.Rect
	if size == Tiny {
		places = squeezed(r.W, cards)
	} else {
		places = fanned(r.W, size.W, len(cards))
	}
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
		draw(c, *place, card, look)
	}
	return places
}

// Spread draws cards from the left of r at a fixed pitch, so that several hands
// line up. Looks may be nil.
func Spread(c *canvas.Canvas, r canvas.Rect, size Size, pitch int, cards engine.Cards, looks []Look) {
	width := size.W
	if size == Tiny {
		width = min(width, pitch-1) // without borders, only a gap parts them
	}
	for i, card := range cards {
		place, look := canvas.Rect{X: r.X + i*pitch, Y: r.Bottom() - size.H, W: width, H: size.H}, Resting
		if looks != nil {
			look = looks[i]
		}
		if look == Raised {
			place.Y--
		}
		draw(c, place, card, look)
	}
}

// fanned overlaps n cards evenly, if they do not fit side by side.
func fanned(room, width, n int) []canvas.Rect {
	step := max(1, min(width, (room-width)/max(1, n-1)))
	places := make([]canvas.Rect, n)
	for i := range places {
		places[i] = canvas.Rect{X: i * step, W: width}
	}
	return places
}

// spacings are the ways to lay out tiny cards, roomiest first.
var spacings = []struct{ width, withinSet, betweenSets int }{
	{3, 1, 1}, {2, 1, 1}, {2, 0, 1}, {1, 0, 1}, {1, 0, 0},
}

// squeezed lays out tiny cards with the roomiest spacing that fits.
func squeezed(room int, cards engine.Cards) []canvas.Rect {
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
			places[i] = canvas.Rect{X: x, W: spacing.width}
			if card.Value() == engine.Ten {
				places[i].W = max(spacing.width, len("10"))
			}
			x = places[i].Right()
		}
		if x <= room {
			break
		}
	}
	return places
}
