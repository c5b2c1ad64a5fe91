package board

import (
	"slices"
	"strconv"
	"strings"

	"president/engine"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
	"president/server/internal/screen/phrase"
	"president/table"
)

// others is every seat but your own, in turn order from your left.
func (b board) others() []engine.Seat {
	var seats []engine.Seat
	for i := range b.Seats {
		if seat := engine.Seat((int(b.You) + 1 + i) % len(b.Seats)); seat != b.You {
			seats = append(seats, seat)
		}
	}
	return seats
}

// ring puts the others around the felt: up the left, across the top and down
// the right, which is clockwise from your own seat at the bottom.
func (b board) ring(r canvas.Rect) {
	seats := b.others()
	side := len(seats) / 2
	height := 2
	if b.size == cardart.Large && 3*side <= r.H {
		height = 3
	}
	if side*height > r.H { // twelve seats, seen by a watcher
		b.list(r)
		return
	}

	feltWidth := 4*b.size.W + 4
	if b.size == cardart.Large {
		feltWidth += 8
	}
	sideWidth := min((r.W-feltWidth)/2-1, 36)
	whole := r.Middle(feltWidth+2*(sideWidth+1), max(side*(height+1), b.size.H+height+8))
	middle := whole.Inset(sideWidth+1, 0)
	if len(seats)%2 == 1 {
		top := middle.CutTop(height)
		if side*height <= middle.H {
			top = whole.CutTop(height)
		}
		b.seat(top, seats[side], b.c.Centre)
	}
	felt := middle.Middle(feltWidth, min(middle.H-1, b.size.H+5))
	b.felt(felt)

	if side*(height+1) <= felt.H+1 {
		whole.Y, whole.H = felt.Y, felt.H
	}
	step := min(whole.H/side, height+1)
	column := whole.Middle(whole.W, (side-1)*step+height)
	for i := range side {
		row := canvas.Rect{X: column.X, Y: column.Y + i*step, W: column.W, H: height}
		b.seat(row.CutLeft(sideWidth), seats[side-1-i], b.c.Right)
		b.seat(row.CutRight(sideWidth), seats[len(seats)-side+i], b.c.Left)
	}
}

func (b board) seat(r canvas.Rect, seat engine.Seat, write func(canvas.Rect, canvas.Line)) {
	held := b.Seats[seat].Cards
	write(r.CutTop(1), b.nameplate(seat, r.W))
	if r.H > 1 {
		write(r.CutTop(1), canvas.Info.Text(strings.Repeat("▌", held)))
	}
	count := canvas.Muted.Text(phrase.Plural(held, "card"))
	switch long, short := b.lastMove(seat); {
	case held == 0:
		write(r, long)
	case long == nil:
		write(r, count)
	default:
		count = count.Add(canvas.Muted, " · ")
		write(r, canvas.Fit(r.W, count.Join(long), count.Join(short)))
	}
}

// nameplate is a seat's title and name, as fully as they fit.
func (b board) nameplate(seat engine.Seat, width int) canvas.Line {
	s := b.Seats[seat]
	var mark, title, rank canvas.Line
	style := canvas.Strong
	if b.acts(seat) {
		mark, style = canvas.Accent.Text("▸ "), canvas.Accent
	}
	if s.Rank != engine.NoRank {
		title = titleStyle(s.Rank).Text(b.Rules.Title(s.Rank)).Add(canvas.Muted, " · ")
		rank = titleStyle(s.Rank).Text("#" + strconv.Itoa(int(s.Rank)+1) + " ")
	}
	name, tag := style.Text(s.Name), tagOf(s)
	if seat == b.You {
		tag = canvas.Muted.Text(" (you)")
	}
	if s.Away { // matters more than the title
		return canvas.Fit(width, slices.Concat(mark, title, name, tag), slices.Concat(mark, rank, name, tag))
	}
	return canvas.Fit(width, slices.Concat(mark, title, name, tag), slices.Concat(mark, title, name), slices.Concat(mark, rank, name))
}

func titleStyle(rank engine.Rank) canvas.Style {
	if rank == 0 {
		return canvas.Good
	}
	return canvas.Plain
}

func tagOf(s table.SeatView) canvas.Line {
	switch {
	case s.Bot:
		return canvas.Muted.Text(" (bot)")
	case s.Away:
		return canvas.Bad.Text(" (away)")
	}
	return nil
}

// acts reports whether the table is waiting for a seat.
func (b board) acts(seat engine.Seat) bool { return seat == b.Round.Turn || b.Round.Giving.Has(seat) }

// lastMove is what a seat last did in the trick on show, in two lengths.
func (b board) lastMove(seat engine.Seat) (long, short canvas.Line) {
	if place := slices.Index(b.Round.Finish, seat); place >= 0 {
		out := canvas.Good.Text("out " + phrase.Ordinal(place+1))
		return out.Add(canvas.Good, " · "+b.Rules.Title(engine.Rank(place))), canvas.Good.Text(phrase.Ordinal(place + 1))
	}
	if b.Round.Giving.Has(seat) {
		return canvas.Muted.Text("choosing"), canvas.Muted.Text("swap")
	}
	for _, step := range slices.Backward(b.Round.LastTrick()) {
		switch {
		case step.Skipped == seat:
			return canvas.Bad.Text("skipped"), canvas.Bad.Text("skip")
		case step.Seat != seat:
		case step.Play.IsPass():
			return canvas.Muted.Text("passed"), canvas.Muted.Text("pass")
		default:
			short = canvas.Plain.Text(cardart.Values(step.Cards))
			return canvas.Plain.Text(phrase.Verb(step) + " ").Join(short), short
		}
	}
	return nil, nil
}

// listHeight is the fewest rows in which list shows every seat and the pile.
func (b board) listHeight() int { return (len(b.others())+1)/2 + 1 }

// list is the ring for a small window: a line for each seat, then the pile.
func (b board) list(r canvas.Rect) {
	seats := b.others()
	rows := len(seats)
	if rows >= r.H {
		rows = (rows + 1) / 2
	}
	area := r.CutTop(rows)
	width := area.W
	if rows < len(seats) {
		width = area.W/2 - 1
	}
	for i, seat := range seats {
		row := canvas.Rect{X: area.X + i/rows*(area.W-width), Y: area.Y + i%rows, W: width, H: 1}
		_, move := b.lastMove(seat)
		b.c.Left(row.CutRight(width/5+2), move)
		b.c.Right(row.CutRight(4), canvas.Muted.Text(strconv.Itoa(b.Seats[seat].Cards)).Add(canvas.Info, "▮ "))
		b.c.Left(row, b.nameplate(seat, row.W-1))
	}
	b.smallPile(r)
}

// ownSeat is the line under your hand.
func (b board) ownSeat(r canvas.Rect) {
	plate := b.nameplate(b.You, r.W)
	full := plate
	if move, _ := b.lastMove(b.You); move != nil {
		full = plate.Add(canvas.Muted, " · ").Join(move)
	} else if swap := b.swapped(); swap != nil {
		full = plate.Add(canvas.Muted, " · ").Join(swap)
	}
	if b.compact() {
		b.c.Left(r, canvas.Fit(r.W, full, plate))
	} else {
		b.c.Centre(r, canvas.Fit(r.W, full, plate))
	}
}
