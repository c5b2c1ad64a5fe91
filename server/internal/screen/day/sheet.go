// Package day draws what follows a daily deal: the result, the boards, and where each
// round parted from a rival's. It keeps no state and reads no keys.
package day

import (
	"strconv"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
)

// Sheet is a finished daily deal, as its player sees it.
type Sheet struct {
	Boards
	Result  lobby.DailyResult
	Rounds  []Round
	Chosen  int
	Rival   string // with no name, the expert
	Problem string // takes the place of the words on the chosen round
}

// The boards are beside the rounds in a window of besideWidth.
const besideWidth, boardsGap = 72, 4

// Draw paints the sheet in r, and returns the row of each round.
func (s Sheet) Draw(c *canvas.Canvas, r canvas.Rect) []canvas.Rect {
	gap := min(1, r.H/15)
	s.headline(c, r.CutTop(1+2*min(1, r.H/23)))
	share := s.Words.StressToFit(r.W, canvas.Muted, canvas.Muted, narrate.Share(s.Result))
	for _, line := range share.Balance(r.W) {
		c.Centre(r.CutTop(1), line)
	}
	r.CutTop(gap)
	if r.W >= besideWidth {
		side := r.CutRight(r.W * 5 / 12)
		r.CutRight(boardsGap)
		for i, line := range s.brief(side.W, side.H) {
			c.Left(side.Row(i), line)
		}
	}
	rows := s.rounds(c, r.CutTop(1+len(s.Rounds)))
	r.CutTop(min(gap, r.H/10))
	s.parting(c, r)
	return rows
}

// headline is gold for a result that beats par.
func (s Sheet) headline(c *canvas.Canvas, r canvas.Rect) {
	cloth, total := canvas.Felt, s.Result.Places.Total()
	if total < s.Result.Par.Total() {
		cloth = canvas.Gold
	}
	words := message.New("day.result").Int("total", total).With("against", narrate.AgainstPar(s.Result.Places, s.Result.Par))
	c.Fill(r, cloth, " ")
	c.Centre(r.Row(r.H/2), cloth.Text(s.Words.Text(words)))
}

func (s Sheet) rivalName() string {
	if s.Rival == "" {
		return s.Words.Key("day.expert")
	}
	return s.Rival
}

func (s Sheet) rounds(c *canvas.Canvas, r canvas.Rect) (rows []canvas.Rect) {
	columns := func(area canvas.Rect, chosen bool, round, own, other canvas.Line) {
		row := c.ListRow(&area, chosen)
		area.CutRight(1)
		row.Right(area.CutRight(10), other.Cut(9))
		row.Right(area.CutRight(5), own)
		row.Left(area, round)
	}
	columns(r.CutTop(1), false, s.Words.Word(canvas.Muted, "heading.round"), s.Words.Word(canvas.Muted, "day.you"), canvas.Muted.Text(s.rivalName()))
	for i, round := range s.Rounds {
		own, other := round.Places()
		rules, style := round.Own.Rules, canvas.Strong
		if own < other {
			style = canvas.Good
		} else if own > other {
			style = canvas.Bad
		}
		rank := message.New("day.as").With("title", rules.Title(rules.Ranks()[round.Seat]))
		name := canvas.Strong.Text(strconv.Itoa(i+1) + " ").Join(s.Words.Say(canvas.Plain, rank))
		columns(r.Row(i), i == s.Chosen, name, s.place(style, own), s.place(canvas.Plain, other))
		rows = append(rows, r.Row(i))
	}
	return rows
}

func (s Sheet) place(style canvas.Style, place int) canvas.Line {
	return s.Words.Say(style, message.Just(message.Ordinal(place)))
}
