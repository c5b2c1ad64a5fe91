package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"president/lobby"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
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
	words := e.words
	r.H = min(r.H, max(len(tables), 3)+2)
	f.Box(r, canvas.Solid, canvas.Muted)
	f.Left(r.Inset(2, 0), words.Stress(canvas.Muted, canvas.Strong, say("home.tables").Count(len(tables))))
	menu := e.menu()
	chosen := p.cursor(menu, tables) - len(menu)
	if chosen >= 0 { // a row has room for only the start of this
		f.Left(r.Row(r.H-1).Inset(2, 0), tables[chosen].details(words, r.W-4))
	}
	box := r
	r = r.Inset(1, 1)
	if len(tables) == 0 {
		f.Centre(r.Middle(r.W, 1), words.Word(canvas.Muted, "home.no-tables"))
	}
	labelWidth, setupWidth := 0, 0
	first := max(0, chosen-r.H+1)
	end := min(len(tables), first+r.H)
	for i := first; i < end; i++ { // the rows in sight alone, as there may be hundreds
		t := tables[i]
		labelWidth = max(labelWidth, canvas.Width(t.label()))
		setupWidth = max(setupWidth, t.setup(words).Width())
	}
	for i := first; i < end; i++ {
		t, row := tables[i], r.Row(i-first)
		f.onClick(row, func() { p.pick(e, len(menu)+i) })
		style := pointRow(f, row.CutLeft(2), i == chosen)
		f.Left(row.CutLeft(labelWidth+2), style.Text(t.label()))
		vacancy, last := t.vacancy(words), row.CutRight(12).Inset(1, 0)
		if row.W >= 40 {
			f.Left(row.CutRight(10), t.progress(words))
			players := row.CutRight(max(row.W/2, row.W-setupWidth-1)).Inset(1, 0)
			f.Left(players, canvas.Fit(players.W, t.ratedHumans(), t.humans()))
		} else if t.Paused {
			vacancy = t.progress(words)
		}
		f.Right(last, vacancy)
		f.Left(row, t.setup(words))
	}
	return box
}

// pick moves the cursor to a table, or joins it if the cursor is there already.
func (p *lobbyPage) pick(e *env, index int) {
	menu, tables := e.menu(), listedTables(e.view)
	if index == p.cursor(menu, tables) {
		e.pressOn(p, "enter")
	}
	p.moveTo(menu, tables, index)
}

func (t listedTable) details(words *phrase.Printer, width int) canvas.Line {
	space := canvas.Plain.Text(" ")
	rules := slices.Concat(space, t.setup(words), space)
	if len(t.Humans) == 0 {
		return rules
	}
	before := rules.Add(canvas.Plain, "· ")
	return canvas.Fit(width, slices.Concat(before, t.ratedHumans(), space), slices.Concat(before, t.humans(), space), rules)
}

// setup has its mark first, as a row may cut the rules short.
func (t listedTable) setup(words *phrase.Printer) canvas.Line {
	if t.Options.Unrated {
		return words.Stress(canvas.Plain, canvas.Info, say("home.unrated").With("rules", t.Rules.Summary()))
	}
	return words.Say(canvas.Info, t.Rules.Summary())
}

func (t listedTable) humans() canvas.Line { return canvas.Plain.Text(strings.Join(t.Humans, ", ")) }

func (t listedTable) ratedHumans() (line canvas.Line) {
	for i, name := range t.Humans {
		if i > 0 {
			line = line.Add(canvas.Plain, ", ")
		}
		line = line.Add(canvas.Plain, name)
		if i < len(t.Ratings) && t.Ratings[i] != 0 {
			line = line.Add(canvas.Muted, fmt.Sprint(" ", t.Ratings[i]))
		}
	}
	return line
}

func (t listedTable) progress(words *phrase.Printer) canvas.Line {
	switch {
	case t.Code == "":
		return words.Word(canvas.Muted, "home.standing")
	case t.Paused:
		return words.Word(canvas.Accent, "home.paused")
	case t.Rounds == 0:
		return words.Word(canvas.Muted, "home.gathering")
	}
	return words.Say(canvas.Muted, say("home.round").Int("round", t.Rounds))
}

func (t listedTable) vacancy(words *phrase.Printer) canvas.Line {
	switch {
	case t.closed:
		return words.Word(canvas.Muted, "home.empty")
	case t.Code == "":
		return words.Word(canvas.Good, "home.open")
	case t.Free > 0:
		return words.Say(canvas.Good, say("home.free").Count(t.Free))
	case t.Waiting > 0:
		return words.Say(canvas.Info, say("home.waiting").Count(t.Waiting))
	}
	return words.Word(canvas.Muted, "home.full")
}
