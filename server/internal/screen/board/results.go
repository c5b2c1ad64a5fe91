package board

import (
	"fmt"
	"slices"

	"president/engine"
	"president/server/internal/screen/canvas"
	"president/table"
)

// results shows the finishing order, and who sits where next and why. In a
// small window the notes give way to the standings.
func (b board) results(r canvas.Rect) {
	r = r.Middle(76, r.H)
	var notes []canvas.Line
	for _, note := range b.notes() {
		notes = append(notes, note.Balance(r.W)...)
	}
	spare := r.H - len(b.Seats) - 2
	notes = notes[:max(0, min(len(notes), spare))]
	spare -= len(notes)
	gap := 0
	if spare >= 6 {
		gap = 1
	}
	r = r.Middle(r.W, r.H-spare+min(spare, 3)+3*gap)

	b.c.Centre(r.CutTop(1), b.headline())
	if spare >= 1 {
		b.c.Centre(r.CutTop(1), b.narrate(b.Round.Steps[len(b.Round.Steps)-1]))
	}
	r.CutTop(gap)
	standings := r.CutTop(len(b.Seats))
	if spare >= 3 {
		standings.H += r.CutTop(2).H
		standings = standings.Middle(b.standingsWidth(), standings.H)
		b.c.Box(standings, canvas.Solid, canvas.Muted)
		standings = standings.Inset(2, 1)
	}
	for place, seat := range b.Round.Finish {
		b.standing(standings.Row(place), engine.Rank(place), seat)
	}
	r.CutTop(gap)
	for _, note := range notes {
		b.c.Centre(r.CutTop(1), note)
	}
	b.clock(r.CutBottom(1))
}

// standingsWidth leaves room for the change of rank, if there were ranks.
func (b board) standingsWidth() int {
	if b.Round.Ranked {
		return 72
	}
	return 52
}

func (b board) headline() canvas.Line {
	text := fmt.Sprintf("Round %d is over", b.Rounds)
	switch place := slices.Index(b.Round.Finish, b.You); {
	case b.Winner != engine.NoSeat:
		text = b.who(b.Winner) + " won the game"
	case place >= 0:
		text = "You finished " + ordinal(place+1) + ": " + b.Rules.Title(engine.Rank(place))
	}
	return canvas.Badge.Text(" " + text + " ")
}

func (b board) standing(r canvas.Rect, rank engine.Rank, seat engine.Seat) {
	s := b.Seats[seat]
	name := canvas.Strong.Text(s.Name)
	tagged := name.Join(tagOf(s))
	if seat == b.You {
		name = canvas.Accent.Text(s.Name)
		tagged = name.Add(canvas.Muted, " (you)")
	}
	if r.W >= 60 {
		b.c.Left(r.CutRight(20).Inset(1, 0), b.climb(s.Rank, rank))
		r.CutRight(1)
	}
	b.c.Left(r.CutRight(3), canvas.Muted.Text(noun(s.Points, "pt")))
	b.c.Right(r.CutRight(4), canvas.Plain.Text(fmt.Sprint(s.Points, " ")))
	if rank.Points() > 0 {
		b.c.Right(r.CutRight(2), canvas.Good.Text(fmt.Sprintf("+%d", rank.Points())))
	}
	b.c.Left(r.CutLeft(15), canvas.Muted.Text(fmt.Sprintf("%2d ", rank+1)).Add(titleStyle(rank), b.Rules.Title(rank)))
	b.c.Left(r, canvas.Fit(r.W, tagged, name))
}

// climb is how a seat's rank has changed.
func (b board) climb(from, to engine.Rank) canvas.Line {
	switch {
	case from == engine.NoRank:
		return nil
	case to < from:
		return canvas.Good.Text("↑ from " + b.Rules.Title(from))
	case to > from:
		return canvas.Bad.Text("↓").Add(canvas.Muted, " from "+b.Rules.Title(from))
	}
	return canvas.Muted.Text("  same rank")
}

// notes is what happens next, the most important first.
func (b board) notes() []canvas.Line {
	var notes []canvas.Line
	if b.seated() && b.Seats[b.You].Away {
		notes = append(notes, awayPrompt)
	}
	next := make([]string, len(b.Seats))
	for i, seat := range b.Seats {
		next[i] = seat.Name
	}
	for _, handover := range b.Handovers {
		next[handover.Seat] = handover.To.Name
		notes = append(notes, canvas.Info.Text(b.explain(handover)))
	}
	if !b.seated() && (b.Place == 0 || b.Place > len(b.Handovers)) {
		notes = append(notes, b.waiting())
	}
	if b.Winner != engine.NoSeat {
		return append(notes, canvas.Plain.Text("Next: a new game, without points or ranks."))
	}

	seating := canvas.Muted.Text("Next seating, by rank: ")
	for seat := range engine.Seat(len(b.Seats)) {
		if seat > 0 {
			seating = seating.Add(canvas.Muted, " → ")
		}
		seating = seating.Add(canvas.Plain, next[b.Round.Finish[b.Rules.RankAt(seat)]])
	}
	notes = append(notes, seating)
	for _, pair := range b.Rules.Pairs() {
		high, low := b.Rules.RankAt(pair.High), b.Rules.RankAt(pair.Low)
		notes = append(notes, canvas.Muted.Text(b.Rules.Title(high)+" and "+b.Rules.Title(low)+" swap "+plural(pair.Cards, "card")))
	}
	return notes
}

func (b board) explain(h table.Handover) string {
	old, takes := b.Seats[h.Seat].Name, h.To.Name+" takes the seat"
	switch h.Why {
	case table.CameLast:
		return old + " came last and joins the queue; " + takes
	case table.HoldRanOut:
		return old + " was away too long; " + takes
	default:
		return old + " (bot) gives way; " + takes
	}
}
