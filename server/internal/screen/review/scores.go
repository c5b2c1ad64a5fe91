package review

import (
	"fmt"
	"strings"

	"president/engine"
	"president/engine/message"
	"president/server/internal/screen/canvas"
)

// ToggleScores puts everyone's accuracy in place of the hands, until the reel moves.
func (r *Reel) ToggleScores() { r.scoring = !r.scoring }

// scores is a row for each player in the order of the finish: accuracy and marks.
func (s scene) scores(r canvas.Rect) {
	end := s.moments[s.last()].round
	seats, pitch := len(s.hands), 1
	if r.H > 2*seats {
		pitch = 2
	}
	r = r.Middle(min(r.W-2, 64), seats*pitch+1)
	if r.H > seats {
		s.c.Centre(r.CutTop(pitch), s.Words.Word(canvas.Strong, "reel.accuracy"))
	}
	marksWidth := 1 + max(s.Words.Say(canvas.Muted, marksOf(0)).Width(), s.Words.Say(canvas.Muted, marksOf(10)).Width())
	for seat := range engine.Seat(seats) {
		place := end.Place(seat)
		row, style := r.Row(int(place)*pitch), canvas.Plain
		if seat == s.subject {
			style = canvas.Strong
		}
		s.c.Right(row.CutLeft(4), canvas.Muted.Text(s.Words.Text(message.Just(message.Ordinal(place+1)))))
		row.CutLeft(1)
		s.c.Left(row.CutLeft(r.W/4+1), style.Text(s.record.Players[seat]))
		row.CutLeft(1)
		percent, known := s.accuracy(seat)
		switch {
		case s.waiting(seat) > 0:
			s.c.Left(row, s.Words.Word(canvas.Muted, "reel.not-judged"))
		case !known:
			s.c.Left(row, s.Words.Word(canvas.Muted, "reel.no-stake"))
		default:
			s.c.Left(row.CutLeft(5), canvas.Strong.Text(fmt.Sprintf("%3d%%", percent)))
			s.c.Right(row.CutRight(marksWidth), s.Words.Say(canvas.Muted, marksOf(s.marks(seat))))
			s.c.Fill(row, canvas.Muted, "─")
			s.c.Left(row, canvas.Info.Text(strings.Repeat("━", row.W*percent/100)))
		}
	}
}

func marksOf(n int) message.Message { return message.New("reel.marks").Count(n).If(n == 0, "none") }
