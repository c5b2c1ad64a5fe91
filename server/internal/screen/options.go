package screen

import (
	"slices"
	"strings"

	"president/server/internal/screen/canvas"
)

// An option is one thing to choose.
type option struct {
	name, value, about string
	step               func(by int)
}

// opens reports whether an option leads to a page, and has no values to walk.
func (o option) opens() bool { return strings.HasSuffix(o.value, "…") }

// options is the cursor in a list of things to choose.
type options struct {
	cursor int
	first  int // the first row in view
}

func (o *options) press(k key, rows []option) {
	switch k {
	case "up", "shift+tab":
		o.cursor = (o.cursor + len(rows) - 1) % len(rows)
	case "down", "tab":
		o.cursor = (o.cursor + 1) % len(rows)
	case "left":
		rows[o.cursor].step(-1)
	case "right", "space":
		rows[o.cursor].step(+1)
	}
}

func (o *options) draw(f *frame, r canvas.Rect, rows []option) {
	const valueWidth = len("< proletario >")
	o.first = max(0, o.cursor-r.H+1, min(o.first, o.cursor, len(rows)-r.H))
	scrollbar := r.CutRight(1)
	if o.first > 0 {
		f.Left(scrollbar, canvas.Muted.Text("↑"))
	}
	if o.first+r.H < len(rows) {
		f.Left(scrollbar.Row(r.H-1), canvas.Muted.Text("↓"))
	}
	for i := o.first; i < min(len(rows), o.first+r.H); i++ {
		row, area := rows[i], r.Row(i-o.first)
		f.onClick(area, func() { o.cursor = i })
		values := area.CutRight(valueWidth)
		f.onClick(values, func() { o.cursor = i; row.step(+1) })

		name, value := canvas.Plain.Text("  "+row.name), canvas.Strong.Text(row.value)
		switch {
		case i == o.cursor && row.opens():
			name, value = canvas.Accent.Text("▸ "+row.name), canvas.Badge.Text(" "+row.value+" ")
		case i == o.cursor:
			name = canvas.Accent.Text("▸ " + row.name)
			value = canvas.Accent.Text("←").Add(canvas.Badge, " "+row.value+" ").Add(canvas.Accent, "→")
		case row.value == "off":
			value = canvas.Muted.Text(row.value)
		}
		f.Left(area, name)
		f.Centre(values, value)
	}
}

// cycle is the value so many places from now among values, round and round.
func cycle[T comparable](values []T, now T, by int) T {
	return values[(slices.Index(values, now)+by+len(values))%len(values)]
}
