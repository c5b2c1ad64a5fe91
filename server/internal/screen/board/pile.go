package board

import (
	"president/engine"
	"president/engine/message"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
)

// fitCaption is the words for the pile that fit in width.
func (b board) fitCaption(words narrate.Words, plain canvas.Style, width int) canvas.Line {
	return canvas.Fit(width, b.Words.StyledOn(plain, words.Long), b.Words.StyledOn(plain, words.Short))
}

// pauseSign takes the place of the pile.
func (b board) pauseSign(r canvas.Rect) {
	b.c.Fill(r, canvas.Badge, " ")
	b.c.Centre(r.Middle(r.W, 1), b.Words.Word(canvas.Badge, "felt.paused"))
}

// feltWidth has room for four cards side by side, and for the longest run in narrow ones.
func (b board) feltWidth() int {
	width := 4*(b.size.W+1) + 3
	switch {
	case b.size == cardart.Large:
		width += 6
	case b.Rules.Runs != engine.NoRuns:
		width += 2
	}
	return width
}

// cloth draws an empty felt, and returns the style of text on it. It is red while the
// order is reversed, and its edges say what is in force.
func (b board) cloth(r canvas.Rect) canvas.Style {
	edge, text := canvas.FeltRim, canvas.Felt
	if b.Round.Trick.Reversed() {
		edge, text = canvas.RedRim, canvas.RedFelt
	}
	b.c.Box(r, canvas.Solid, edge)
	if signs := b.Words.InForce(b.Round.Trick); len(signs) > 0 {
		b.c.Centre(r.Row(0), b.Words.Signs(r.W, signs[:1]))
		b.c.Centre(r.Row(r.H-1), b.Words.Signs(r.W, signs[1:]))
	}
	return text
}

func (b board) felt(r canvas.Rect) {
	if b.PausedBy != "" {
		b.pauseSign(r)
		return
	}
	inside := r.Inset(1, 1)
	cards, words := b.Words.Pile(b.View)
	caption := b.fitCaption(words, b.cloth(r), inside.W)
	if cards == nil {
		b.c.Centre(inside.Middle(inside.W, 1), caption)
		return
	}
	inside = inside.Middle(inside.W, b.size.H+1)
	b.Words.Faces.Row(b.c, inside.CutTop(b.size.H), b.size, cards, nil)
	b.c.Centre(inside, caption)
}

// smallPile shows the pile as well as the rows that the seats have left allow.
func (b board) smallPile(r canvas.Rect) {
	switch {
	case b.PausedBy != "":
		b.pauseSign(r.Middle(60, 3))
	case r.H < cardart.Tiny.H+2:
		b.writtenPile(r)
	default:
		b.smallFelt(r.Middle(60, cardart.Tiny.H+4))
	}
}

func (b board) smallFelt(r canvas.Rect) {
	cards, words := b.Words.Pile(b.View)
	inside := r.Inset(2, 1).Middle(r.W, cardart.Tiny.H)
	cardsWidth := min(4*len(cards), max(inside.W/2, 2*len(cards)))
	caption := b.fitCaption(words, b.cloth(r), inside.W-cardsWidth-1)
	if cards != nil {
		inside = inside.Middle(4*len(cards)+1+caption.Width(), inside.H)
		b.Words.Faces.Row(b.c, inside.CutLeft(cardsWidth), cardart.Tiny, cards, nil)
	}
	b.c.Centre(inside, caption)
}

// writtenPile is the pile as text. In a single row, what is in force comes before the caption.
func (b board) writtenPile(r canvas.Rect) {
	cards, words := b.Words.Pile(b.View)
	var line canvas.Line
	switch signs := b.Words.InForce(b.Round.Trick); {
	case signs == nil:
	case r.H > 1:
		b.c.Centre(r.CutTop(1), b.Words.Signs(r.W, signs))
	default:
		line = b.Words.Signs(r.W/2, signs).Add(canvas.Plain, " ")
	}
	names := b.Words.Faces.Names(cards)
	if room := r.W - line.Width(); names.Width() > room {
		names = b.Words.Say(canvas.Muted, message.New("felt.run").With("first", cards[:1]).With("last", cards[len(cards)-1:]))
	}
	line = line.Join(names)
	caption := b.fitCaption(words, canvas.Muted, r.W-line.Width()-2)
	b.c.Centre(r.Middle(r.W, 1), canvas.Fit(r.W, line.Add(canvas.Plain, "  ").Join(caption), line))
}
