package screen

import (
	"time"

	"president/lobby"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/tournament"
)

// tournamentStandingsPage is the whole standings of a tournament.
type tournamentStandingsPage struct {
	scroller
	past *lobby.TournamentBoard // nil for the player's own, which moves on
}

func (*tournamentStandingsPage) hidesTable() {}

func (p *tournamentStandingsPage) bindings(*env) []binding {
	return []binding{p.scrolling(), goBack(), {key: "g", label: say("keys.standings"), do: (*env).back}}
}

func (p *tournamentStandingsPage) draw(e *env, f *frame) {
	t, r := p.past, f.sheet()
	if t == nil {
		t = e.view.Tournament.TournamentBoard
	}
	f.title(tournamentName(t), e.words.Key("felt.standings"))
	f.Left(r.CutTop(1), e.words.Say(canvas.Good, narrate.TournamentStage(t, e.view.Name)))
	heading, rows := tournament.Lines(e.words, t, e.view.Name, r.W)
	f.Left(r.CutTop(1), heading)
	p.show(f, r, rows)
}

// pastTournamentsPage lists the latest tournaments, and opens the standings of each.
type pastTournamentsPage struct {
	listCursor
	past []*lobby.TournamentBoard
}

func openPastTournaments(e *env) { e.open(&pastTournamentsPage{past: e.archive().PastTournaments()}) }

func (p *pastTournamentsPage) read(e *env) { e.open(&tournamentStandingsPage{past: p.past[p.cursor]}) }

func (p *pastTournamentsPage) bindings(*env) []binding {
	return []binding{
		p.scrolling(len(p.past), named),
		{key: "enter", off: len(p.past) == 0, do: p.read, offer: named, label: say("keys.select")},
		goBack(),
	}
}

func (p *pastTournamentsPage) draw(e *env, f *frame) {
	f.title(say("tournament-menu.past"), "")
	if len(p.past) == 0 {
		f.paragraph(f.body, e.words.Word(canvas.Muted, "tournament.none-past"))
	}
	for i, area := range p.visible(f.sheet(), len(p.past)) {
		f.onClick(area, func() { p.cursor = i; p.read(e) })
		t, row := p.past[i], f.ListRow(&area, i == p.cursor)
		row.Left(area.CutLeft(len(time.DateOnly)+2), canvas.Muted.Text(t.Opened.Local().Format(time.DateOnly)))
		if area.W >= listWidth {
			row.Left(area.CutLeft(len(t.Code)+2), canvas.Strong.Text(string(t.Code)))
			row.Right(area.CutRight(14), e.words.Say(canvas.Muted, say("count.players").Count(len(t.Standings))).Add(canvas.Plain, " "))
		}
		row.Left(area, e.words.Say(canvas.Plain, narrate.TournamentStage(t, e.view.Name)))
	}
}
