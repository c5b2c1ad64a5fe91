package board

import (
	"slices"
	"strconv"

	"president/engine"
	"president/server/internal/screen/canvas"
	"president/table"
)

// plate is the words of a seat, each in full and in short. A name has a cell on either
// side, so that the mark of a turn moves nothing.
type plate struct {
	name, shortName   canvas.Line
	title, shortTitle canvas.Line
	move, shortMove   canvas.Line
}

func (b *board) plate(seat engine.Seat) *plate {
	p := &b.Memo.plates[seat]
	if p.name != nil {
		return p
	}
	s, mark, style := b.Seats[seat], " ", canvas.Strong
	switch {
	case b.acts(seat) && seat == b.You:
		mark, style = "▸", canvas.Badge
	case b.acts(seat):
		mark, style = "▸", canvas.Sign
	case s.Bot:
		style = canvas.Plain
	}
	name := style.Text(mark + b.Memo.cast.Names[seat] + " ")
	full, least := b.tags(seat)
	p.name, p.shortName = tagged(name, full), tagged(name, least)
	if s.Rank != engine.NoRank {
		p.title, p.shortTitle = titleStyle(s.Rank).Text(b.Words.Text(b.Title(s.Rank))), titleStyle(s.Rank).Text("#"+strconv.Itoa(int(s.Rank)+1))
	}
	p.move, p.shortMove = b.lastMove(seat, b.pile().owner)
	return p
}

// tagged moves the space before a tag to its end, as a name brings its own.
func tagged(name, tag canvas.Line) canvas.Line {
	if tag == nil {
		return name
	}
	line := slices.Concat(name, tag, canvas.Plain.Text(" "))
	line[1].Text = line[1].Text[1:]
	return line
}

func titleStyle(rank engine.Rank) canvas.Style {
	if rank == 0 {
		return canvas.Good
	}
	return canvas.Muted
}

// acts reports whether the table is waiting for a seat.
func (b *board) acts(seat engine.Seat) bool {
	return b.PausedBy == "" && (seat == b.Round.Turn || b.Round.Giving.Has(seat))
}

// moveWidth is the room for a last move in short.
const moveWidth = 5

// lastMove is what a seat last did in the trick on show, in two lengths. A play that is beaten fades.
func (b *board) lastMove(seat, onTop engine.Seat) (long, short canvas.Line) {
	switch {
	case b.Phase == table.Gathering:
		return nil, nil
	case b.Round.Giving.Has(seat):
		return b.Words.Word(canvas.Muted, "felt.choosing"), b.Words.Word(canvas.Muted, "felt.swap")
	}
	words, style := b.Memo.cast.LastMove(seat, b.Round.LastTrick(), &b.Round), canvas.Muted
	if seat == onTop {
		style = canvas.Strong
	}
	long, short = b.Words.StyledOn(style, words.Long), b.Words.StyledOn(style, words.Short)
	if len(words.Short) == 1 && words.Short[0].Cards != nil { // without its suit, a 5 reads as a count
		if short = b.Words.Faces.Brief(words.Short[0].Cards, moveWidth); style == canvas.Muted {
			for i := range short {
				short[i].Style = style
			}
		}
	}
	return long, short
}

// seat is a box of two or three rows: the name, the cards left, the rank and the last move.
func (b *board) seat(r canvas.Rect, seat engine.Seat) {
	p := b.plate(seat)
	b.c.Box(r, canvas.Muted)
	r = r.Inset(1, 0)
	top, bottom, room := r.Row(0), r.Row(r.H-1), r.W-2
	if r.H == 2 {
		title := canvas.Fit(room-p.shortName.Width(), p.title, p.shortTitle)
		b.c.Left(b.inlay(top, nil, title), p.shortName)
		b.backs(b.inlay(bottom, nil, p.shortMove).Inset(1, 0), seat, true)
		return
	}
	if b.Phase == table.Gathering { // there is only a name to show
		b.c.Centre(r.Row(1), canvas.Fit(r.W, p.name, p.shortName))
		return
	}
	b.c.Left(top, canvas.Fit(r.W, p.name, p.shortName))
	if r = r.Row(1).Inset(1, 0); b.Round.Place(seat) != engine.NoRank {
		b.c.Left(r, canvas.Fit(r.W, p.move, p.shortMove))
		return
	}
	b.inlay(bottom, canvas.Fit(room, p.title, p.shortTitle), nil)
	move := p.shortMove
	if r.W-p.move.Width() > b.Seats[seat].Cards+3 {
		move = p.move
	}
	if move != nil {
		b.c.Right(r.CutRight(move.Width()+1), move)
	}
	b.backs(r, seat, false)
}

// inlay writes on a border at its two ends, and returns what the right one leaves of it.
func (b *board) inlay(r canvas.Rect, left, right canvas.Line) canvas.Rect {
	write := func(r canvas.Rect, line canvas.Line) {
		b.c.Fill(r.Row(0), canvas.Plain, " ")
		b.c.Left(r.Inset(1, 0), line)
	}
	if right != nil {
		write(r.CutRight(right.Width()+2), right)
	}
	if rest := r; left != nil {
		write(rest.CutLeft(left.Width()+2), left)
	}
	return r
}

// backs is how many cards a seat holds, and as many of them as fit. The last few are a warning.
func (b *board) backs(r canvas.Rect, seat engine.Seat, onBorder bool) {
	const few = 2
	held, style := b.Seats[seat].Cards, canvas.Info
	switch {
	case held == 0:
		return
	case held <= few:
		style = canvas.Bad
	}
	if r.W = min(r.W, 3+held); onBorder {
		b.c.Fill(r.Inset(-1, 0), canvas.Plain, " ")
	}
	b.c.Right(r.CutLeft(2), style.Text(strconv.Itoa(held)))
	if r.W > 1 {
		r.CutLeft(1)
	}
	b.c.Fill(r, style, "▮")
}

// listed is a seat in one row. A narrow one loses the rank, and then the move.
func (b *board) listed(r canvas.Rect, seat engine.Seat) {
	const roomy, spaced, narrow = 34, 18, 15
	p, width := b.plate(seat), r.W
	if width >= narrow && b.inRound() {
		room := moveWidth
		if width >= spaced {
			room = max(moveWidth+1, width/5)
		}
		b.c.Right(r.CutRight(room), p.shortMove)
	}
	switch {
	case !b.inRound():
	case width >= roomy:
		b.backs(r.CutRight(width/4), seat, false)
	default:
		b.backs(r.CutRight(3), seat, false)
	}
	if width >= roomy && p.title != nil {
		title := r.CutRight(width/4 + 2)
		b.c.Left(title, canvas.Fit(title.W-1, p.title, p.shortTitle))
		if p.shortName.Width() > r.W { // it is cut short, and loses its own space
			r.CutRight(1)
		}
	}
	if width < roomy {
		b.c.Left(r, p.shortName)
	} else {
		b.c.Left(r, canvas.Fit(r.W, p.name, p.shortName))
	}
}

// ownSeat is the edge under your hand, with the clock at its end.
func (b *board) ownSeat(r canvas.Rect) {
	if !b.seated() {
		b.c.Centre(r, b.clock())
		return
	}
	b.c.Fill(r, canvas.Muted, "─")
	b.c.Put(r.X, r.Y, canvas.Muted, "╰")
	b.c.Put(r.Right()-1, r.Y, canvas.Muted, "╯")
	r = r.Inset(1, 0)
	p, clock := b.plate(b.You), b.clock()
	line, room := p.shortName, r.W-clock.Width()-2
	if !b.compact || p.title == nil {
		line = canvas.Fit(room, p.name, line)
	}
	for _, more := range [...]canvas.Line{p.title, b.ownMove()} {
		if more != nil && line.Width()+3+more.Width() <= room {
			line = slices.Concat(line, canvas.Muted.Text("· "), more, canvas.Plain.Text(" "))
		}
	}
	b.c.Left(b.inlay(r, nil, clock), line)
}

// ownMove is what you last did or, until your first move, what the swap took and brought.
func (b *board) ownMove() canvas.Line {
	if move := b.plate(b.You).move; move != nil && !b.Round.Giving.Has(b.You) {
		return move
	}
	if len(b.Round.LastTrick()) < len(b.Round.Steps) || b.Phase == table.Swapping && b.pile().top != nil { // the felt shows what came
		return nil
	}
	if b.Memo.swap != nil {
		return b.Memo.swap
	}
	for _, swap := range b.Round.Swaps {
		if b.Memo.swap != nil {
			b.Memo.swap = b.Memo.swap.Add(canvas.Muted, ", ")
		}
		b.Memo.swap = b.Memo.swap.Join(b.Words.Styled(b.Memo.cast.Swap(swap).Short))
	}
	return b.Memo.swap
}
