package tournament

import (
	"strconv"
	"strings"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/screen/canvas"
)

// largeTable is the rows of a table whose number is in large letters.
const largeTable = letterRows + 1

// tables lists those of the match, each with its people under it if all have the room.
func (b *board) tables(r canvas.Rect) map[int]canvas.Rect {
	height := max(1, min(3, r.H/max(1, len(b.Tables))))
	if b.roomy && r.H >= largeTable*len(b.Tables) {
		height = largeTable
	}
	room := r.H / height
	from, to := b.page(len(b.Tables), room)
	if b.Chosen > 0 {
		from = max(0, b.Chosen-room)
		to = min(len(b.Tables), from+room)
	}
	places := map[int]canvas.Rect{}
	for i := from; i < to; i++ {
		area, style := r.CutTop(height), canvas.Strong
		if places[i+1] = area; i+1 == b.Seat {
			style = canvas.Info
		}
		if height == largeTable {
			write(b.c.Left, area.CutLeft(5), b.large(style, strconv.Itoa(i+1), 5))
		}
		top, names := area.CutTop(1), canvas.Plain.Text(strings.Join(b.Tables[i].Players, ", "))
		row, name := b.c.ListRow(&top, i+1 == b.Chosen), b.Words.Say(style, message.New("tablemenu.title").Int("table", i+1))
		row.Left(top.CutLeft(name.Width()+2), name)
		if b.Stage != lobby.BreakStage {
			row.Right(top, b.progress(b.Tables[i].Rounds, b.Tables[i].Done, top.W))
		} else if height == 1 {
			row.Left(top, names)
		}
		area.CutLeft(2)
		write(b.c.Left, area, names.Wrap(max(1, area.W)))
	}
	return places
}

// progress is a table's round, after a bar of those that are over.
func (b *board) progress(over int, done bool, width int) canvas.Line {
	if done || over >= b.Format.Rounds {
		return b.Words.Word(canvas.Good, "tournament-board.done").Add(canvas.Good, " ✓ ")
	}
	round := b.Words.Say(canvas.Plain, message.New("game-end.round-of").Int("round", over+1).Count(b.Format.Rounds)).Add(canvas.Plain, " ")
	bar := max(0, min(12, width-round.Width()-1))
	full := bar * over / b.Format.Rounds
	return canvas.Good.Text(strings.Repeat("━", full)).Add(canvas.Muted, strings.Repeat("─", bar-full)+" ").Join(round)
}
