package board

import (
	"fmt"
	"slices"

	"president/engine"
	"president/engine/message"
	"president/server/internal/screen/canvas"
	"president/table"
)

var crown = []string{
	`★    ★    ★`,
	`│\  / \  /│`,
	`│ \/   \/ │`,
	`╰─────────╯`,
}

// finalOrder is everyone who played in the game, the winner first.
func (b board) finalOrder() []table.Standing {
	return slices.DeleteFunc(slices.Clone(b.Standings), func(s table.Standing) bool { return len(s.Places) == 0 && !s.Won })
}

// winner ends a game: who won, the final order, and each player's rank round by round.
// When room is short the crown goes first, then the notes, then the last of the order.
func (b board) winner(r canvas.Rect) {
	r = r.Middle(76, r.H)
	order := b.finalOrder()
	foot := 1 // for the clock
	if b.AwaitsHost {
		foot = len(b.awaited().Balance(r.W))
	}
	rows := max(0, min(len(order), r.H-1-foot))
	spare := r.H - 1 - rows - foot
	notes := b.notesWithin(r.W, spare)
	spare -= len(notes)
	take := func(rows int) int {
		if rows > spare {
			return 0
		}
		spare -= rows
		return rows
	}
	heading, art, gap := take(1), take(len(crown)), take(2)/2
	r = r.Middle(r.W, r.H-spare)

	for _, line := range crown[:art] {
		b.c.Centre(r.CutTop(1), canvas.Accent.Text(line))
	}
	b.c.Centre(r.CutTop(1), b.Words.Fit(r.W, b.Words.Champion(b.View, b.Reader)))
	r.CutTop(gap)
	b.scores(r.CutTop(heading), r.CutTop(rows), order)
	r.CutTop(gap)
	for _, note := range notes {
		b.c.Centre(r.CutTop(1), note)
	}
	if b.AwaitsHost {
		b.paragraph(r, b.awaited())
	} else {
		b.clock(r.CutBottom(1))
	}
}

// scores draws as much of the final order as fits in r, with a heading over the chart.
func (b board) scores(heading, r canvas.Rect, order []table.Standing) {
	const placeWidth, pointsWidth, leastNames, mostNames = 3, 9, 12, 26
	label := b.Words.Word(canvas.Muted, "felt.rank-by-round")
	names, fixed := 0, placeWidth+pointsWidth
	for _, s := range order {
		names = max(names, entrant(b.Words, s, b.Reader, mostNames).Width())
	}
	switch {
	case !b.rated():
	case b.compact():
		fixed += changeWidth
	default:
		fixed += ratingWidth
	}
	room := r.W - fixed - names
	if b.compact() {
		room = max(room, r.W-fixed-leastNames)
	}
	chart := newRankChart(order, len(b.Seats), room)
	names = min(names, r.W-fixed-chart.width())
	width := fixed + names + max(chart.width(), label.Width())
	if !b.compact() && b.rated() {
		width = max(width, narrow)
	}
	r = r.Middle(width, r.H)
	heading.X = min(r.X+placeWidth+names+pointsWidth, r.Right()-label.Width())
	b.c.Left(heading, label)

	if len(order) > r.H && r.H > 0 {
		b.c.Centre(r.CutBottom(1), b.Words.Say(canvas.Muted, message.New("felt.more-players").Count(len(order)-r.H).Text("key", "g")))
	}
	for place, s := range order[:min(len(order), r.H)] {
		row := r.Row(place)
		if seat := slices.Index(b.cast.Names, s.Name); seat >= 0 {
			b.rating(&row, engine.Seat(seat))
		}
		b.c.Left(row.CutLeft(placeWidth), canvas.Muted.Text(fmt.Sprintf("%2d", place+1)))
		b.c.Left(row.CutLeft(names), entrant(b.Words, s, b.Reader, names))
		b.c.Left(row.CutLeft(pointsWidth), canvas.Strong.Text(fmt.Sprintf("%4d ", s.Points)).Join(b.pointsUnit(s.Points)))
		b.c.Left(row, chart.line(s.Places))
	}
}
