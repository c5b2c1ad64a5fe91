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
}

func (*lobbyPage) showsTalk(lobby.View) bool { return true }

func (*lobbyPage) drawBackdrop(e *env, f *frame, _ bool) { lobbyHeader(e, f) }

// cursor counts through the menu and on through the tables.
func (p *lobbyPage) cursor(menu []binding, tables []listedTable) int {
	if i := slices.IndexFunc(tables, func(t listedTable) bool { return t.label() == p.label }); i >= 0 {
		return len(menu) + i
	}
	return p.item
}

func (p *lobbyPage) moveTo(menu []binding, tables []listedTable, cursor int) {
	cursor = max(0, min(cursor, len(menu)+len(tables)-1))
	if cursor < len(menu) {
		p.item, p.label = cursor, ""
	} else {
		p.item, p.label = 0, tables[cursor-len(menu)].label()
	}
}

// menu is the ways to get to a table. It has nothing about codes or friends where nobody else can come.
func (e *env) menu() []binding {
	solo := e.venue.Solo
	return slices.DeleteFunc([]binding{
		{
			key: "enter", label: say("keys.quick-play"), do: func(e *env) { e.try(e.session.Do(lobby.QuickPlay{})) },
			menu: menuEntry{name: "home.quick-play", about: either[message.Key](solo, "home.quick-play-solo", "home.quick-play-about")},
		},
		{
			key: "n", label: say("keys.new-table"), do: func(e *env) { openNewForm(e, false) },
			menu: menuEntry{name: "home.new-table", about: either[message.Key](solo, "home.new-table-solo", "home.new-table-about")},
		},
		{
			key: "p", off: solo, label: say("keys.private-table"), do: func(e *env) { openNewForm(e, true) },
			menu: menuEntry{name: "home.private-table", about: "home.private-table-about"},
		},
		{
			key: "c", off: solo, label: say("keys.code"), do: func(e *env) { e.open(&codePage{field: field{limit: lobby.MaxInvitation}}) },
			menu: menuEntry{name: "home.code", about: "home.code-about"},
		},
		{
			key: "a", label: say("keys.lesson"), do: func(e *env) { e.try(e.session.Do(lobby.Learn{})) },
			menu: menuEntry{name: "home.lesson", about: "home.lesson-about"},
		},
	}, func(b binding) bool { return b.off })
}

// links is the ways to pages that are not a table. They share a row under the list.
func links(offer offer) []binding {
	return []binding{
		{key: "l", do: openLeaderboard, offer: offer, label: say("keys.leaderboard")},
		{key: "m", offer: offer, label: say("keys.my-profile"), do: func(e *env) { openProfile(e, "") }},
		{key: "h", offer: offer, label: say("keys.history"), do: func(e *env) { openHistory(e, "") }},
		{key: "s", do: openSettings, offer: offer, label: say("keys.settings")},
	}
}

func (p *lobbyPage) bindings(e *env) []binding {
	menu, tables := e.menu(), listedTables(e.view)
	cursor := p.cursor(menu, tables)
	listed, item, rules := cursor >= len(menu), menu[p.item], e.view.Defaults.Rules
	if listed {
		rules = tables[cursor-len(menu)].Rules
	}
	return slices.Concat([]binding{
		{
			key: "down", also: []key{"up"}, offer: needed(len(tables) > 0), label: say("keys.choose"),
			do: func(e *env) { p.moveTo(menu, tables, cursor+either(e.pressed == "up", -1, +1)) },
		},
		{key: "enter", off: listed, do: item.do, offer: named, label: item.label},
		{key: "enter", off: !listed, offer: named, label: say("keys.join"), do: func(e *env) { e.try(e.session.Do(lobby.Join{Table: p.label})) }},
		{key: "w", off: !listed, offer: named, label: say("keys.watch"), do: func(e *env) { e.try(e.session.Do(lobby.Watch{Table: p.label})) }},
		{key: "r", do: reviewLastRound, offer: spare.when(!e.view.New), label: say("keys.review")},
		{key: "?", offer: needed(len(tables) == 0), label: say("keys.help"), do: func(e *env) { e.open(&helpPage{rules: rules}) }},
		{key: "esc", do: confirmQuitting, offer: named, label: say("keys.quit")},
		whoLink(unnamed),
	}, menu, links(unnamed))
}

func (p *lobbyPage) draw(e *env, f *frame) {
	lobbyHeader(e, f)
	r := f.body.Middle(78, 26)
	menu, tables := e.menu(), listedTables(e.view)
	cursor := p.cursor(menu, tables)
	drawBanner(e, f, &r)
	drawMenu(e, f, r.CutTop(len(menu)), cursor)
	news := p.news(e, f)
	if e.view.Guest {
		// The tables come first. Where rows are few, the note uses the row of the news.
		note, needed := e.words.Word(canvas.Muted, "notice.guest"), min(max(len(tables), 1), 3)+4
		switch rows := len(note.Balance(r.W)); {
		case r.H > needed+rows:
			f.paragraph(r.CutBottom(rows), note)
		case r.H == needed+rows && news == nil:
			news = note
		}
	}
	for _, line := range news.Balance(r.W) {
		f.Centre(r.CutTop(1), line)
	}
	const smallestList = 3 // rows, which it has before who is here gets one
	under := r.CutBottom(min(max(r.H-smallestList, 1), 2))
	under.Y = p.drawTables(e, f, r, tables).Bottom()
	drawLinks(f, under.CutBottom(1))
	if under.H > 0 && !e.venue.Solo {
		drawHere(e, f, under)
	}
}

func drawLinks(f *frame, r canvas.Rect) {
	hints := f.hints(links(named))
	if r.W < phoneWidth {
		for i, h := range hints {
			hints[i].text = f.words.Text(narrate.Short(h.label))
		}
	}
	f.hintsIn(r.Middle(f.widthOf(hints...), 1), hints)
}

func lobbyHeader(e *env, f *frame) {
	f.title(say("header.game"), "")
	f.Right(f.header, e.words.Stress(canvas.Muted, canvas.Strong, say("header.welcome").Text("name", e.view.Name)))
}

// news is why a key was refused, the trouble that the header has no room
// for, or why the player is back in the lobby.
func (p *lobbyPage) news(e *env, f *frame) canvas.Line {
	if e.problem != "" {
		return canvas.Bad.Text(e.problem)
	}
	if e.view.CannotSave && !f.fitsRule(e.troubleLine()) {
		return e.words.Word(canvas.Bad, "notice.cannot-save")
	}
	if last := len(e.talk.remarks) - 1; last >= 0 && e.talk.remarks[last].From == "" {
		return canvas.Info.Text(e.talk.remarks[last].Text)
	}
	if e.view.New {
		return e.stress(canvas.Info, canvas.Accent, say("home.new-here"), "a")
	}
	return nil
}

func drawMenu(e *env, f *frame, r canvas.Rect, cursor int) {
	width := 24
	if r.W >= 52 {
		width = 50
	}
	r = r.Middle(width, r.H)
	for i, item := range e.menu() {
		row := r.Row(i)
		f.onClick(row, func() { item.do(e) })
		style := pointRow(f, row.CutLeft(2), i == cursor)
		f.Left(row.CutLeft(16), e.words.Word(style, item.menu.name))
		f.Left(row.CutLeft(7), canvas.Info.Text(string(item.key)))
		f.Left(row, e.words.Word(canvas.Muted, item.menu.about))
	}
}

// pointRow draws the cursor on the chosen row, and returns a row's style.
func pointRow(f *frame, r canvas.Rect, chosen bool) canvas.Style {
	if !chosen {
		return canvas.Plain
	}
	f.Left(r, canvas.Accent.Text("▸"))
	return canvas.Accent
}
