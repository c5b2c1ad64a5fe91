// Package board draws a table as one person sees it: the gathering, the swap,
// the play and the results. It reads no keys, and keeps only a [Memo].
package board

import (
	"time"

	"president/engine"
	"president/engine/bot"
	"president/lobby"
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
	Daily      *lobby.DailyRound     // nil at any other table
	Tournament *lobby.TournamentView // likewise

	Words      *phrase.Printer
	Reader     string // the name of the person who looks
	Picker     *picker.Picker
	Memo       *Memo
	Now        time.Time
	Talk       []Remark      // oldest first
	Chatting   bool          // without a panel, the talk takes the place of the seats
	Problem    string        // why the last key was refused
	Advice     *bot.Advice   // the hint that is raised, if one is
	AskingHint bool          // the reader is asked whether they want one
	AskingFoul bool          // the reader is asked whether to finish foul
	Counting   bool          // the card counter is on
	Tip        narrate.Words // the coach's line, in a window that has no other place for it
}

// The room at which the layout changes.
const (
	ringWidth, ringHeight   = 70, 18 // seats go around the felt
	largeWidth, largeHeight = 98, 32 // cards are large
	panelFrom               = 118    // the score and the talk have a panel
	roomyList               = 16     // rows, in which a narrow window always keeps two for the talk
)

// board is a scene being drawn.
type board struct {
	Scene
	c       *canvas.Canvas
	size    cardart.Size
	compact bool // seats are a list
}

// Draw paints a scene in r, and returns where each card of the hand is.
func Draw(c *canvas.Canvas, r canvas.Rect, scene Scene) []canvas.Rect {
	scene.Memo.turnTo(scene.View, scene.Words)
	b := &board{Scene: scene, c: c}
	switch {
	case b.Scripted():
	case r.W >= panelFrom && r.H >= ringHeight:
		b.panel(r.CutRight(max(panelWidth, r.W/4)))
		r.CutRight(1)
	case b.Chatting && len(b.Talk) > 0:
		DrawTalk(b.c, r.CutBottom(r.H-b.keptWhileChatting()), b.Talk)
		if r.H > 0 {
			b.writtenPile(r.CutTop(1))
			b.size = cardart.Tiny
			return b.hand(r)
		}
		return nil
	default:
		b.foot(&r)
	}

	b.compact = r.W < ringWidth || r.H < ringHeight-1
	switch {
	case r.W >= largeWidth && r.H >= largeHeight:
		b.size = cardart.Large
	case !b.compact && r.H > ringHeight, r.H >= b.listHeight()+2*cardart.Normal.H+7:
		b.size = cardart.Normal
	case !b.compact, r.H >= b.listHeight()+cardart.Small.H+5:
		b.size = cardart.Small
	default:
		b.size = cardart.Tiny
	}

	switch b.Phase {
	case table.Gathering:
		b.gathering(r)
	case table.Between:
		b.results(r)
	case table.Swapping, table.Playing:
		return b.round(r)
	}
	return nil
}

func (b *board) seated() bool { return b.You != engine.NoSeat }

func (b *board) inRound() bool { return b.Phase == table.Swapping || b.Phase == table.Playing }

// keptWhileChatting is the rows of the pile and the hand, which stay above the talk.
func (b *board) keptWhileChatting() int {
	if b.inRound() {
		return cardart.Tiny.H + 2
	}
	return 0
}

// foot takes the bottom of r for the latest talk, and for the card counter.
func (b *board) foot(r *canvas.Rect) {
	wide := r.W >= ringWidth
	remarks, height := b.current(), 1+min(max(r.H-22, 0)/2, 3)
	if n := len(remarks); !wide && (r.H >= roomyList || n > 0 && remarks[n-1].From == "" && canvas.Width(remarks[n-1].Text) > r.W) {
		height = max(height, 2) // a notice is written for two rows of a narrow window
	}
	row := r.CutBottom(height)
	if b.Counting && b.inRound() {
		lines := b.counterLines(r.W, min(3, r.H-b.listHeight()-cardart.Tiny.H-4))
		if wide {
			rows := r.CutBottom(max(0, len(lines)-row.H))
			row.Y, row.H = rows.Y, rows.H+row.H
			b.counter(row.CutRight(max(counterWidth, lines[0].Width())), lines)
		} else {
			b.counter(r.CutBottom(len(lines)), lines)
		}
	}
	if b.Tip.Long != nil {
		b.c.Centre(row.CutTop(1), b.Words.Fit(row.W, b.Tip))
	}
	DrawTalk(b.c, row, remarks)
}

// round lays out the swap and the play, from the bottom up.
func (b *board) round(r canvas.Rect) []canvas.Rect {
	const mostTable = 23 // rows, past which the table would drift apart
	r = r.Middle(r.W, mostTable+b.size.H+5)
	own, cards := r.CutBottom(1), r.CutBottom(b.size.H+1)
	if !b.seated() {
		r.H += cards.CutTop(cards.H - 2).H
	}
	switch {
	case b.Scripted():
		b.guide(r.CutBottom(b.guideRows()))
	case b.compact && r.H < ceilDiv(len(b.Seats)-1, 3)+3, !b.compact && r.H < b.ringHeight()+2:
		b.paragraph(r.CutBottom(1), b.prompt())
	default:
		b.paragraph(r.CutBottom(2), b.prompt())
	}
	b.table(r)
	b.ownSeat(own)
	if !b.seated() {
		b.paragraph(cards, b.ownStanding())
	}
	return b.hand(cards)
}

// paragraph wraps and centres a line at the bottom of r.
func (b *board) paragraph(r canvas.Rect, line canvas.Line) {
	rows := canvas.Within(r.H, line.Balance(r.W))
	r = r.CutBottom(len(rows))
	for i, row := range rows {
		b.c.Centre(r.Row(i), row)
	}
}

func (b *board) hand(r canvas.Rect) []canvas.Rect {
	hand := b.Picker.Hand(b.Round)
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
		b.c.Put(places[i].X+min(1, places[i].W-1), places[i].Y-1, canvas.Accent, "▾")
	case ok:
		b.c.Put(places[i].X+min(1, places[i].W-1), places[i].Bottom(), canvas.Accent, "▴")
	}
	return places
}
