package board

import (
	"slices"

	"president/engine"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
	"president/table"
)

// pile is the cards in the middle and a caption for them, in two lengths. A
// finished trick stays until the next lead, and so does what the swap brought.
func (b board) pile() (cards engine.Cards, long, short string) {
	trick := b.Round.LastTrick()
	for _, step := range slices.Backward(trick) {
		switch {
		case step.Play.IsPass():
		case trick[len(trick)-1].Taker != engine.NoSeat:
			took := b.who(step.Seat) + " took "
			return step.Cards, took + "the trick", took + "it"
		default:
			return step.Cards, b.who(step.Seat) + " " + verb(step), b.who(step.Seat)
		}
	}
	for _, swap := range b.Round.Swaps {
		if swap.To == b.You {
			from := b.Seats[swap.From].Name
			return swap.Cards, "You got from " + from, "From " + from
		}
	}
	if b.Phase == table.Swapping {
		return nil, "The swap", "The swap"
	}
	return nil, b.who(b.Round.Turn) + " to lead", b.who(b.Round.Turn)
}

func (b board) felt(r canvas.Rect) {
	b.c.Box(r, canvas.Solid, canvas.Felt)
	inside := r.Inset(1, 1)
	cards, long, short := b.pile()
	caption := canvas.Fit(inside.W, canvas.FeltText.Text(long), canvas.FeltText.Text(short))
	if cards == nil {
		b.c.Centre(inside.Middle(inside.W, 1), caption)
		return
	}
	inside = inside.Middle(inside.W, b.size.H+1)
	cardart.Row(b.c, inside.CutTop(b.size.H), b.size, cards, nil)
	b.c.Centre(inside, caption)
}

// smallPile shows the pile as well as the rows that the seats have left allow.
func (b board) smallPile(r canvas.Rect) {
	cards, long, short := b.pile()
	if r.H < cardart.Tiny.H+2 {
		names := cardart.Names(cards).Add(canvas.Plain, "  ")
		b.c.Centre(r.Middle(r.W, 1), canvas.Fit(r.W, names.Add(canvas.Muted, long), names.Add(canvas.Muted, short)))
		return
	}
	r = r.Middle(60, cardart.Tiny.H+4)
	b.c.Box(r, canvas.Solid, canvas.Felt)
	inside := r.Inset(2, 1).Middle(r.W, cardart.Tiny.H)
	caption := canvas.FeltText.Text(long)
	if cards != nil {
		inside = inside.Middle(4*len(cards)+1+caption.Width(), inside.H)
		cardart.Row(b.c, inside.CutLeft(min(4*len(cards), inside.W/2)), cardart.Tiny, cards, nil)
	}
	b.c.Centre(inside, canvas.Fit(inside.W, caption, canvas.FeltText.Text(short)))
}
