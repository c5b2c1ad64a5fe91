package board

import (
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
	"president/server/internal/screen/phrase"
	"president/table/narrate"
)

// mostFanned is how many cards can overlap on the felt and still be read.
const mostFanned = 6

// fitCaption is the words for the pile that fit in width.
func fitCaption(words narrate.Words, plain canvas.Style, width int) canvas.Line {
	return canvas.Fit(width, phrase.StyledOn(plain, words.Long), phrase.StyledOn(plain, words.Short))
}

// pauseSign takes the place of the pile.
func (b board) pauseSign(r canvas.Rect) {
	b.c.Fill(r, canvas.Badge, " ")
	b.c.Centre(r.Middle(r.W, 1), canvas.Badge.Text("P A U S E D"))
}

func (b board) felt(r canvas.Rect) {
	if b.PausedBy != "" {
		b.pauseSign(r)
		return
	}
	b.c.Box(r, canvas.Solid, canvas.Felt)
	inside := r.Inset(1, 1)
	cards, words := narrate.Pile(b.View)
	caption := fitCaption(words, canvas.FeltText, inside.W)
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
	if b.PausedBy != "" {
		b.pauseSign(r.Middle(60, 3))
		return
	}
	cards, words := narrate.Pile(b.View)
	if r.H < cardart.Tiny.H+2 {
		names := cardart.Names(cards).Add(canvas.Plain, "  ")
		caption := fitCaption(words, canvas.Muted, r.W-names.Width())
		b.c.Centre(r.Middle(r.W, 1), names.Join(caption))
		return
	}
	r = r.Middle(60, cardart.Tiny.H+4)
	b.c.Box(r, canvas.Solid, canvas.Felt)
	inside := r.Inset(2, 1).Middle(r.W, cardart.Tiny.H)
	caption := fitCaption(words, canvas.FeltText, inside.W-min(4*len(cards), inside.W/2)-1)
	if cards != nil {
		inside = inside.Middle(4*len(cards)+1+caption.Width(), inside.H)
		cardart.Row(b.c, inside.CutLeft(min(4*len(cards), inside.W/2)), cardart.Tiny, cards, nil)
	}
	b.c.Centre(inside, caption)
}
