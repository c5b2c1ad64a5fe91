package board

import (
	"president/server/internal/screen/canvas"
)

// notesWithin wraps the notes, and leaves out whole any that have no room.
func (b board) notesWithin(width, rows int) []canvas.Line {
	var lines []canvas.Line
	for _, note := range b.notes(width) {
		if wrapped := note.Balance(width); len(lines)+len(wrapped) <= rows {
			lines = append(lines, wrapped...)
		}
	}
	return lines
}

// notes is what happens next, the most important first.
func (b board) notes(width int) []canvas.Line {
	var notes []canvas.Line
	if b.away() || b.hasPlan() || b.uncounted() {
		notes = append(notes, b.ownStanding())
	}
	for _, seat := range b.Round.Demoted {
		notes = append(notes, b.Words.Styled(b.cast.Demotion(b.Round, seat).Long))
	}
	if readiness := b.Words.Readiness(b.View); readiness.Long != nil {
		notes = append(notes, b.Words.Fit(width, readiness))
	}
	for _, line := range b.Words.Handovers(b.View) {
		notes = append(notes, b.Words.Styled(line))
	}
	notes = append(notes, b.ratingNotes()...)
	if !b.seated() && (b.Place == 0 || b.Place > len(b.Handovers)) {
		notes = append(notes, b.ownStanding())
	}
	notes = append(notes, b.causeNotes()...)
	for _, line := range b.Words.Next(b.View) {
		notes = append(notes, b.Words.Styled(line))
	}
	return notes
}
