package screen

import (
	"slices"

	"president/engine/message"
	"president/server/internal/screen/canvas"
)

// An option is one thing to choose.
type option struct {
	name, value, about string
	step               func(by int)
	opens              bool // it leads to a page, and has no values to walk
	off                bool
}

// The zero option is a gap in a list, which the cursor passes over.
func (o option) isGap() bool { return o.step == nil }

func (e *env) option(name, value message.Key, about message.Message, step func(int)) option {
	return option{name: e.words.Key(name), value: e.words.Key(value), about: e.words.Text(about), step: step}
}

// toggle is an option that is on or off.
func (e *env) toggle(name, about message.Key, on bool, flip func()) option {
	row := e.option(name, either[message.Key](on, "form.on", "form.off"), say(about), func(int) { flip() })
	row.off = !on
	return row
}

// door is an option that leads to a page.
func (e *env) door(name, value message.Key, about message.Message, open func(*env)) option {
	row := e.option(name, value, about, func(int) { open(e) })
	row.opens = true
	return row
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

// options is the cursor in a list of things to choose. The list does not end in a gap.
type options struct {
	cursor int
	first  int // the first row in view
	height int // the rows in view
}

// current is the option under the cursor.
func (o *options) current(rows []option) option {
	o.moveTo(o.cursor, rows)
	return rows[o.cursor]
}

// moveTo puts the cursor on the first option at or after a row.
func (o *options) moveTo(row int, rows []option) {
	o.cursor = max(0, min(row, len(rows)-1))
	for rows[o.cursor].isGap() {
		o.cursor++
	}
}

// move goes to the next (+1) or previous (-1) option, round and round.
func (o *options) move(by int, rows []option) {
	for {
		if o.cursor = (o.cursor + by + len(rows)) % len(rows); !rows[o.cursor].isGap() {
			return
		}
	}
}

// scroll keeps the cursor in view, with a row to spare on each side where there is room.
func (o *options) scroll(height, rows int) {
	margin := min(1, height/3)
	o.height = height
	o.first = max(o.cursor+margin-height+1, min(o.first, o.cursor-margin))
	o.first = max(0, min(o.first, rows-height))
}

// A list has its notes beside it in a sheet of besideWidth or more, and else under it.
const listWidth, besideWidth, noteRows = 40, 70, 3

// show draws a list in r, with a note on the option under the cursor. It returns the
// room that is left beside the list, if any.
func (o *options) show(e *env, f *frame, r canvas.Rect, rows []option) canvas.Rect {
	if len(rows) == 0 {
		return canvas.Rect{}
	}
	row := o.current(rows)
	about := e.problemOr(canvas.Muted.Text(row.about))
	if r.W < besideWidth {
		f.footnote(&r, noteRows, about)
		o.draw(f, r, rows)
		return canvas.Rect{}
	}
	const aboutRows = 6 // so that what is under the note stays put as the cursor moves
	o.draw(f, r.CutLeft(listWidth), rows)
	r.CutLeft(1)
	f.Fill(r.CutLeft(1), canvas.Muted, "│")
	r.CutLeft(2)
	f.Left(r.CutTop(1), canvas.Strong.Text(row.name))
	drawNote(f, r.CutTop(aboutRows), about.Wrap(r.W))
	return r
}

// drawScrollbar draws an arrow for each way that the list goes on. A click on one turns a page.
func (o *options) drawScrollbar(f *frame, r canvas.Rect, rows []option) {
	arrow := func(area canvas.Rect, glyph string, k key) {
		f.Left(area, canvas.Info.Text(glyph))
		f.onClickPress(area, k)
	}
	if o.first > 0 {
		arrow(r.Row(0), "↑", "pgup")
	}
	if o.first+r.H < len(rows) {
		arrow(r.Row(r.H-1), "↓", "pgdown")
	}
}

func (o *options) draw(f *frame, r canvas.Rect, rows []option) {
	o.moveTo(o.cursor, rows)
	o.scroll(r.H, len(rows))
	if len(rows) > r.H {
		o.drawScrollbar(f, r.CutRight(1), rows)
	}
	for i := o.first; i < min(len(rows), o.first+r.H); i++ {
		row, area := rows[i], r.Row(i-o.first)
		if row.isGap() {
			continue
		}
		f.onClick(area, func() {
			if o.cursor = i; row.opens {
				row.step(+1)
			}
		})
		value := either(row.off, canvas.Muted, canvas.Info).Text(row.value + "  ")
		if i == o.cursor && !row.opens {
			value = canvas.Plain.Text("← " + row.value + " →")
		}
		line := f.ListRow(&area, i == o.cursor)
		if value.Width() > area.W-canvas.Width(row.name)-1 { // the arrows go before a word does
			value = canvas.Line{{Style: value[0].Style, Text: row.value}}
		}
		values := area.CutRight(min(value.Width(), area.W-canvas.Width(row.name)-1))
		line.Left(area, canvas.Plain.Text(row.name))
		line.Right(values, value)
		if !row.opens {
			f.onClick(values, func() { o.cursor = i; row.step(+1) })
		}
		if !row.opens && i == o.cursor {
			f.onClick(values.CutLeft(2), func() { row.step(-1) })
		}
	}
}

// cycle is the value so many places from now among values, round and round.
func cycle[T comparable](values []T, now T, by int) T {
	return values[(slices.Index(values, now)+by+len(values))%len(values)]
}

// walking is the keys that move the cursor.
func (o *options) walking(rows []option) binding {
	return binding{
		key: "down", also: []key{"up", "pgup", "pgdown", "home", "end"}, off: len(rows) == 0,
		offer: named, label: say("keys.choose"), do: func(e *env) { o.walk(e.pressed, rows) },
	}
}

// stepping is the keys that change the option under the cursor. The first names them.
func (o *options) stepping(rows []option, k key, offer offer, label message.Key) binding {
	return binding{
		key: k, also: []key{"left", "right"}, off: len(rows) == 0,
		offer: offer, label: say(label), do: func(e *env) { o.current(rows).step(either(e.pressed == "left", -1, +1)) },
	}
}

func (o *options) walk(k key, rows []option) {
	switch o.moveTo(o.cursor, rows); k {
	case "up":
		o.move(-1, rows)
	case "down":
		o.move(+1, rows)
	case "pgup":
		o.moveTo(o.cursor-o.height, rows)
	case "pgdown":
		o.moveTo(o.cursor+o.height, rows)
	case "home":
		o.moveTo(0, rows)
	case "end":
		o.moveTo(len(rows), rows)
	}
}
