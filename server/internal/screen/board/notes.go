package board

import (
	"strings"

	"president/engine"
	"president/server/internal/screen/canvas"
	"president/table"
	"president/table/narrate/english"
)

// notesWithin wraps the notes, and leaves out whole any that have no room.
func (b board) notesWithin(width, rows int) []canvas.Line {
	var lines []canvas.Line
	for _, note := range b.notes() {
		if wrapped := note.Balance(width); len(lines)+len(wrapped) <= rows {
			lines = append(lines, wrapped...)
		}
	}
	return lines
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
	}
	notes = append(notes, b.handovers()...)
	notes = append(notes, b.ratingNotes()...)
	if !b.seated() && (b.Place == 0 || b.Place > len(b.Handovers)) {
		notes = append(notes, b.waiting())
	}
	if b.Winner != engine.NoSeat {
		return append(notes, canvas.Plain.Text("Next: a new game, without points or ranks."))
	}

	if b.Rules.Target > 0 {
		notes = append(notes, canvas.Plain.Text("The game goes to "+english.Plural(b.Rules.Target, "point")))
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
		notes = append(notes, canvas.Muted.Text(b.Rules.Title(high)+" and "+b.Rules.Title(low)+" swap "+english.Plural(pair.Cards, "card")))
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

// handovers says who takes a seat: each with the reason, or many in one sentence.
func (b board) handovers() []canvas.Line {
	const few = 2
	var notes []canvas.Line
	var names []string
	for _, handover := range b.Handovers {
		notes, names = append(notes, canvas.Info.Text(b.explain(handover))), append(names, handover.To.Name)
	}
	if len(notes) <= few {
		return notes
	}
	return []canvas.Line{canvas.Info.Text("Taking seats: " + strings.Join(names, ", "))}
}
