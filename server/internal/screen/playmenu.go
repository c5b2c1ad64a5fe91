package screen

import (
	"slices"

	"president/engine"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
	"president/server/internal/screen/picker"
)

// answerMenu raises an entry's play, or opens its further menu. A letter that
// names no entry does nothing, and any other key closes the menu.
func (p *tablePage) answerMenu(e *env, menu picker.Menu, k key) {
	switch at := slices.IndexFunc(menu, func(entry picker.Entry) bool { return key(entry.Key) == k }); {
	case at >= 0 && len(menu[at].Plays) == 1:
		p.picker.Raise(e.view.Table.Round.Cards(menu[at].Plays[0]))
	case at >= 0:
		p.state.question.menu = menu[at].Menu()
	case len(k) == 1:
		p.state.question.menu = menu
	}
}

// drawPlayMenu draws the plays in a box over the top of the table.
func drawPlayMenu(f *frame, round engine.View, menu picker.Menu) {
	const columnWidth = (minWidth - 2) / 2
	columns := min((f.body.W-2)/columnWidth, 4, len(menu))
	rows := (len(menu) + columns - 1) / columns
	columns = max(2, (len(menu)+rows-1)/rows)

	top := f.body
	box := top.CutTop(rows+2).Middle(columns*columnWidth+2, rows+2)
	f.Box(box, canvas.Solid, canvas.Accent)
	f.Centre(box.Row(0), f.words.Word(canvas.Strong, "felt.press-a-letter"))
	f.onClick(box, func() {}) // the cards under it cannot be clicked
	for i, entry := range menu {
		cell := canvas.Rect{X: box.X + 1 + i/rows*columnWidth, Y: box.Y + 1 + i%rows, W: columnWidth, H: 1}
		label := canvas.Accent.Text(" " + string(entry.Key) + " ")
		f.Left(cell, label.Join(entryName(f.words, round, entry, columnWidth-label.Width())))
		f.onClick(cell, func() { f.press(key(entry.Key)) })
	}
}

// entryName is an entry's one play, or else what its first is like.
func entryName(words *phrase.Printer, round engine.View, entry picker.Entry, width int) canvas.Line {
	switch first := entry.Plays[0]; {
	case len(entry.Plays) == 1:
		return words.Faces.Brief(round.Cards(first), width)
	case first.IsRun():
		weakest := engine.NewCard(round.Trick.Strength(round.Trick.Weakest(first)), first.Suits().List()[0])
		return words.Say(canvas.Plain, say("felt.runs-from").With("card", engine.Cards{weakest}))
	case first.Value >= engine.Joker:
		return words.Word(canvas.Plain, "felt.jokers")
	default:
		return words.Say(canvas.Plain, say("felt.sets").With("value", first.Value.Letter()).Count(int(first.Count)))
	}
}
