package review

import (
	"president/engine"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
)

// scene is one moment being drawn.
type scene struct {
	*Reel
	moment
	c    *canvas.Canvas
	cast narrate.Cast
}

// Draw paints the moment that the reel is at. A problem takes the place of the
// expert's word.
func (r *Reel) Draw(c *canvas.Canvas, area canvas.Rect, reader, problem string) {
	s := scene{r, r.moments[r.at], c, r.castFor(reader)}
	seats := len(s.hands)
	area = area.Middle(110, seats*(cardart.Small.H+1)+6)

	rows := 1 // for the story, and again for the comment
	if area.W < 70 && area.H >= seats+6 {
		rows = 2
	}
	if area.H >= seats+2*rows+2 {
		s.timeline(area.CutBottom(2))
	}
	story, comment := s.caption(area.W, rows)
	if problem != "" {
		comment = canvas.Bad.Text(problem)
	}
	s.tell(area.CutBottom(2*rows), rows, story, comment)
	if area.H%seats > 0 {
		area.CutBottom(1)
	}
	if s.scoring || s.at == s.last() {
		s.scores(area)
	} else {
		s.seats(area)
	}
}

// tell centres lines in r, each on no more than so many rows.
func (s scene) tell(r canvas.Rect, rows int, lines ...canvas.Line) {
	var text []canvas.Line
	for _, line := range lines {
		text = append(text, canvas.Within(rows, line.Balance(r.W))...)
	}
	if len(text) < r.H {
		r.CutTop(1) // clear of the hands
	}
	for i, line := range text {
		s.c.Centre(r.Row(i), line)
	}
}

// timeline is the whole round as a bar, which fills as the expert works, under
// a row of marks: the subject's, and more faintly the others'.
func (s scene) timeline(r canvas.Rect) {
	r = r.Middle(r.W-2, r.H)
	column := func(at int) int { return r.X + at*(r.W-1)/s.last() }
	bar := r.Row(1)
	s.c.Fill(bar, canvas.Muted, "─")
	if moves := len(s.record.Moves); !s.Judged() {
		bar.W = r.W * (moves - s.waiting(engine.NoSeat)) / moves
	}
	s.c.Fill(bar, canvas.Info, "━")
	for at, m := range s.moments {
		if m.marked() {
			s.c.Put(column(at), r.Y, canvas.Muted, "▾")
		}
	}
	for at, m := range s.moments { // afterwards, since moves may share a column
		if s.ownMark(m) {
			s.c.Put(column(at), r.Y, canvas.Bad, "!")
		}
	}
	s.c.Put(column(s.at), bar.Y, canvas.Strong, "●")
}
