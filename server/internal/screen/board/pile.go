package board

import (
	"slices"

	"president/engine"
	"president/engine/message"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
	"president/table"
)

// A cloth is the colour of the felt, and what is strewn on it.
type cloth struct {
	text, rim canvas.Style
	strewn    string
}

var (
	green  = cloth{canvas.Felt, canvas.FeltRim, ""}
	red    = cloth{canvas.RedFelt, canvas.RedRim, ""}
	violet = cloth{canvas.JokerFelt, canvas.JokerRim, cardart.JokerSign}
	grey   = cloth{canvas.GreyFelt, canvas.GreyRim, ""}
	gold   = cloth{canvas.Gold, canvas.GoldRim, "·"}
)

// pile is what lies on the felt.
type pile struct {
	beaten, top engine.Cards
	owner       engine.Seat // of the top play
	caption     narrate.Words
	cloth       cloth
}

// pile is red while the order is reversed, violet under a joker, and gold when the reader has gone out first.
func (b *board) pile() *pile {
	if b.Memo.pile != nil {
		return b.Memo.pile
	}
	p := &pile{owner: engine.NoSeat, cloth: green}
	if b.Memo.pile = p; b.Phase == table.Gathering {
		p.caption = b.gatheringTitle()
		return p
	}
	p.top, p.caption = b.Words.Pile(b.View)
	if b.Round.Trick.Open() && b.Rules.IsDuel(b.Round.Trick.Top) { // the prompt says so
		p.caption = narrate.Words{}
	}
	var last engine.Step
	for _, step := range b.Round.LastTrick() {
		if !step.Play.IsPass() {
			p.beaten, p.owner, last = append(p.beaten, last.Cards...), step.Seat, step
		}
	}
	switch {
	case b.Round.Trick.Reversed():
		if p.cloth = red; last.Effects.Has(engine.Revolts) { // the top edge says so
			p.caption = narrate.Words{}
		}
	case p.owner == engine.NoSeat:
	case p.owner == b.You && last.Place == 0:
		p.cloth = gold
	case slices.ContainsFunc(last.Cards, engine.Card.IsJoker):
		p.cloth = violet
	}
	return p
}

// spread draws an empty table over r, with a rim if it has room, and returns the inside.
func (b *board) spread(r canvas.Rect, on cloth) canvas.Rect {
	b.c.Fill(r, on.text, " ")
	if r.H <= 2 {
		return r.Inset(1, 0)
	}
	b.c.Fill(r.Row(0), on.rim, "▀")
	b.c.Fill(r.Row(r.H-1), on.rim, "▄")
	for _, x := range [...]int{r.X, r.Right() - 1} {
		b.c.Fill(canvas.Rect{X: x, Y: r.Y, W: 1, H: r.H}, on.rim, "█")
		b.c.Put(x, r.Y, canvas.Rim, "▄")
		b.c.Put(x, r.Bottom()-1, canvas.Rim, "▀")
	}
	r = r.Inset(2, 1)
	for y := 0; on.strewn != "" && r.H > cardart.Tiny.H && y < r.H; y += 2 {
		for x := 1 + y%4*2; x < r.W-1; x += 8 {
			b.c.Put(r.X+x, r.Y+y, on.text, on.strewn)
		}
	}
	return r
}

// felt is the table with the trick on it. Its top edge says what is in force, and its bottom edge what has just happened.
func (b *board) felt(r canvas.Rect) {
	if r.H < cardart.Tiny.H+2 && b.inRound() {
		b.writtenPile(r)
		return
	}
	p := b.pile()
	inside := b.spread(r, p.cloth)
	caption := canvas.Fit(inside.W, b.Words.StyledOn(p.cloth.text, p.caption.Long), b.Words.StyledOn(p.cloth.text, p.caption.Short))
	b.c.Centre(r, b.Words.Signs(inside.W, b.Words.InForce(&b.Round.Rules, b.Round.Trick)))
	if b.PausedBy != "" {
		caption = b.Words.Word(canvas.Sign, "felt.paused")
	}
	size := b.size
	for _, smaller := range [...]cardart.Size{cardart.Normal, cardart.Small, cardart.Tiny} {
		if size.H > inside.H {
			size = smaller
		}
	}
	switch {
	case b.Phase == table.Gathering && size != cardart.Tiny:
		cardart.Deck(b.c, inside, size)
	case p.top == nil || b.PausedBy != "":
		b.c.Centre(inside.Middle(inside.W, 1), caption)
		return
	default:
		b.Words.Faces.Pile(b.c, inside.Middle(inside.W, size.H), size, p.beaten, p.top)
	}
	if caption != nil {
		below := r.Row(min(r.H-1, (r.H+size.H)/2+1))
		b.c.Fill(below.Middle(caption.Width()+2, 1), p.cloth.text, " ")
		b.c.Centre(below, caption)
	}
}

// writtenPile is the felt in one row, where what is in force comes before the caption.
func (b *board) writtenPile(r canvas.Rect) {
	if r.H == 2 { // it has no middle row
		r.CutTop(1)
	}
	p := b.pile()
	line := b.Words.Signs(r.W/2, b.Words.InForce(&b.Round.Rules, b.Round.Trick))
	names := b.Words.Faces.Names(p.top)
	if names.Width()+2 > r.W-line.Width() {
		names = b.Words.Say(canvas.Plain, message.New("felt.run").With("first", p.top[:1]).With("last", p.top[len(p.top)-1:]))
	}
	if names != nil {
		line = line.Add(canvas.BlackSuit, " ").Join(cardart.OnPaper(names)).Add(canvas.BlackSuit, " ")
	}
	if b.c.Fill(r, p.cloth.text, " "); b.PausedBy != "" {
		line = b.Words.Word(canvas.Sign, "felt.paused")
	}
	with := func(caption narrate.Line) canvas.Line {
		return line.Add(p.cloth.text, " ").Join(b.Words.StyledOn(p.cloth.text, caption))
	}
	b.c.Centre(r.Middle(r.W, 1), canvas.Fit(r.W, with(p.caption.Long), with(p.caption.Short), line))
}
