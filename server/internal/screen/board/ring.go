package board

import (
	"president/engine"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
	"president/table"
)

// others is every seat but your own, in turn order from your left. While seats follow who
// comes, the bots are left out until the deal shows which of them play.
func (b *board) others() []engine.Seat {
	seats := make([]engine.Seat, 0, len(b.Seats))
	for i := range b.Seats {
		seat := engine.Seat((int(b.You) + 1 + i) % len(b.Seats))
		if seat != b.You && (b.Phase != table.Gathering || !b.Options.AutoSeats || !b.Seats[seat].Bot) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// ringHeight is the fewest rows in which the seats go around the felt.
func (b *board) ringHeight() int {
	seats := len(b.Seats)
	if b.seated() {
		seats--
	}
	return max(seats/2*2, 2+b.size.H+2)
}

// listHeight is the rows that the seats take as a list.
func (b *board) listHeight() int {
	const longList = 5
	if rows := len(b.Seats) - 1; rows <= longList {
		return rows
	}
	return len(b.Seats) / 2
}

// table draws the other seats and the felt.
func (b *board) table(r canvas.Rect) {
	if seats := b.others(); b.compact || r.H < b.ringHeight() {
		b.list(r, seats)
	} else {
		b.ring(r, seats)
	}
}

// ring puts seats around the felt: up the left, across the top and down the right,
// which is clockwise from your own seat at the bottom.
func (b *board) ring(r canvas.Rect, seats []engine.Seat) {
	const leastFelt, mostFelt, leastSeat, mostSeat = 26, 64, 21, 30
	each, height := len(seats)/2, 3 // on either side
	if each*height > r.H || r.H < height+b.size.H+2 {
		height = 2
	}
	width := min(max(leastSeat, (r.W-leastFelt)/2-3), mostSeat, max(leastSeat+1, r.W/4))
	r = r.Middle(mostFelt+2*(width+1), r.H)
	felt := r.Inset(width+1, 0)
	if len(seats)%2 == 1 {
		b.seat(felt.CutTop(height).Middle(width, height), seats[each])
	}
	if felt.H > b.size.H+6 {
		felt.CutBottom(1)
	}
	b.felt(felt)

	if each*height <= felt.H {
		r.Y, r.H = felt.Y, felt.H
	}
	for i := range each {
		step := r.H / each
		row := canvas.Rect{X: r.X, Y: r.Y + r.H%each/2 + i*step, W: r.W, H: step}.Middle(r.W, height)
		b.seat(row.CutLeft(width), seats[each-1-i])
		b.seat(row.CutRight(width), seats[len(seats)-each+i])
	}
}

// list is the ring for a small window: a row for each seat, in as many columns as it takes, and then the felt.
func (b *board) list(r canvas.Rect, seats []engine.Seat) {
	r = r.Middle(ringWidth, r.H)
	columns := 1
	for len(seats) > columns*max(1, r.H-1) || columns == 1 && len(seats) > max(4, r.H-cardart.Tiny.H-2) {
		columns++
	}
	rows, width := ceilDiv(len(seats), columns), (r.W+1)/columns
	for i, seat := range seats {
		b.listed(canvas.Rect{X: r.X + i/rows*width, Y: r.Y + i%rows, W: width - 1, H: 1}, seat)
	}
	r.CutTop(rows)
	b.felt(r)
}
