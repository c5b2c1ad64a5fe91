package screen

import (
	"slices"
	"strconv"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/internal/screen/board"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/tournament"
	"president/table"
)

// tournamentPage is the board of the player's tournament, while they are at none of its tables.
type tournamentPage struct {
	chosen int // the table that the player has moved the cursor to, from 1
}

func (*tournamentPage) showsTalk(lobby.View) bool { return true }

func (*tournamentPage) pins(k key) bool { return k == "/" || k == "?" || k == "m" }

// playing is the numbers of the tables that can be watched.
func playing(v *lobby.TournamentView) (numbers []int) {
	for i, t := range v.Tables {
		if !t.Done && (v.Stage == lobby.MatchStage || v.Stage == lobby.FinalStage) {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

// cursor is the table that Enter watches, or 0. A projector's board has none until a key asks for it.
func (p *tournamentPage) cursor(v *lobby.TournamentView) int {
	switch numbers := playing(v); {
	case slices.Contains(numbers, p.chosen):
		return p.chosen
	case len(numbers) > 0 && v.Role != lobby.Watches:
		return numbers[0]
	}
	return 0
}

func watchTable(number int) func(*env) { return command(lobby.Watch{Table: strconv.Itoa(number)}) }

func (p *tournamentPage) bindings(e *env) []binding {
	v := e.view.Tournament
	numbers, cursor := playing(v), p.cursor(v)
	ready := slices.ContainsFunc(v.Standings, func(s lobby.TournamentStanding) bool { return s.Name == e.view.Name && s.Ready })
	return appendTournamentActions([]binding{
		{key: "enter", off: v.Stage != lobby.GatherStage || !v.Hosting, do: action(table.Deal{}), offer: named, label: say("keys.deal")},
		{key: "enter", off: v.Stage != lobby.BreakStage || v.Seat == 0 || ready, do: action(table.Ready{}), offer: named, label: say("keys.ready")},
		{key: "enter", also: []key{"w"}, off: cursor == 0, do: watchTable(cursor), offer: named, label: say("keys.watch")},
		{
			key: "down", also: []key{"up"}, off: len(numbers) == 0, offer: named.when(len(numbers) > 1 || cursor == 0), label: say("keys.choose"),
			do: func(e *env) { p.chosen = cycle(numbers, cursor, either(e.pressed == "up" && cursor > 0, -1, +1)) },
		},
	}, e)
}

func action(a table.Action) func(*env) { return func(e *env) { e.send(a) } }

// appendTournamentActions adds the keys that a tournament's board and its tables share, in the order of the menu.
func appendTournamentActions(keys []binding, e *env) []binding {
	v, t := e.view.Tournament, e.view.Table
	var (
		atBoard = t == nil
		over    = v.Stage == lobby.OverStage
		running = !over && v.Stage != lobby.GatherStage
		paused  = v.PausedBy != ""
		directs = v.Role == lobby.Directs
		holding = !atBoard && inRound(t) && len(t.Round.Hand) > 0
		away    = !atBoard && e.table().away(e)
	)
	return append(keys,
		binding{
			key: narrate.DealKey, off: !v.Hosting || v.Stage != lobby.BreakStage || paused, do: action(table.Deal{}),
			offer: spare, label: say("keys.deal"), menu: "tournament-menu.deal",
		},
		binding{key: "g", do: openStandings, offer: spare.when(v.Match > 0 && (atBoard || !seated(t))), label: say("keys.standings"), menu: "tournament-menu.standings"},
		binding{
			key: narrate.PauseKey, off: over, do: action(either[table.Action](paused, table.Unpause{}, table.Pause{})),
			offer: foremost.when(paused && v.Hosting && !away), label: say("keys.unpause"),
			menu: only(v.Hosting && running, either[message.Key](paused, "tablemenu.unpause", "tournament-menu.pause")),
		},
		binding{
			key: narrate.SitOutKey, off: over || v.Role == lobby.Watches, do: action(either[table.Action](directs, table.Resume{}, table.SitOut{})),
			offer: spare.when(directs), label: say("keys.play-again"), menu: either[message.Key](directs, "tournament-menu.play", "tournament-menu.sit-out"),
		},
		binding{off: over || v.Role != lobby.Watches, do: command(lobby.Join{Table: string(v.Code)}), menu: "tournament-menu.join"},
		binding{key: "/", do: openChat, offer: spare.when(!holding), label: say("keys.chat"), help: "keyhelp.chat", menu: either[message.Key](atBoard, "tournament-menu.chat", "tablemenu.chat")},
		binding{key: narrate.InviteKey, off: over, do: copyInvitation, menu: "tablemenu.invite"},
		binding{do: openPeople, menu: "tablemenu.people"},
		binding{off: !v.Hosting || over, do: confirmFinishing, menu: "tournament-menu.finish"},
		binding{do: openSettings, menu: "tablemenu.settings"},
		binding{key: "?", do: func(e *env) { e.open(&helpPage{rules: v.Format.MatchSetup().Rules}) }, label: say("keys.help"), menu: "tablemenu.help"},
		binding{key: "m", do: openTournamentMenu, offer: named, label: say("keys.menu"), help: "keyhelp.menu"},
		binding{key: "esc", off: !e.visitsTable(), do: command(lobby.Leave{}), offer: named, label: say("keys.back")},
		binding{key: "esc", do: either(atBoard, leave, escapeTable), offer: named.when(!running), label: say("keys.leave"), help: "keyhelp.leave"},
		binding{do: leave, menu: "tournament-menu.leave"},
		binding{key: anyKey, off: !away, do: resume},
	)
}

// visitsTable reports whether the player has come from their tournament's board to watch a table.
func (e *env) visitsTable() bool {
	return e.view.Table != nil && e.view.Table.Where == table.Watching && e.view.Tournament.Stage != lobby.FinalStage
}

func openTournamentMenu(e *env) {
	e.open(&menuPage{closes: true, entries: func(e *env) []binding { return appendTournamentActions(nil, e) }, title: func(e *env, f *frame) {
		v := e.view.Tournament
		f.title(tournamentName(v.TournamentBoard), e.words.Text(hostedBy(v.Host, v.Hosting)))
	}})
}

func confirmFinishing(e *env) {
	e.confirm(confirmation{say("tournament-dialog.finish"), say("tournament-dialog.finish-about"), "tournament-dialog.key-finish", "keys.play-on"},
		func() error { return e.session.Act(table.Finish{}) })
}

// leaveTournament asks first, unless it is over.
func leaveTournament(e *env) {
	v, all := e.view.Tournament, lobby.Leave{All: true}
	if v.Stage == lobby.OverStage {
		e.try(e.session.Do(all))
		return
	}
	detail := say("tournament-dialog.leave-about").If(v.Role == lobby.Watches || v.Match == 0, "no-points")
	e.confirm(confirmation{say("tournament-dialog.leave"), detail.Text("code", string(v.Code)), "keys.leave", "keys.stay"},
		func() error { return e.session.Do(all) })
}

func tournamentName(t *lobby.TournamentBoard) message.Message {
	return say("tournament-board.name").Text("code", string(t.Code))
}

// matchHeader names a tournament's table. The tournament's code goes first when room is short.
func matchHeader(e *env, f *frame) {
	v, dot := e.view.Tournament, canvas.Muted.Text(" · ")
	where := say("tournament-board.match").If(v.Stage == lobby.FinalStage, "final").Int("match", v.Match).Int("matches", v.Format.Matches).Int("table", v.At)
	round := dot.Add(canvas.Plain, e.words.Round(e.view.Table))
	long := e.words.Say(canvas.Strong, tournamentName(v.TournamentBoard)).Join(dot).Join(e.words.Say(canvas.Plain, where)).Join(round)
	f.Left(f.header, canvas.Fit(f.header.W,
		long.Join(dot).Join(e.words.Say(canvas.Muted, v.Format.Setup.Rules.Summary())), long, e.words.Say(canvas.Strong, narrate.Short(where)).Join(round)))
}

func (p *tournamentPage) draw(e *env, f *frame) {
	numbers := playing(e.view.Tournament)
	for number, area := range p.drawBoard(e, f, false) {
		if slices.Contains(numbers, number) {
			f.onClick(area, func() { watchTable(number)(e) })
		}
	}
}

func (p *tournamentPage) drawBackdrop(e *env, f *frame, chatting bool) { p.drawBoard(e, f, chatting) }

func (p *tournamentPage) drawBoard(e *env, f *frame, chatting bool) map[int]canvas.Rect {
	v := e.view.Tournament
	f.title(tournamentName(v.TournamentBoard), e.words.Text(v.Format.Setup.Rules.Summary()))
	return tournament.Draw(&f.Canvas, f.body, tournament.Scene{
		TournamentView: v, Invitation: board.Invitation{Command: e.invitation(), Fingerprint: e.venue.Fingerprint, Copied: e.copied},
		Words: e.words, Reader: e.view.Name, Now: e.now(), Talk: e.talk.remarks, Chatting: chatting, Problem: e.problem,
		Chosen: p.cursor(v), ASCII: e.ascii(),
	})
}
