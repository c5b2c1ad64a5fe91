package screen

import (
	"slices"
	"strings"

	"president/lobby"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
)

// A menuItem is a way to get to a table.
type menuItem struct {
	key          key
	name, detail string
	do           func(*env)
}

var (
	serverMenu = []menuItem{
		{"enter", "Quick play", "bots fill the empty seats", command(session.QuickPlay)},
		{"n", "New table", "your rules, your friends", func(e *env) { openNewForm(e, false) }},
		{"p", "Private table", "reached only by its code", func(e *env) { openNewForm(e, true) }},
		{"c", "Enter a code", "join or watch a friend", func(e *env) { e.open(&codePage{field: field{limit: lobby.MaxInvitation}}) }},
		lessonItem,
	}
	soloMenu = []menuItem{
		{"enter", "Quick play", "you against bots", command(session.QuickPlay)},
		{"n", "New table", "your own rules", func(e *env) { openNewForm(e, false) }},
		lessonItem,
	}
	lessonItem = menuItem{"a", "A first lesson", "learn it in two minutes", command(session.Learn)}
)

// menu has nothing about codes or friends where nobody else can come.
func (e *env) menu() []menuItem {
	if e.venue.Solo {
		return soloMenu
	}
	return serverMenu
}

// A link is a way to a page that is not a table. They share one row.
type link struct {
	key         key
	long, short string
	do          func(*env)
}

var links = []link{
	{"l", "leaderboard", "top", openLeaderboard},
	{"m", "my profile", "me", func(e *env) { openProfile(e, "") }},
	{"h", "history", "history", func(e *env) { openHistory(e, "") }},
	{"s", "settings", "settings", func(e *env) { e.open(&settingsPage{}) }},
}

// lobbyPage is the welcome, the menu, the live list of tables and who is here.
type lobbyPage struct {
	item  int    // the cursor, while it is in the menu
	label string // the cursor in the list: a table's label, since tables come and go
}

func (*lobbyPage) showsTalk(lobby.View) bool { return true }

func (*lobbyPage) drawBackdrop(e *env, f *frame, _ bool) { lobbyHeader(f, e.view) }

// cursor counts through the menu and on through the tables.
func (p *lobbyPage) cursor(menu []menuItem, tables []listedTable) int {
	if i := slices.IndexFunc(tables, func(t listedTable) bool { return t.label() == p.label }); i >= 0 {
		return len(menu) + i
	}
	return p.item
}

func (p *lobbyPage) moveTo(menu []menuItem, tables []listedTable, cursor int) {
	cursor = max(0, min(cursor, len(menu)+len(tables)-1))
	if cursor < len(menu) {
		p.item, p.label = cursor, ""
	} else {
		p.item, p.label = 0, tables[cursor-len(menu)].label()
	}
}

func (p *lobbyPage) press(e *env, k key) {
	menu, tables := e.menu(), listedTables(e.view)
	cursor := p.cursor(menu, tables)
	listed := cursor >= len(menu)
	switch {
	case k == "up":
		p.moveTo(menu, tables, cursor-1)
	case k == "down":
		p.moveTo(menu, tables, cursor+1)
	case k == "enter" && listed:
		e.try(e.session.Join(p.label))
	case k == "w" && listed:
		e.try(e.session.Watch(p.label))
	case k == "enter":
		menu[p.item].do(e)
	case k == "?" && listed:
		e.open(&helpPage{rules: tables[cursor-len(menu)].Rules})
	case k == "?":
		e.open(&helpPage{rules: e.view.Defaults.Rules})
	case k == "r":
		reviewLastRound(e)
	case k == whoKey:
		openWho(e)
	case k == "esc":
		confirmQuitting(e)
	default:
		if i := slices.IndexFunc(menu, func(item menuItem) bool { return item.key == k }); i >= 0 {
			menu[i].do(e)
		}
		if i := slices.IndexFunc(links, func(l link) bool { return l.key == k }); i >= 0 {
			links[i].do(e)
		}
	}
}

func (p *lobbyPage) draw(e *env, f *frame) {
	lobbyHeader(f, e.view)
	r := f.body.Middle(78, 26)
	menu, tables := e.menu(), listedTables(e.view)
	cursor := p.cursor(menu, tables)
	drawBanner(e, f, &r)
	drawMenu(e, f, r.CutTop(len(menu)), cursor)
	message := p.message(e, f)
	if e.view.Guest {
		// The tables come first. Where rows are few, the note uses the message's row.
		note, needed := canvas.Muted.Text(narrate.English.Key("notice.guest")), min(max(len(tables), 1), 3)+4
		switch rows := len(note.Balance(r.W)); {
		case r.H > needed+rows:
			f.paragraph(r.CutBottom(rows), note)
		case r.H == needed+rows && message == nil:
			message = note
		}
	}
	for _, line := range message.Balance(r.W) {
		f.Centre(r.CutTop(1), line)
	}
	const smallestList = 3 // rows, which it has before who is here gets one
	under := r.CutBottom(min(max(r.H-smallestList, 1), 2))
	under.Y = p.drawTables(e, f, r, tables).Bottom()
	drawLinks(f, under.CutBottom(1))
	if under.H > 0 && !e.venue.Solo {
		drawHere(f, under, e.view)
	}

	hints := []hint{{"down", "choose", len(tables) == 0}, {"enter", "join", false}, {"w", "watch", false}}
	if cursor < len(menu) {
		hints = []hint{hints[0], {"enter", strings.ToLower(menu[cursor].name), false}}
	}
	if !e.view.New {
		hints = append(hints, hint{"r", "review", true})
	}
	f.hints(append(hints, hint{"?", "help", len(tables) > 0}, hint{"esc", "quit", false})...)
}

func drawLinks(f *frame, r canvas.Rect) {
	hints := make([]hint, len(links))
	for i, l := range links {
		hints[i] = hint{key: l.key, label: l.short}
		if r.W >= 60 {
			hints[i].label = l.long
		}
	}
	f.hintsIn(r.Middle(f.widthOf(hints...), 1), hints)
}

// message is why a key was refused, the trouble that the header has no room
// for, or why the player is back in the lobby.
func (p *lobbyPage) message(e *env, f *frame) canvas.Line {
	if e.problem != "" {
		return canvas.Bad.Text(e.problem)
	}
	if e.view.CannotSave && !f.fitsRule(troubleLine(e.view)) {
		return canvas.Bad.Text(narrate.English.Key("notice.cannot-save"))
	}
	if last := len(e.talk.remarks) - 1; last >= 0 && e.talk.remarks[last].From == "" {
		return canvas.Info.Text(e.talk.remarks[last].Text)
	}
	if e.view.New {
		return canvas.Info.Text("New here? Press ").Add(canvas.Accent, "a").Add(canvas.Info, " for a first lesson.")
	}
	return nil
}

func lobbyHeader(f *frame, view lobby.View) {
	f.Left(f.header, canvas.Accent.Text("President"))
	f.Right(f.header, canvas.Muted.Text("Welcome, ").Add(canvas.Strong, view.Name))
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
		style := markRow(f, row.CutLeft(2), i == cursor)
		f.Left(row.CutLeft(16), style.Text(item.name))
		f.Left(row.CutLeft(7), canvas.Info.Text(string(item.key)))
		f.Left(row, canvas.Muted.Text(item.detail))
	}
}

// markRow draws the cursor on the chosen row, and returns a row's style.
func markRow(f *frame, r canvas.Rect, chosen bool) canvas.Style {
	if !chosen {
		return canvas.Plain
	}
	f.Left(r, canvas.Accent.Text("▸"))
	return canvas.Accent
}
