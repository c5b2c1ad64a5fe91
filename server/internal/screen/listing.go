package screen

import (
	"cmp"
	"slices"
	"strings"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
	"president/table"
)

// A listedTable is a row of the lobby's list. A standing table that is closed or
// private has no code there.
type listedTable struct {
	*table.Summary
	closed     bool
	tournament *lobby.TournamentBoard // if the row is one, and no table
}

// label is what the table is shown as, and joined by.
func (t listedTable) label() string { return cmp.Or(string(t.Name), string(t.Code)) }

// listedTables is the player's standing tables, the tournaments, and then the other public ones.
func listedTables(view lobby.View) []listedTable {
	all := make([]listedTable, 0, len(view.Standing)+len(view.Tables))
	for _, t := range view.Standing {
		all = append(all, listedTable{Summary: &table.Summary{Setup: t.Setup, Name: t.Name, Humans: t.Players}, closed: !t.Open})
	}
	for _, t := range view.Tournaments {
		all = append(all, listedTable{Summary: &table.Summary{Setup: t.Format.Setup, Code: t.Code}, tournament: t})
	}
	for i := range view.Tables {
		t := &view.Tables[i]
		if i := slices.IndexFunc(view.Standing, func(s lobby.StandingTable) bool { return s.Name == t.Name }); i >= 0 {
			all[i].Summary = t
		} else {
			all = append(all, listedTable{Summary: t})
		}
	}
	return all
}

// drawTables lists the tables, and under them who is here if there is room.
func (p *lobbyPage) drawTables(e *env, f *frame, r canvas.Rect, tables []listedTable, chosen int) {
	words := e.words
	if r.H > len(tables)+2 || r.H > 6 {
		r.H = min(r.H, len(tables)+3) // a heading, a gap and who is here
		under := r.CutBottom(1)
		under.CutLeft(2)
		f.Left(under, whoIsHere(e, under.W))
	}
	if r.H > 1 || len(tables) == 0 {
		heading := r.CutTop(1)
		heading.CutLeft(2)
		f.Left(heading, words.Say(canvas.Muted, say("home.tables").Count(len(tables)).If(len(tables) == 0, "none")))
	}
	first := max(0, chosen-r.H+1)
	inSight := tables[first:min(len(tables), first+r.H)] // there may be hundreds
	labelWidth := 0
	for _, t := range inSight {
		labelWidth = max(labelWidth, canvas.Width(t.label()))
	}
	for i, t := range inSight {
		area := r.Row(i)
		f.onClick(area, func() { p.pick(e, first+i) })
		row, vacancy := f.ListRow(&area, first+i == chosen), t.vacancy(words).Add(canvas.Plain, " ")
		row.Left(area.CutLeft(labelWidth+2), canvas.Strong.Text(t.label()))
		row.Right(area.CutRight(vacancy.Width()+1), vacancy)
		row.Left(area, words.Say(canvas.Plain, either(t.tournament == nil, t.Rules.Summary(), say("tournament-board.listed").With("rules", t.Rules.Summary()))))
	}
}

// pick moves the cursor to a table, or joins it if the cursor is there already.
func (p *lobbyPage) pick(e *env, index int) {
	menu, tables := lobbyMenu(e), listedTables(e.view)
	if index += len(menu); index == p.cursor(menu, tables) {
		e.pressOn(p, "enter")
	}
	p.moveTo(menu, tables, index)
}

// details is who plays, how far they are, and by what rules.
func (t listedTable) details(words *phrase.Printer) (line canvas.Line) {
	if b := t.tournament; b != nil {
		return words.Say(canvas.Muted, message.Sentences(narrate.TournamentStage(b, ""), narrate.TournamentFormat(b.Format)))
	}
	if len(t.Humans) > 0 {
		line = canvas.Plain.Text(strings.Join(t.Humans, ", ")).Add(canvas.Muted, " · ")
	}
	line = line.Join(t.progress(words)).Add(canvas.Muted, " · ")
	if t.Options.Unrated {
		return line.Join(words.Say(canvas.Muted, say("home.unrated").With("rules", t.Rules.Summary())))
	}
	return line.Join(words.Say(canvas.Muted, t.Rules.Summary()))
}

func (t listedTable) progress(words *phrase.Printer) canvas.Line {
	switch {
	case t.Code == "":
		return words.Word(canvas.Muted, "home.standing")
	case t.Paused:
		return words.Word(canvas.Info, "home.paused")
	case t.Rounds == 0:
		return words.Word(canvas.Muted, "home.gathering")
	}
	return words.Say(canvas.Muted, say("home.round").Int("round", t.Rounds))
}

func (t listedTable) vacancy(words *phrase.Printer) canvas.Line {
	switch {
	case t.closed:
		return words.Word(canvas.Muted, "home.empty")
	case t.Code == "", t.tournament != nil:
		return words.Word(canvas.Good, "home.open")
	case t.Paused:
		return t.progress(words)
	case t.Free > 0:
		return words.Say(canvas.Good, say("home.free").Count(t.Free))
	case t.Waiting > 0:
		return words.Say(canvas.Info, say("home.waiting").Count(t.Waiting))
	}
	return words.Word(canvas.Muted, "home.full")
}
