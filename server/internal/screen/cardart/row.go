package cardart

import (
	"president/engine"
	"president/server/internal/screen/canvas"
)

// Row draws cards along the bottom of r, as close as they must be to fit, and returns
// where each one is. Looks may be nil, for all Resting.
func (f *Faces) Row(c *canvas.Canvas, r canvas.Rect, size Size, cards engine.Cards, looks []Look) []canvas.Rect {
	if len(cards) == 0 {
		return nil
	}
	places := fanned(r.W, size, cards)
	if places == nil {
		size, places = Tiny, squeezed(r.W, cards)
	}
	left := r.X + (r.W-places[len(places)-1].Right())/2
	for i := range places {
		place, look := &places[i], lookOf(looks, i)
		if i+1 < len(places) { // no part of it may stick out behind a card that is higher or lower
			place.W = min(place.W, places[i+1].X-place.X)
			if size != Tiny && look == lookOf(looks, i+1) {
				place.W++ // the next card covers its edge
			}
		}
		if place.X, place.Y, place.H = left+place.X, r.Bottom()-size.H, size.H; look == Raised {
			place.Y--
		}
		f.draw(c, *place, size, cards[i], look)
	}
	return places
}

// Spread draws cards from the top left of r at a fixed pitch, so that several hands
// line up. A raised card would touch the hand above, so it gets a mark below. Looks may be nil.
func (f *Faces) Spread(c *canvas.Canvas, r canvas.Rect, size Size, pitch int, cards engine.Cards, looks []Look) {
	if size == Tiny {
		size.W = min(size.W, pitch-1) // only a gap parts them
	}
	for i, card := range cards {
		place, look := canvas.Rect{X: r.X + i*pitch, Y: r.Y, W: size.W, H: size.H}, lookOf(looks, i)
		if f.draw(c, place, size, card, look); look == Raised {
			c.Put(place.X+min(1, size.W-1), place.Bottom(), canvas.Strong, "▴")
		}
	}
}

func lookOf(looks []Look, i int) Look {
	if looks == nil {
		return Resting
	}
	return looks[i]
}

// Pile draws a trick in r: its top play in the middle, and to the left of that as many of
// the cards that it beat as have room.
func (f *Faces) Pile(c *canvas.Canvas, r canvas.Rect, size Size, beaten, top engine.Cards) {
	const peek = 3
	places := fanned(r.W, size, top)
	if places == nil {
		size, places = Tiny, squeezed(r.W, top)
	}
	room := (r.W - places[len(places)-1].Right()) / 2
	beaten = beaten[max(0, len(beaten)-room/peek):]
	for i, card := range beaten {
		place := canvas.Rect{X: r.X + room - peek*(len(beaten)-i), Y: r.Bottom() - size.H, W: peek + 1, H: size.H}
		if size == Tiny {
			place.W = peek - 1
		}
		f.draw(c, place, size, card, Beaten)
	}
	f.Row(c, r, size, top, nil)
}

// Deck draws the pack face down in the middle of r.
func Deck(c *canvas.Canvas, r canvas.Rect, size Size) {
	const cards = 4
	r = r.Middle(size.W+cards-1, size.H)
	for i := range cards {
		back := canvas.Rect{X: r.X + i, Y: r.Y, W: size.W, H: size.H}
		c.Box(back, canvas.CardEdge)
		c.Fill(back.Inset(1, 1), canvas.Sign, "░")
	}
}

// fanned lays cards over each other, as loosely as fits in room. It is nil if their values would be hidden.
func fanned(room int, size Size, cards engine.Cards) []canvas.Rect {
	if size == Tiny {
		return nil
	}
	places := make([]canvas.Rect, len(cards))
	for pitch := max(size.W-2, 4); pitch >= 2; pitch-- {
		x := 0
		for i, card := range cards {
			places[i] = canvas.Rect{X: x, W: min(size.W, 2*pitch, room-x)}
			if x += pitch; card.Face() == engine.Ten && pitch < len("|10") {
				x++
			}
		}
		if places[len(places)-1].W >= len("|10|") {
			return places
		}
	}
	return nil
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
			case card.Face() == cards[i-1].Face() && card.Face() != engine.Ten: // "1010" is hard to read
				x += spacing.withinSet
			default:
				x += spacing.betweenSets
			}
			places[i] = canvas.Rect{X: x, W: spacing.width}
			if card.Face() == engine.Ten {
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
