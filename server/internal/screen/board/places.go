package board

import (
	"fmt"
	"slices"
	"strconv"

	"president/engine"
	"president/engine/message"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
	"president/table"
)

// The columns of the results, from the left.
const (
	placeColumn = iota
	nameColumn
	titleColumn // or at a game's end, the chart of ranks
	gainColumn
	pointsColumn
	ratingColumn
	changeColumn
	columnCount
)

// sparedFirst is the order in which columns go when room is short.
var sparedFirst = [...]int{ratingColumn, gainColumn, titleColumn, changeColumn}

// A place is one row of the results.
type place struct {
	cells     [columnCount]canvas.Line
	shortName canvas.Line
}

func (b *board) newPlace(rank, points int, seat engine.Seat) (p place) {
	p.cells[placeColumn] = canvas.Muted.Text(strconv.Itoa(rank+1) + " ")
	if seat != engine.NoSeat && seat == b.You {
		p.cells[placeColumn] = canvas.Sign.Text(" " + strconv.Itoa(rank+1) + " ")
	}
	p.cells[pointsColumn] = canvas.Strong.Text(strconv.Itoa(points)).Add(canvas.Muted, " "+b.Words.Key("felt.points-unit"))
	if c := b.rating(seat); c.Rated {
		p.cells[ratingColumn], p.cells[changeColumn] = canvas.Muted.Text(strconv.Itoa(c.After)), phrase.Change(c.After-c.Before)
	}
	return p
}

// roundPlaces is the finishing order.
func (b *board) roundPlaces() []place {
	rows := make([]place, len(b.Round.Finish))
	for i, seat := range b.Round.Finish {
		rank, p, plate := engine.Rank(i), b.newPlace(i, b.points(seat), seat), b.plate(seat)
		p.cells[nameColumn], p.shortName = plate.name, plate.shortName
		if how := b.Memo.cast.Demotion(&b.Round, seat).Short; how != nil {
			p.cells[nameColumn] = plate.shortName.Join(b.Words.Styled(how))
			p.shortName = p.cells[nameColumn]
		}
		p.cells[titleColumn] = titleStyle(rank).Text(b.Words.Text(b.Title(rank)))
		if earned := b.Rules.Points(rank); earned > 0 && !b.Seats[seat].Unearned {
			p.cells[gainColumn] = canvas.Good.Text(fmt.Sprintf("+%d", earned))
		}
		if b.Daily != nil { // its score is the places
			p.cells[gainColumn], p.cells[pointsColumn] = nil, nil
		}
		rows[i] = p
	}
	return rows
}

// entrants is everyone who played in the game, the winner first.
func (b *board) entrants() []table.Standing {
	return slices.DeleteFunc(slices.Clone(b.Standings), func(s table.Standing) bool { return len(s.Places) == 0 && !s.Won })
}

// gamePlaces is the entrants, with their rank round by round.
func (b *board) gamePlaces(width int) []place {
	order := b.entrants()
	chart, rows := newRankChart(order, len(b.Seats), min(width/3, 24)), make([]place, len(order))
	for i, s := range order {
		rows[i] = b.newPlace(i, s.Points, engine.Seat(slices.Index(b.Memo.cast.Names, s.Name)))
		space := canvas.Plain.Text(" ") // as a seat's name has
		rows[i].cells[nameColumn], rows[i].shortName = space.Join(entrant(b.Words, s, b.Reader, width)), space.Add(canvas.Strong, s.Name)
		rows[i].cells[titleColumn] = chart.line(s.Places)
	}
	return rows
}

// rating is how the round moved a seat's rating.
func (b *board) rating(seat engine.Seat) table.RatingChange {
	if seat == engine.NoSeat || int(seat) >= len(b.Ratings) {
		return table.RatingChange{}
	}
	return b.Ratings[seat]
}

// points is those of whoever played a seat's round out, even if they have left since.
func (b *board) points(seat engine.Seat) int {
	for _, s := range b.Standings {
		if !s.Bot && s.Name == b.Seats[seat].Left {
			return s.Points
		}
	}
	return b.Seats[seat].Points
}

// measure is the width of each column, with a gap before those after the name, and their sum.
func measure(rows []place, gap int) (widths [columnCount]int, total int) {
	for column := range widths {
		for _, row := range rows {
			widths[column] = max(widths[column], row.cells[column].Width())
		}
		if widths[column] > 0 && column > nameColumn {
			widths[column] += gap
		}
		total += widths[column]
	}
	return widths, total
}

func (b *board) placesWidth(rows []place) int {
	_, total := measure(rows, 2)
	return total
}

// places draws the rows in r, side by side if they are too many.
func (b *board) places(r canvas.Rect, rows []place) {
	if r.H < 1 {
		return
	}
	if len(rows) > 2*r.H {
		more := message.New("felt.more-players").Count(len(rows) - 2*(r.H-1))
		b.c.Centre(r.CutBottom(1), b.Words.Say(canvas.Muted, more))
		rows = rows[:2*r.H]
	}
	if len(rows) > r.H {
		r.H = ceilDiv(len(rows), 2)
		b.places(r.CutLeft(r.W/2-1), rows[:r.H])
		r.CutLeft(2)
		rows = rows[r.H:]
	}

	gap := 2
	widths, total := measure(rows, gap)
	if total > r.W {
		for i := range rows {
			rows[i].cells[nameColumn] = rows[i].shortName
		}
		gap = 1
		widths, total = measure(rows, gap)
	}
	for _, column := range sparedFirst {
		if total > r.W {
			total, widths[column] = total-widths[column], 0
		}
	}
	widths[nameColumn] += r.W - total
	for i, row := range rows {
		line := r.Row(i)
		for column, cell := range row.cells {
			if at := line.CutLeft(max(0, widths[column])); column == nameColumn || column == titleColumn {
				at.CutLeft(gap * (column - nameColumn))
				b.c.Left(at, cell)
			} else {
				b.c.Right(at, cell)
			}
		}
	}
}
