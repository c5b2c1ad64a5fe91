package tournament

import (
	"strconv"

	"president/engine/message"
	"president/server/internal/narrate"
	felt "president/server/internal/screen/board"
	"president/server/internal/screen/canvas"
)

// steps is the podium from the left: which place stands there, and on what.
var steps = [...]struct {
	place int
	style canvas.Style
}{{1, canvas.GreyFelt}, {0, canvas.Gold}, {2, canvas.RedFelt}}

// podium is the winner in gold, the first three on their steps, and the others under them.
func (b *board) podium(r canvas.Rect) {
	won := narrate.TournamentStage(b.TournamentBoard, b.Reader)
	if b.Winner == "" {
		lines := b.Words.Say(canvas.Strong, won).Balance(r.W)
		write(b.c.Centre, r.Middle(r.W, len(lines)), lines)
		return
	}
	banner := b.filled(canvas.Gold, won).Balance(r.W)
	if b.roomy {
		banner = []canvas.Line{nil, banner[0], nil}
	}
	band := r.CutTop(len(banner))
	b.c.Fill(band, canvas.Gold, " ")
	write(b.c.Centre, band, banner)

	rise, stage := 1, min(r.H, max(6, min(11, r.H-4)))
	if b.roomy {
		stage = max(22, r.H-2-min(r.H/3, len(b.Standings)/4))
		rise = (stage - 14) / 3
	}
	if len(b.Standings) <= len(steps) {
		r = r.Middle(r.W, stage)
	}
	top := r.CutTop(stage)
	top = top.Middle(max(66, top.W-12), top.H)
	width := top.W / len(steps)
	for _, step := range steps {
		if area := top.CutLeft(width); step.place < len(b.Standings) {
			b.step(area, step.place, step.style, rise)
		}
	}
	if len(b.Standings) > len(steps) {
		r.CutTop(min(1, r.H/3))
		b.standings(r, len(steps))
	}
}

// step is one of the first three, on a block that is higher by rise for each better place.
func (b *board) step(r canvas.Rect, place int, style canvas.Style, rise int) {
	s := b.Standings[place]
	score := message.New("count.points").Count(s.Points)
	if s.Finalist {
		score = message.New("tournament-board.in-final").Count(s.FinalPoints)
	}
	name, face := []canvas.Line{canvas.Strong.Text(s.Name)}, []canvas.Line{b.filled(style, message.Just(message.Ordinal(place+1)))}
	if b.roomy {
		name, face = b.large(canvas.Strong, s.Name, r.W), append([]canvas.Line{nil}, b.large(style, strconv.Itoa(place+1), r.W)...)
	}
	face = append(face, b.filled(style, score))
	block := r.CutBottom(len(face) + (len(steps)-1-place)*rise + rise/2)
	b.c.Fill(block, style, " ")
	write(b.c.Centre, block, face)
	write(b.c.Centre, r.CutBottom(len(name)), name)
	if place == 0 && r.H >= len(felt.Crown) {
		crown := r.CutBottom(len(felt.Crown))
		for i, line := range felt.Crown {
			b.c.Centre(crown.Row(i), canvas.Rim.Text(line))
		}
	}
}
