package screen

import (
	"fmt"
	"strings"

	"president/server/internal/screen/canvas"
	"president/table"
)

// drawTables lists the tables in a box at the top of r, and returns the box.
func (p *lobbyPage) drawTables(e *env, f *frame, r canvas.Rect) canvas.Rect {
	tables := e.view.Tables
	r.H = min(r.H, max(len(tables), 3)+2)
	f.Box(r, canvas.Solid, canvas.Muted)
	f.Left(r.Inset(2, 0), canvas.Strong.Text(" Tables ").Add(canvas.Muted, fmt.Sprint(len(tables), " ")))
	if i := p.cursor(e) - len(menu); i >= 0 { // a row has room for only the start of this
		t := tables[i]
		f.Left(r.Row(r.H-1).Inset(2, 0), canvas.Fit(r.W-4,
			canvas.Info.Text(" "+t.Rules.Summary()+" ").Add(canvas.Plain, "· "+strings.Join(t.Humans, ", ")+" "),
			canvas.Info.Text(" "+t.Rules.Summary()+" ")))
	}
	box := r
	r = r.Inset(1, 1)
	if len(tables) == 0 {
		f.Centre(r.Middle(r.W, 1), canvas.Muted.Text("None yet. Quick play opens one."))
	}
	first := max(0, p.cursor(e)-len(menu)-r.H+1)
	for i := first; i < min(len(tables), first+r.H); i++ {
		t, row := tables[i], r.Row(i-first)
		f.onClick(row, func() { p.pick(e, len(menu)+i) })
		style := p.mark(e, f, row.CutLeft(2), len(menu)+i)
		f.Left(row.CutLeft(table.CodeLength+2), style.Text(string(t.Code)))
		f.Right(row.CutRight(12).Inset(1, 0), vacancy(t))
		if row.W >= 40 {
			f.Left(row.CutRight(10), canvas.Muted.Text(progress(t)))
			f.Left(row.CutRight(row.W/3).Inset(1, 0), canvas.Plain.Text(strings.Join(t.Humans, ", ")))
		}
		f.Left(row, canvas.Info.Text(t.Rules.Summary()))
	}
	return box
}

// pick moves the cursor to a table, or joins it if the cursor is there already.
func (p *lobbyPage) pick(e *env, index int) {
	if index == p.cursor(e) {
		p.press(e, "enter")
	}
	p.moveTo(e, index)
}

func progress(t table.Summary) string {
	if t.Rounds == 0 {
		return "gathering"
	}
	return fmt.Sprint("round ", t.Rounds)
}

func vacancy(t table.Summary) canvas.Line {
	switch {
	case t.Free > 0:
		return canvas.Good.Text(fmt.Sprint(t.Free, " free"))
	case t.Waiting > 0:
		return canvas.Info.Text(fmt.Sprint(t.Waiting, " waiting"))
	}
	return canvas.Muted.Text("full")
}
