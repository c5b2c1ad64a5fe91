package screen

import (
	"slices"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
)

// lobbyPage is the welcome, the menu, the live list of tables and who is here.
type lobbyPage struct {
	item  int    // the cursor, while it is in the menu
	label string // the cursor in the list: a table's label, since tables come and go

	dealing bool // the daily deal has been asked for
}

func (*lobbyPage) showsTalk(lobby.View) bool { return true }

func (*lobbyPage) drawBackdrop(e *env, f *frame, _ bool) { lobbyHeader(e, f) }

// cursor counts through the menu and on through the tables.
func (p *lobbyPage) cursor(menu []binding, tables []listedTable) int {
	if i := slices.IndexFunc(tables, func(t listedTable) bool { return t.label() == p.label }); i >= 0 {
		return len(menu) + i
	}
	p.item = min(p.item, len(menu)-1) // the languages go once one is chosen
	return p.item
}

func (p *lobbyPage) moveTo(menu []binding, tables []listedTable, cursor int) {
	rows := len(menu) + len(tables)
	if cursor = (cursor + rows) % rows; cursor < len(menu) {
		p.item, p.label = cursor, ""
	} else {
		p.item, p.label = 0, tables[cursor-len(menu)].label()
	}
}

// lobbyMenu has nothing about friends where nobody else can come.
func lobbyMenu(e *env) []binding {
	ownTable := binding{menu: "home.friends", do: func(e *env) { openMenu(e, "home.friends", friendsMenu) }}
	if e.venue.Solo {
		ownTable = binding{menu: "home.own-rules", do: openNewForm}
	}
	menu := []binding{
		{menu: "home.quick-play", do: command(lobby.QuickPlay{})},
		{menu: "home.daily", do: startDaily},
		ownTable,
		{menu: "home.lesson", do: command(lobby.Learn{})},
		{menu: "home.records", do: func(e *env) { openMenu(e, "home.records", recordsMenu) }},
		{menu: "home.settings", do: openSettings},
	}
	if e.view.Choices.Language == "" && len(e.languages()) > 1 {
		menu = append(menu, binding{menu: "language.title", do: openLanguages})
	}
	return menu
}

func friendsMenu(*env) []binding {
	return []binding{
		{menu: "home.new-table", do: openNewForm},
		{menu: "home.code", do: func(e *env) { e.open(&codePage{field: field{limit: lobby.MaxInvitation}}) }},
		{menu: "home.who", do: openWho},
		{menu: "tournament-menu.new", do: openTournamentForm},
	}
}

func recordsMenu(e *env) []binding {
	return []binding{
		{menu: "home.profile", do: func(e *env) { openProfile(e, "") }},
		{menu: "home.history", do: func(e *env) { openHistory(e, "") }},
		{menu: "home.leaderboard", do: openLeaderboard},
		{menu: "home.daily-boards", do: openDailyBoards},
		{menu: "tournament-menu.past", off: e.venue.Solo, do: openPastTournaments},
		{key: "r", menu: "home.review", label: say("keys.review"), do: reviewLastRound},
	}
}

func (p *lobbyPage) bindings(e *env) []binding {
	menu, tables := lobbyMenu(e), listedTables(e.view)
	cursor := p.cursor(menu, tables)
	listed, rules := cursor >= len(menu), e.view.Defaults.Rules
	if listed {
		rules = tables[cursor-len(menu)].Rules
	}
	return []binding{
		{
			key: "down", also: []key{"up"}, offer: named, label: say("keys.choose"),
			do: func(e *env) { p.moveTo(menu, tables, cursor+either(e.pressed == "up", -1, +1)) },
		},
		{key: "enter", off: listed, do: menu[p.item].do, offer: named, label: say(either[message.Key](p.item == 0, "keys.start", "keys.select"))},
		{key: "enter", off: !listed, offer: named, label: say("keys.join"), do: command(lobby.Join{Table: p.label})},
		{key: "w", off: !listed, offer: named, label: say("keys.watch"), do: command(lobby.Watch{Table: p.label})},
		{key: "r", do: reviewLastRound, label: say("keys.review")},
		{key: "?", offer: spare, label: say("keys.help"), do: func(e *env) { e.open(&helpPage{rules: rules}) }},
		{key: "esc", do: confirmQuitting, offer: named, label: say("keys.quit")},
	}
}

// draw has the tables beside the menu where there is room, and else under it.
func (p *lobbyPage) draw(e *env, f *frame) {
	const fewestTableRows = 2
	lobbyHeader(e, f)
	menu, tables := lobbyMenu(e), listedTables(e.view)
	cursor, r := p.cursor(menu, tables), f.body
	beside := r.W >= besideWidth
	f.footnote(&r, 2, p.note(e, f, menu, tables))
	drawBanner(e, f, &r, len(menu)+either(beside || len(tables) == 0, 0, fewestTableRows))

	var entries canvas.Rect
	if beside {
		entries = r.CutLeft(lobbyMenuWidth)
		r.CutLeft(lobbyGap)
	} else if entries = r.CutTop(len(menu)); r.H > len(tables)+1 {
		r.CutTop(1)
	}
	for i, area := range entryRows(entries, len(menu)) {
		item := menu[i]
		f.onClick(area, func() { p.moveTo(menu, tables, i); item.do(e) })
		name := e.words.Word(canvas.Strong, item.menu)
		if item.menu == "home.lesson" && e.view.New {
			name = name.Join(e.words.Tag(canvas.Info, "home.new-here"))
		}
		if item.menu == "language.title" {
			name, area.W = canvas.Muted.Text(e.otherLanguages()), max(area.W, lobbyMenuWidth+lobbyGap)
		}
		if item.menu == "home.daily" {
			name = name.Join(dailyTag(e))
			if under := area.Inset(2, 0); i != cursor && entryPitch(entries, len(menu)) > 1 { // else the note has it
				under.Y++
				f.Left(under, e.words.Say(canvas.Muted, narrate.Leaders(e.view.Today.Leaders, e.view.Name)))
			}
		}
		f.ListRow(&area, i == cursor).Left(area, name)
	}
	if !e.venue.Solo || len(tables) > 0 {
		p.drawTables(e, f, r, tables, cursor-len(menu))
	}
}

const lobbyMenuWidth, lobbyGap = 30, 4

// entryPitch leaves a blank row between entries if r has the room.
func entryPitch(r canvas.Rect, entries int) int { return either(r.H >= 2*entries-1, 2, 1) }

func entryRows(r canvas.Rect, entries int) []canvas.Rect {
	rows := make([]canvas.Rect, entries)
	for i := range rows {
		rows[i] = r.Row(i * entryPitch(r, entries))
	}
	return rows
}

func lobbyHeader(e *env, f *frame) {
	f.title(say("header.game"), "")
	f.Right(f.header, e.words.Stress(canvas.Muted, canvas.Plain, say("header.welcome").Text("name", e.view.Name)))
}

// note is why a key was refused, the trouble that the header has no room for, why the player
// is back in the lobby, or else more about what has the cursor.
func (p *lobbyPage) note(e *env, f *frame, menu []binding, tables []listedTable) canvas.Line {
	switch cursor := p.cursor(menu, tables); {
	case e.problem != "":
		return canvas.Bad.Text(e.problem)
	case p.dealing:
		return e.words.Word(canvas.Info, "day.dealing")
	case e.talk.notice != "":
		return canvas.Info.Text(e.talk.notice)
	case e.view.CannotSave && !f.fitsRule(e.troubleLine()):
		return e.words.Word(canvas.Bad, "notice.cannot-save")
	case cursor >= len(menu):
		return tables[cursor-len(menu)].details(e.words).Cut(2*f.body.W - 10)
	case menu[p.item].menu == "home.daily":
		return e.words.Say(canvas.Muted, aboutDaily(e))
	case e.view.Guest && cursor == 0:
		return e.words.Word(canvas.Muted, "notice.guest")
	}
	return e.words.Say(canvas.Muted, say(menu[p.item].menu).In("about").If(e.venue.Solo, "solo"))
}
