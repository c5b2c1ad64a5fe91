package board

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"president/engine"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
)

var crown = []string{
	`★    ★    ★`,
	`│\  / \  /│`,
	`│ \/   \/ │`,
	`╰─────────╯`,
}

// byPoints is the final standings of a game, the winner first.
func (b board) byPoints() []engine.Seat {
	seats := slices.Clone(b.Round.Finish)
	seats = slices.DeleteFunc(seats, func(seat engine.Seat) bool { return seat == b.Winner })
	slices.SortStableFunc(seats, func(x, y engine.Seat) int { return cmp.Compare(b.Seats[y].Points, b.Seats[x].Points) })
	return slices.Insert(seats, 0, b.Winner)
}

// winner ends a game to a target: who won, and everyone's points.
func (b board) winner(r canvas.Rect) {
	width := 48
	if b.rated() {
		width += ratingWidth
	}
	r = r.Middle(76, r.H)
	rows := b.standingRows()
	spare := r.H - rows - 2
	notes := b.notesWithin(r.W, spare)
	spare -= len(notes)
	var art []string
	if spare >= len(crown) {
		art = crown
	}
	gap := min(1, max(0, spare-len(art))/2)
	r = r.Middle(r.W, r.H-spare+len(art)+2*gap)

	for _, line := range art {
		b.c.Centre(r.CutTop(1), canvas.Accent.Text(line))
	}
	b.c.Centre(r.CutTop(1), phrase.Fit(r.W, b.cast.Win(b.Winner, b.Seats[b.Winner].Points)))
	r.CutTop(gap)
	if standings := r.CutTop(rows); rows < len(b.Seats) {
		b.columns(standings, b.byPoints())
	} else {
		for place, seat := range b.byPoints() {
			b.score(standings.Middle(width, rows).Row(place), place, seat)
		}
	}
	r.CutTop(gap)
	for _, note := range notes {
		b.c.Centre(r.CutTop(1), note)
	}
	b.clock(r.CutBottom(1))
}

// score is a seat's points, and a bar of how near they came to the winner's.
func (b board) score(r canvas.Rect, place int, seat engine.Seat) {
	points, style := b.Seats[seat].Points, canvas.Info
	if seat == b.Winner {
		style = canvas.Accent
	}
	b.rating(&r, seat)
	bar := r.CutRight(r.W / 3)
	b.c.Left(bar, style.Text(strings.Repeat("━", min(bar.W, bar.W*points/b.Seats[b.Winner].Points))))
	b.c.Right(r.CutRight(5), canvas.Strong.Text(fmt.Sprint(points, " ")))
	b.c.Left(r.CutLeft(3), canvas.Muted.Text(fmt.Sprintf("%2d", place+1)))
	b.c.Left(r, b.signature(seat, r.W))
}
