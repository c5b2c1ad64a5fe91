package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"president/lobby"
	"president/server/internal/screen/canvas"
	"president/table"
)

// A listedTable is a row of the lobby's list. A standing table that is closed or
// private has no code there.
type listedTable struct {
	table.Summary
	closed bool
}

// label is what the table is shown as, and joined by.
func (t listedTable) label() string { return cmp.Or(string(t.Name), string(t.Code)) }

// listedTables is the player's standing tables, and then the other public ones.
func listedTables(view lobby.View) []listedTable {
	all := make([]listedTable, 0, len(view.Standing)+len(view.Tables))
	for _, t := range view.Standing {
		all = append(all, listedTable{table.Summary{Setup: t.Setup, Name: t.Name, Humans: t.Players}, !t.Open})
	}
	for _, t := range view.Tables {
		if i := slices.IndexFunc(view.Standing, func(s lobby.StandingTable) bool { return s.Name == t.Name }); i >= 0 {
			all[i].Summary = t
		} else {
			all = append(all, listedTable{Summary: t})
		}
	}
	return all
}

// drawTables lists the tables in a box at the top of r, and returns the box.
func (p *lobbyPage) drawTables(e *env, f *frame, r canvas.Rect, tables []listedTable) canvas.Rect {
	r.H = min(r.H, max(len(tables), 3)+2)
	f.Box(r, canvas.Solid, canvas.Muted)
	f.Left(r.Inset(2, 0), canvas.Strong.Text(" Tables ").Add(canvas.Muted, fmt.Sprint(len(tables), " ")))
	chosen := p.cursor(tables) - len(menu)
	if chosen >= 0 { // a row has room for only the start of this
		f.Left(r.Row(r.H-1).Inset(2, 0), tables[chosen].details(r.W-4))
	}
	box := r
	r = r.Inset(1, 1)
	if len(tables) == 0 {
		f.Centre(r.Middle(r.W, 1), canvas.Muted.Text("None yet. Quick play opens one."))
	}
	labelWidth := 0
	for _, t := range tables {
		labelWidth = max(labelWidth, canvas.Width(t.label()))
	}
	first := max(0, chosen-r.H+1)
	for i := first; i < min(len(tables), first+r.H); i++ {
		t, row := tables[i], r.Row(i-first)
		f.onClick(row, func() { p.pick(e, len(menu)+i) })
		style := markRow(f, row.CutLeft(2), i == chosen)
		f.Left(row.CutLeft(labelWidth+2), style.Text(t.label()))
		vacancy, last := t.vacancy(), row.CutRight(12).Inset(1, 0)
		if row.W >= 40 {
			f.Left(row.CutRight(10), t.progress())
			f.Left(row.CutRight(row.W/3).Inset(1, 0), canvas.Plain.Text(strings.Join(t.Humans, ", ")))
		} else if t.Paused {
			vacancy = t.progress()
		}
		f.Right(last, vacancy)
		f.Left(row, canvas.Info.Text(t.Rules.Summary()))
	}
	return box
}

// pick moves the cursor to a table, or joins it if the cursor is there already.
func (p *lobbyPage) pick(e *env, index int) {
	tables := listedTables(e.view)
	if index == p.cursor(tables) {
		p.press(e, "enter")
	}
	p.moveTo(tables, index)
}

func (t listedTable) details(width int) canvas.Line {
	rules := canvas.Info.Text(" " + t.Rules.Summary() + " ")
	if len(t.Humans) == 0 {
		return rules
	}
	return canvas.Fit(width, rules.Add(canvas.Plain, "· "+strings.Join(t.Humans, ", ")+" "), rules)
}

func (t listedTable) progress() canvas.Line {
	switch {
	case t.Code == "":
		return canvas.Muted.Text("standing")
	case t.Paused:
		return canvas.Accent.Text("paused")
	case t.Rounds == 0:
		return canvas.Muted.Text("gathering")
	}
	return canvas.Muted.Text(fmt.Sprint("round ", t.Rounds))
}

func (t listedTable) vacancy() canvas.Line {
	switch {
	case t.closed:
		return canvas.Muted.Text("empty")
	case t.Code == "":
		return canvas.Good.Text("open")
	case t.Free > 0:
		return canvas.Good.Text(fmt.Sprint(t.Free, " free"))
	case t.Waiting > 0:
		return canvas.Info.Text(fmt.Sprint(t.Waiting, " waiting"))
	}
	return canvas.Muted.Text("full")
}
