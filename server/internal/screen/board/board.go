// Package board draws a table as one person sees it: the gathering, the swap,
// the play and the results. It reads no keys, and keeps only a [Memo].
package board

import (
	"time"

	"president/engine"
	"president/engine/bot"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
	"president/server/internal/screen/phrase"
	"president/server/internal/screen/picker"
	"president/table"
)

// Scene is everything that is drawn.
type Scene struct {
	*table.View
	Invitation Invitation

	Words      *phrase.Printer
	Reader     string // the name of the person who looks
	Picker     *picker.Picker
	Memo       *Memo
	Now        time.Time
	Talk       []Remark             // oldest first
	Chatting   bool                 // the talk takes the place of the seats
	Problem    string               // why the last key was refused
	Advice     *bot.Advice          // the hint that is raised, if one is
	AskingHint bool                 // the reader is asked whether they want one
	AskingFoul bool                 // the reader is asked whether to finish foul
	Counting   bool                 // the card counter is on
	Ratings    []table.RatingChange // by seat, of the round whose results show; else nil
}

// The room at which the layout changes.
const (
	ringWidth, ringHeight   = 70, 20 // seats go around the felt, and cards are of normal size
	largeWidth, largeHeight = 98, 30 // cards are large
)

// board is a scene being drawn.
type board struct {
	Scene
	c    *canvas.Canvas
	size cardart.Size
	cast narrate.Cast
}

// Draw paints a scene in r, and returns where each card of the hand is.
func Draw(c *canvas.Canvas, r canvas.Rect, scene Scene) []canvas.Rect {
	scene.Memo.turnTo(scene.View, scene.Words)
	b := board{scene, c, cardart.Tiny, scene.Memo.cast}
	switch {
	case r.W >= largeWidth && r.H >= largeHeight:
		b.size = cardart.Large
	case r.W >= ringWidth && r.H >= ringHeight:
		b.size = cardart.Normal
	}

	switch b.Phase {
	case table.Gathering:
		b.between(r, b.gathering)
	case table.Between:
		if b.GameOver {
			b.between(r, b.winner)
		} else {
			b.between(r, b.results)
		}
	case table.Swapping, table.Playing:
		return b.round(r)
	}
	return nil
}

func (b board) compact() bool { return b.size == cardart.Tiny }

func (b board) seated() bool { return b.You != engine.NoSeat }

// round lays out the swap and the play, from the bottom up.
func (b board) round(r canvas.Rect) (hand []canvas.Rect) {
	var prompt, clock, own, cards canvas.Rect
	switch {
	case b.Scripted():
		own, cards, prompt = r.CutBottom(1), r.CutBottom(b.size.H+1), r.CutBottom(b.guideRows())
	case b.compact():
		if b.Counting {
			const others = 9 // the rows of the felt, prompt, own seat and log, with one above the hand
			lines := b.counterLines(r.W, r.H-len(b.others())-b.size.H-others)
			b.counter(r.CutBottom(len(lines)), lines)
		}
		// At a crowded table the counter's rows come from the log, then the prompt.
		spare := r.H - b.listHeight() - (b.size.H + 1) - 2
		if spare > 1 || !b.Counting {
			b.log(r.CutBottom(1))
		}
		own = r.CutBottom(1)
		clock = own.CutRight(b.clockWidth())
		cards, prompt = r.CutBottom(b.size.H+1), r.CutBottom(1+min(max(spare, 0), 1))
	default:
		b.logAndCounter(&r)
		if r.H > ringHeight {
			r.CutBottom(1)
		}
		if b.seated() {
			own, cards = r.CutBottom(1), r.CutBottom(b.size.H+1)
		} else {
			cards = r.CutBottom(2)
		}
		if r.H > ringHeight/2+b.size.H {
			r.CutTop(1)
		}
		clock, prompt = r.CutBottom(1), r.CutBottom(1)
	}

	switch {
	case b.showsAllTalk():
		b.writtenPile(r.CutBottom(1))
		b.talk(r, b.Talk)
	case b.compact():
		b.list(r)
	default:
		b.ring(r)
	}
	if b.Scripted() {
		b.guide(prompt)
	} else {
		b.paragraph(prompt, b.prompt())
	}
	b.clock(clock)
	if b.seated() {
		b.ownSeat(own)
		return b.hand(cards)
	}
	b.paragraph(cards, b.ownStanding())
	return nil
}

// logAndCounter takes the bottom of r. The counter may have a row more than the log
// would, unless the seats need it.
func (b board) logAndCounter(r *canvas.Rect) {
	const crowd = 8
	rows := min(2+(r.H-ringHeight)/4, 6)
	if !b.Counting {
		b.log(r.CutBottom(rows))
		return
	}
	most := rows
	if len(b.Seats) <= crowd {
		most++
	}
	lines := b.counterLines(r.W*3/5, most)
	log := r.CutBottom(max(rows, len(lines)))
	b.counter(log.CutRight(max(counterWidth, lines[0].Width())), lines)
	log.CutRight(1)
	b.log(log)
}

// between lays out a page that has no cards on it.
func (b board) between(r canvas.Rect, page func(canvas.Rect)) {
	if b.Scripted() {
		b.guide(r.CutBottom(b.guideRows()))
		page(r)
		return
	}
	switch remarks := b.current(); {
	case b.showsAllTalk() && b.compact():
	case b.showsAllTalk():
		const frame = 8 // the rows that a page needs besides its seats
		b.talk(r.CutBottom(max(2, min(rowsFor(b.Talk, r), r.H-len(b.Seats)-frame))), b.Talk)
	case !b.compact():
		b.talk(r.CutBottom(2), remarks)
	case len(remarks) > 0 && r.H > len(b.Seats)+4:
		b.talk(r.CutBottom(1), remarks)
	}
	if b.Problem != "" {
		b.paragraph(r.CutBottom(2), canvas.Bad.Text(b.Problem))
	}
	if b.showsAllTalk() && b.compact() {
		b.talk(r, b.Talk)
		return
	}
	page(r)
}

// paragraph wraps and centres a line in r.
func (b board) paragraph(r canvas.Rect, line canvas.Line) {
	for i, row := range canvas.Within(r.H, line.Balance(r.W)) {
		b.c.Centre(r.Row(i), row)
	}
}

func (b board) hand(r canvas.Rect) []canvas.Rect {
	hand := picker.InOrder(b.Round)
	looks := make([]cardart.Look, len(hand))
	owedFrom := len(looks) - len(b.Round.Owed) // the strongest cards are the last
	for i, card := range hand {
		switch {
		case b.Picker.Raised(i), i >= owedFrom:
			looks[i] = cardart.Raised
		case b.Picker.Useless(card), b.Seats[b.You].Away:
			looks[i] = cardart.Dimmed
		}
	}
	places := b.Words.Faces.Row(b.c, r, b.size, hand, looks)
	switch i, ok := b.Picker.Cursor(); { // it goes in the row that the card leaves free
	case ok && looks[i] != cardart.Raised:
		b.c.Put(places[i].X+places[i].W/2, places[i].Y-1, canvas.Accent, "▾")
	case ok:
		b.c.Put(places[i].X+places[i].W/2, places[i].Bottom(), canvas.Accent, "▴")
	}
	return places
}
