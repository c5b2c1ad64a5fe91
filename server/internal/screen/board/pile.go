package board

import (
	"slices"

	"president/engine"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
	"president/server/internal/screen/phrase"
	"president/table"
)

// mostFanned is how many cards can overlap on the felt and still be read.
const mostFanned = 6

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
			return step.Cards, b.who(step.Seat) + " " + phrase.Verb(step), b.who(step.Seat)
		}
	}
	for _, swap := range b.Round.Swaps {
		if swap.To == b.You {
			from := b.Seats[swap.From].Name
			return swap.Cards, from + " gave you", "From " + from
		}
	}
	if b.Phase == table.Swapping {
		return nil, "The swap", "The swap"
	}
	return nil, b.who(b.Round.Turn) + " to lead", b.who(b.Round.Turn)
}

// event names what the last move did out of the ordinary, in two lengths.
func (b board) event() (long, short string) {
	trick := b.Round.LastTrick()
	if len(trick) == 0 {
		return "", ""
	}
	step := trick[len(trick)-1]
	blackJoker := func(s engine.Step) bool { return s.Play.Value == engine.Joker }
	switch who := b.who(step.Seat); {
	case step.Flew:
		return who + " flew!", "Flight!"
	case b.duelling():
		return "Joker duel!", "Duel!"
	case step.Play.Value == engine.ColourJoker && slices.ContainsFunc(trick, blackJoker):
		return who + " won the duel", "Duel won"
	case step.Cleared:
		return who + " cleared it", "Cleared"
	case step.Skipped != engine.NoSeat:
		return b.who(step.Skipped) + " got skipped", "Skip!"
	}
	return "", ""
}

// caption is the words for the pile that fit in width.
func (b board) caption(style canvas.Style, width int) canvas.Line {
	_, long, short := b.pile()
	if event, brief := b.event(); event != "" {
		style, long, short = canvas.Badge, " "+event+" ", " "+brief+" "
	}
	return canvas.Fit(width, style.Text(long), style.Text(short))
}

func (b board) felt(r canvas.Rect) {
	b.c.Box(r, canvas.Solid, canvas.Felt)
	inside := r.Inset(1, 1)
	cards, _, _ := b.pile()
	caption := b.caption(canvas.FeltText, inside.W)
	if cards == nil {
		b.c.Centre(inside.Middle(inside.W, 1), caption)
		return
	}
	size := b.size
	if len(cards) > mostFanned {
		size = cardart.Tiny
	}
	inside = inside.Middle(inside.W, size.H+1)
	cardart.Row(b.c, inside.CutTop(size.H), size, cards, nil)
	b.c.Centre(inside, caption)
}

// smallPile shows the pile as well as the rows that the seats have left allow.
func (b board) smallPile(r canvas.Rect) {
	cards, _, _ := b.pile()
	if r.H < cardart.Tiny.H+2 {
		names := cardart.Names(cards).Add(canvas.Plain, "  ")
		caption := b.caption(canvas.Muted, r.W-names.Width())
		b.c.Centre(r.Middle(r.W, 1), names.Join(caption))
		return
	}
	r = r.Middle(60, cardart.Tiny.H+4)
	b.c.Box(r, canvas.Solid, canvas.Felt)
	inside := r.Inset(2, 1).Middle(r.W, cardart.Tiny.H)
	caption := b.caption(canvas.FeltText, inside.W-min(4*len(cards), inside.W/2)-1)
	if cards != nil {
		inside = inside.Middle(4*len(cards)+1+caption.Width(), inside.H)
		cardart.Row(b.c, inside.CutLeft(min(4*len(cards), inside.W/2)), cardart.Tiny, cards, nil)
	}
	b.c.Centre(inside, caption)
}
