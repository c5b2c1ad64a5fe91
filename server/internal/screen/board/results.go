package board

import (
	"fmt"

	"president/engine"
	"president/engine/message"
	"president/server/internal/screen/canvas"
)

// results shows the finishing order, and who sits where next and why. In a
// small window the notes give way to the standings.
func (b board) results(r canvas.Rect) {
	r = r.Middle(max(76, b.standingsWidth()), r.H)
	rows := b.standingRows()
	spare := r.H - rows - 2
	var notes []canvas.Line
	if b.Retry() == nil { // no round follows a try
		notes = b.notesWithin(r.W, spare)
	}
	spare -= len(notes)
	gap := 0
	if spare >= 6 {
		gap = 1
	}
	r = r.Middle(r.W, r.H-spare+min(spare, 3)+3*gap)

	b.c.Centre(r.CutTop(1), b.headline())
	if spare >= 1 {
		b.c.Centre(r.CutTop(1), b.closingMove())
	}
	r.CutTop(gap)
	standings := r.CutTop(rows)
	cramped := b.rated() && r.W < narrow // the names need the border's room
	if spare >= 3 && rows == len(b.Seats) && !cramped {
		standings.H += r.CutTop(2).H
		standings = standings.Middle(b.standingsWidth(), standings.H)
		b.c.Box(standings, canvas.Solid, canvas.Muted)
		standings = standings.Inset(2, 1)
	} else if b.rated() {
		standings = standings.Middle(b.standingsWidth(), standings.H)
	}
	if rows < len(b.Seats) {
		b.columns(standings, b.Round.Finish)
	} else {
		for place, seat := range b.Round.Finish {
			b.standing(standings.Row(place), engine.Rank(place), seat)
		}
	}
	r.CutTop(gap)
	for _, note := range notes {
		b.c.Centre(r.CutTop(1), note)
	}
	b.clock(r.CutBottom(1))
}

// headline gives the reader's place, unless it was a bot's.
func (b board) headline() canvas.Line {
	if outcome := b.Outcome(); !outcome.IsZero() {
		return b.Words.Say(canvas.Accent, outcome)
	}
	cast := b.cast
	if b.uncounted() || b.seated() && b.ratedLast(b.You) {
		cast.You = engine.NoSeat
	}
	return b.Words.Styled(cast.Finish(b.Rounds, b.Round.Finish, nil).Long)
}

// standingRows halves a long list in a small window, to leave room for the notes.
func (b board) standingRows() int {
	const longList = 8
	if b.compact() && len(b.Seats) > longList {
		return (len(b.Seats) + 1) / 2
	}
	return len(b.Seats)
}

// columns is the standings in two columns: place, name and points.
func (b board) columns(r canvas.Rect, seats []engine.Seat) {
	width := r.W/2 - 1
	for place, seat := range seats {
		row := canvas.Rect{X: r.X + place/r.H*(r.W-width), Y: r.Y + place%r.H, W: width, H: 1}
		b.c.Left(row.CutLeft(3), canvas.Muted.Text(fmt.Sprintf("%2d", place+1)))
		b.c.Right(row.CutRight(5), canvas.Plain.Text(fmt.Sprint(b.points(seat))).Add(canvas.Muted, b.Words.Key("felt.points-sign")))
		if change := b.change(seat); change != nil {
			b.c.Right(row.CutRight(change.Width()+1), change)
		}
		b.c.Left(row, b.signature(seat, row.W))
	}
}

// signature is a seat's name, and who plays it if that fits.
func (b board) signature(seat engine.Seat, width int) canvas.Line {
	name := canvas.Strong.Text(b.cast.Names[seat])
	if seat == b.You {
		name = canvas.Accent.Text(b.cast.Names[seat])
	}
	if how := b.cast.Demotion(b.Round, seat).Short; how != nil {
		name = canvas.Fit(width, name.Add(canvas.Plain, " ").Join(b.Words.Styled(how)), name)
	}
	full, least := b.tags(seat)
	return canvas.Fit(width, name.Join(full), name.Join(least), name)
}

// points is those of whoever played a seat's round out, even if they have left since.
func (b board) points(seat engine.Seat) int {
	for _, s := range b.Standings {
		if !s.Bot && s.Name == b.Seats[seat].Left {
			return s.Points
		}
	}
	return b.Seats[seat].Points
}

// titleWidth is the room for any title at the table, and a space.
func (b board) titleWidth() int {
	width := 12
	for rank := range engine.Rank(len(b.Seats)) {
		width = max(width, canvas.Width(b.Words.Text(b.Title(rank)))+1)
	}
	return width
}

// standingsWidth leaves room for the change of rank, if there were ranks.
func (b board) standingsWidth() int {
	width := 52
	if b.Round.Ranked {
		width = 72
	}
	if b.rated() {
		width += ratingWidth
	}
	return width
}

// closingMove leaves out who took the last trick, as it leads to nothing.
func (b board) closingMove() canvas.Line {
	step := b.Round.Steps[len(b.Round.Steps)-1]
	step.Taker = engine.NoSeat
	return b.Words.Styled(b.cast.Move(step).Long)
}

func (b board) standing(r canvas.Rect, rank engine.Rank, seat engine.Seat) {
	points := b.points(seat)
	b.rating(&r, seat)
	if r.W >= 60 {
		b.c.Left(r.CutRight(8+b.titleWidth()).Inset(1, 0), b.climb(b.Seats[seat].Rank, rank))
		r.CutRight(1)
	}
	b.c.Left(r.CutRight(3), b.pointsUnit(points))
	b.c.Right(r.CutRight(4), canvas.Plain.Text(fmt.Sprint(points, " ")))
	if earned := b.Rules.Points(rank); earned > 0 {
		gain := canvas.Good.Text(fmt.Sprintf("+%d", earned))
		b.c.Right(r.CutRight(gain.Width()), gain)
	}
	title := titleStyle(rank).Text(b.Words.Text(b.Title(rank)))
	if b.ratedLast(seat) {
		title = b.Words.Word(canvas.Bad, "felt.rated-last")
	}
	b.c.Left(r.CutLeft(3+b.titleWidth()), canvas.Muted.Text(fmt.Sprintf("%2d ", rank+1)).Join(title))
	b.c.Left(r, b.signature(seat, r.W-1))
}

// climb is how a seat's rank has changed.
func (b board) climb(from, to engine.Rank) canvas.Line {
	switch {
	case from == engine.NoRank:
		return nil
	case to < from:
		return b.Words.Say(canvas.Good, message.New("felt.climbed").With("title", b.Title(from)))
	case to > from:
		return b.Words.Stress(canvas.Muted, canvas.Bad, message.New("felt.fell").With("title", b.Title(from)))
	}
	return b.Words.Word(canvas.Muted, "felt.same-rank")
}

// pointsUnit follows a number of points, in a column of its own.
func (b board) pointsUnit(points int) canvas.Line {
	return b.Words.Say(canvas.Muted, message.New("felt.points-unit").Count(points))
}
