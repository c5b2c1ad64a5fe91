package tournament

import (
	"slices"
	"strconv"
	"strings"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
)

// columnWidth is the least that a row of the standings takes: a place, most of a name, and points.
const columnWidth = 21

// largePages is the most pages that are worth waiting through, for the sake of large letters.
const largePages = 3

func (b *board) styleOf(s lobby.TournamentStanding) canvas.Style {
	switch {
	case s.Name == b.Reader:
		return canvas.Info
	case s.Gone, s.Directs:
		return canvas.Muted
	}
	return canvas.Plain
}

func (b *board) name(s lobby.TournamentStanding) canvas.Line {
	name := b.styleOf(s).Text(s.Name)
	switch {
	case b.Stage == lobby.OverStage:
	case s.Gone:
		return name.Join(b.Words.Tag(canvas.Muted, "felt.tag-gone"))
	case s.Directs:
		return name.Join(b.Words.Tag(canvas.Muted, "felt.tag-sits-out"))
	case s.Ready && b.Stage == lobby.BreakStage:
		return name.Add(canvas.Good, " ✓")
	}
	return name
}

// standings draws the rows from one on: in large letters if a few pages hold them so, and else in columns.
func (b *board) standings(r canvas.Rect, first int) {
	rows := b.Standings[first:]
	if r.H < 1 || len(rows) == 0 {
		return
	}
	columns, height := min(ceilDiv(len(rows), r.H), max(1, (r.W+2)/columnWidth)), 1
	if first > 0 { // the podium leaves a strip that is wide and low
		columns = min(len(rows), max(columns, r.W/(columnWidth+5)))
	} else if b.roomy && !b.ASCII && len(rows) <= largePages*(r.H/letterRows) {
		columns, height = 1, letterRows
	}
	deep, width := min(r.H/height, ceilDiv(len(rows), columns)), (r.W+2)/columns
	from, to := b.page(len(rows), columns*deep)
	for i := range to - from {
		b.row(canvas.Rect{X: r.X + i/deep*width, Y: r.Y + i%deep*height, W: width - 2, H: height}, first+from+i)
	}
}

// row is a place, a name, points, and a bar for them if there is room.
func (b *board) row(r canvas.Rect, i int) {
	s, digits := b.Standings[i], len(strconv.Itoa(len(b.Standings)))
	if r.H == letterRows {
		write(b.c.Right, r.CutLeft(4*digits), b.large(canvas.Muted, strconv.Itoa(i+1), r.W))
		r.CutLeft(3)
		name := r.CutLeft(r.W * 3 / 4)
		write(b.c.Left, name, b.large(b.styleOf(s), s.Name, name.W))
		write(b.c.Right, r.CutLeft(12), b.large(canvas.Strong, strconv.Itoa(s.Points), 12))
		r.CutLeft(2)
		b.bar(r.Row(1), s, "█")
		return
	}
	b.c.Right(r.CutLeft(digits), number(canvas.Muted, i+1))
	if r.CutLeft(1); r.W > 32 && b.Stage != lobby.OverStage {
		bar := r.CutRight(r.W - 27)
		bar.CutLeft(1)
		b.bar(bar, s, "━")
	}
	b.c.Right(r.CutRight(3), number(canvas.Strong, s.Points))
	b.c.Left(r, b.name(s))
}

func (b *board) bar(r canvas.Rect, s lobby.TournamentStanding, glyph string) {
	most := slices.MaxFunc(b.Standings, func(x, y lobby.TournamentStanding) int { return x.Points - y.Points }).Points
	style := canvas.Good
	if s.Name == b.Reader {
		style = canvas.Info
	}
	b.c.Fill(r.CutLeft(ceilDiv(r.W*s.Points, max(1, most))), style, glyph)
}

// Lines is the whole standings under a heading, with what breaks a tie as far as there is room.
func Lines(words *phrase.Printer, t *lobby.TournamentBoard, reader string, width int) (heading canvas.Line, rows []canvas.Line) {
	type column struct {
		name  message.Key
		value func(lobby.TournamentStanding) string
	}
	columns := []column{
		{"tournament-board.column-points", func(s lobby.TournamentStanding) string { return strconv.Itoa(s.Points) }},
		{"tournament-board.column-opponents", func(s lobby.TournamentStanding) string { return strconv.Itoa(s.Opponents) }},
		{"felt.column-firsts", func(s lobby.TournamentStanding) string { return strconv.Itoa(s.Firsts) }},
		{"felt.column-rounds", func(s lobby.TournamentStanding) string { return strconv.Itoa(s.Rounds) }},
	}
	if len(t.Standings) > 0 && t.Standings[0].Finalist {
		columns = slices.Insert(columns, 0, column{"tournament-board.column-final", func(s lobby.TournamentStanding) string {
			if !s.Finalist {
				return ""
			}
			return strconv.Itoa(s.FinalPoints)
		}})
	}
	b := &board{Scene: Scene{TournamentView: &lobby.TournamentView{TournamentBoard: t}, Words: words, Reader: reader}}
	names := min(30, width-16)
	heading = padding(names)
	for i, s := range t.Standings {
		place := number(canvas.Muted, i+1)
		row := padding(3 - place.Width()).Join(place).Join(padding(1)).Join(b.name(s)).Cut(names)
		rows = append(rows, row.Join(padding(names-row.Width())))
	}
	for _, c := range columns {
		name := padding(2).Join(words.Word(canvas.Muted, c.name))
		if heading.Width()+name.Width() > width {
			break
		}
		heading = heading.Join(name)
		for i, s := range t.Standings {
			rows[i] = rows[i].Join(padding(name.Width()-len(c.value(s)))).Add(b.styleOf(s), c.value(s))
		}
	}
	return heading, rows
}

func padding(width int) canvas.Line { return canvas.Plain.Text(strings.Repeat(" ", max(0, width))) }
