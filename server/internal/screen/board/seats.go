package board

import (
	"slices"
	"strconv"
	"strings"

	"president/engine"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
)

// others is every seat but your own, in turn order from your left.
func (b board) others() []engine.Seat {
	seats := make([]engine.Seat, 0, len(b.Seats))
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
	each := len(seats) / 2 // on either side
	height := 2
	if b.size == cardart.Large && 3*each <= r.H {
		height = 3
	}
	if each*height > r.H { // twelve seats, seen by a watcher
		b.list(r)
		return
	}

	feltWidth := b.feltWidth()
	sideWidth := min((r.W-feltWidth)/2-1, 36)
	whole := r.Middle(feltWidth+2*(sideWidth+1), max(each*(height+1), b.size.H+height+8))
	middle := whole.Inset(sideWidth+1, 0)
	if len(seats)%2 == 1 {
		top := middle.CutTop(height)
		if each*height <= middle.H {
			top = whole.CutTop(height)
		}
		b.seat(top, seats[each], across)
	}
	felt := middle.Middle(feltWidth, min(max(middle.H-1, b.size.H+3), b.size.H+5))
	b.felt(felt)

	if each*(height+1) <= felt.H+1 {
		whole.Y, whole.H = felt.Y, felt.H
	}
	step := min(whole.H/each, height+1)
	column := whole.Middle(whole.W, (each-1)*step+height)
	for i := range each {
		row := canvas.Rect{X: column.X, Y: column.Y + i*step, W: column.W, H: height}
		b.seat(row.CutLeft(sideWidth), seats[each-1-i], onLeft)
		b.seat(row.CutRight(sideWidth), seats[len(seats)-each+i], onRight)
	}
}

// A side is where a seat is, seen from the felt. Its text is set against the felt,
// and its turn is marked on the outside, so that the mark moves no name.
type side struct {
	align         func(*canvas.Canvas, canvas.Rect, canvas.Line)
	before, after string
}

var (
	onLeft  = side{(*canvas.Canvas).Right, "▸ ", ""}
	onRight = side{(*canvas.Canvas).Left, "", " ◂"}
	across  = side{(*canvas.Canvas).Centre, "▸ ", " ◂"}
	inList  = side{(*canvas.Canvas).Left, "▸ ", ""}
)

func (b board) seat(r canvas.Rect, seat engine.Seat, at side) {
	write := func(r canvas.Rect, line canvas.Line) { at.align(b.c, r, line) }
	held := b.Seats[seat].Cards
	write(r.CutTop(1), b.nameplate(seat, at, r.W))
	if r.H > 1 {
		write(r.CutTop(1), canvas.Info.Text(strings.Repeat("▌", held)))
	}
	count := canvas.Muted.Text(b.Words.Counted("count.cards", held))
	switch long, short := b.lastMove(seat); {
	case held == 0:
		write(r, long)
	case long == nil:
		write(r, count)
	default:
		count = count.Add(canvas.Muted, " · ")
		if count.Width()+long.Width() > r.W {
			long = short
		}
		write(r, count.Join(long))
	}
}

// nameplate is a seat's title, name and rating, as fully as they fit.
func (b board) nameplate(seat engine.Seat, at side, width int) canvas.Line {
	kept := &b.Memo.plates[seat]
	if kept.line == nil || kept.width != width || kept.before != at.before || kept.after != at.after {
		*kept = plate{b.wordNameplate(seat, at, width), width, at.before, at.after}
	}
	return kept.line
}

func (b board) wordNameplate(seat engine.Seat, at side, width int) canvas.Line {
	s := b.Seats[seat]
	name := canvas.Strong.Text(b.cast.Names[seat])
	tag, least := b.tags(seat)
	var before, after, title, rank canvas.Line
	if b.acts(seat) {
		before, name, after = canvas.Accent.Text(at.before), canvas.Accent.Text(s.Name), canvas.Accent.Text(at.after)
	}
	if s.Rank != engine.NoRank {
		title = titleStyle(s.Rank).Text(b.Words.Text(b.Title(s.Rank))).Add(canvas.Muted, " · ")
		rank = titleStyle(s.Rank).Text("#" + strconv.Itoa(int(s.Rank)+1) + " ")
	}
	// A rating leaves room for the mark of a turn, so that it does not come and go with it.
	rating, unmarked := b.seatRating(seat), width-name.Width()-canvas.Width(at.before+at.after)
	switch room := width - before.Width() - name.Width() - after.Width(); {
	case rating != nil && title.Width()+rating.Width()+tag.Width() <= unmarked:
		name = name.Join(rating)
	case rating != nil && !s.Bot && title.Width()+rating.Width()+least.Width() <= unmarked:
		name, tag = name.Join(rating), least
	case title.Width()+tag.Width() <= room:
	case title.Width()+least.Width() <= room:
		tag = least
	default:
		title, tag = rank, least
	}
	return slices.Concat(before, title, name, tag, after)
}

func titleStyle(rank engine.Rank) canvas.Style {
	if rank == 0 {
		return canvas.Good
	}
	return canvas.Plain
}

// acts reports whether the table is waiting for a seat.
func (b board) acts(seat engine.Seat) bool { return seat == b.Round.Turn || b.Round.Giving.Has(seat) }

// lastMove is what a seat last did in the trick on show, in two lengths.
func (b board) lastMove(seat engine.Seat) (long, short canvas.Line) {
	if b.Round.Giving.Has(seat) {
		return b.Words.Word(canvas.Muted, "felt.choosing"), b.Words.Word(canvas.Muted, "felt.swap")
	}
	move := &b.Memo.moves[seat]
	if !move.known {
		words := b.cast.LastMove(seat, b.Round.LastTrick(), b.Round)
		move.long, move.short, move.known = b.Words.Styled(words.Long), b.Words.Styled(words.Short), true
	}
	return move.long, move.short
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
		b.c.Left(row, b.nameplate(seat, inList, row.W-1))
	}
	b.smallPile(r)
}

// ownSeat is the line under your hand.
func (b board) ownSeat(r canvas.Rect) {
	did, _ := b.lastMove(b.You)
	if did == nil {
		did = b.swapped()
	}
	at, joint := across, canvas.Muted.Text(" · ")
	if b.compact() {
		at = inList
	} else if b.acts(b.You) {
		joint = canvas.Plain.Text(" ") // the mark of your turn stands in for the dot
	}
	plate := b.nameplate(b.You, at, r.W)
	full := plate
	if did != nil {
		full = slices.Concat(plate, joint, did)
	}
	if !b.compact() {
		r.CutLeft(min((r.W-plate.Width())/2, max(0, r.W-full.Width()))) // the name holds the middle if it can
	}
	b.c.Left(r, canvas.Fit(r.W, full, plate))
}
