package board

import (
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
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
		notes = append(notes, phrase.Styled(b.cast.Demotion(b.Round, seat).Long))
	}
	if readiness := narrate.Readiness(b.View); readiness.Long != nil {
		notes = append(notes, phrase.Fit(width, readiness))
	}
	for _, line := range narrate.Handovers(b.View) {
		notes = append(notes, phrase.Styled(line))
	}
	notes = append(notes, b.ratingNotes()...)
	if !b.seated() && (b.Place == 0 || b.Place > len(b.Handovers)) {
		notes = append(notes, b.ownStanding())
	}
	notes = append(notes, b.causeNotes()...)
	for _, line := range narrate.Next(b.View) {
		notes = append(notes, phrase.Styled(line))
	}
	return notes
}
