package day

import (
	"slices"

	"president/engine"
	"president/engine/bot"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
)

// Round is a comparison, with what the player saw where it parted.
type Round struct {
	lobby.Comparison
	hand, pile engine.Cards
}

// Rounds winds each round back to where a try of it would start.
func Rounds(compared []lobby.Comparison) ([]Round, error) {
	rounds := make([]Round, len(compared))
	for i, c := range compared {
		try, err := c.From.Practice("", bot.Regular)
		if err != nil {
			return nil, err
		}
		start, err := try.Exercises[0].Start.Restore()
		if err != nil {
			return nil, err
		}
		view := start.View(c.Seat)
		rounds[i] = Round{Comparison: c, hand: view.Hand}
		for _, step := range view.Steps {
			if view.Trick.Open() && !step.Play.IsPass() {
				rounds[i].pile = step.Cards
			}
		}
	}
	return rounds, nil
}

// Behind reports whether the player finished after their rival.
func (r Round) Behind() bool {
	own, other := r.Places()
	return own > other
}

// parting tells of the chosen round in words, and as far as there is room in cards.
func (s Sheet) parting(c *canvas.Canvas, r canvas.Rect) {
	round := s.Rounds[s.Chosen]
	words := s.Words.Say(canvas.Plain, narrate.Parting(round.Comparison, s.Rival))
	if s.Problem != "" {
		words = canvas.Bad.Text(s.Problem)
	}
	lines := words.Wrap(r.W)
	text := r.CutTop(max(2, len(lines)))
	for i, line := range canvas.Within(text.H, lines) {
		c.Left(text.Row(i), line)
	}
	if round.Parted && r.H > cardart.Tiny.H {
		size := cardart.Tiny
		if r.H > cardart.Small.H+1 {
			size = cardart.Small
		}
		r.CutTop(min(1, max(0, r.H-size.H-3)))
		s.choices(c, r.CutTop(size.H+1), size, round)
	}
	s.hand(c, r, round.hand)
}

// choices is what was to beat, and what each of the two chose.
func (s Sheet) choices(c *canvas.Canvas, r canvas.Rect, size cardart.Size, round Round) {
	width := r.W / 3
	column := func(heading string, cards engine.Cards, none canvas.Line) {
		area := r.CutLeft(width)
		area.CutRight(1)
		c.Centre(area.CutTop(1), canvas.Muted.Text(heading))
		if s.Words.Faces.Row(c, area, size, cards, nil); len(cards) == 0 {
			c.Centre(area.Middle(area.W, 1), none)
		}
	}
	if round.Gift {
		width = r.W / 2
	} else {
		column(s.Words.Key("day.to-beat"), round.pile, s.Words.Word(canvas.Muted, "day.your-lead"))
	}
	pass := s.Words.Word(canvas.Strong, "keys.pass")
	column(s.Words.Key("day.you"), slices.Concat(round.Yours.Cards, round.Yours.With()), pass)
	column(s.rivalName(), slices.Concat(round.Theirs.Cards, round.Theirs.With()), pass)
}

func (s Sheet) hand(c *canvas.Canvas, r canvas.Rect, hand engine.Cards) {
	label, faces := s.Words.Word(canvas.Muted, "day.hand"), s.Words.Faces
	if r.H > cardart.Tiny.H {
		size := cardart.Tiny
		if r.H > cardart.Small.H {
			size = cardart.Small
		}
		c.Centre(r.CutTop(1), label)
		faces.Row(c, r.CutTop(size.H), size, hand, nil)
		return
	}
	label = label.Add(canvas.Plain, "  ")
	c.Left(r.CutBottom(1), label.Join(faces.Strip(faces.SpellingFor(r.W-label.Width(), []engine.Cards{hand}), hand, nil)))
}
