package screen

import (
	"slices"
	"strings"

	"president/lobby"
	"president/server/internal/screen/canvas"
	"president/table"
)

// A menuItem is a way to get to a table.
type menuItem struct {
	key          key
	name, detail string
	do           func(*model)
}

var menu = []menuItem{
	{"enter", "Quick play", "bots fill the empty seats", func(m *model) { m.try(m.session.QuickPlay()) }},
	{"n", "New table", "your rules, your friends", func(m *model) { m.open(&formPage{model: m, setup: m.view.LastSetup}) }},
	{"p", "Private table", "reached only by its code", (*model).openPrivate},
	{"c", "Enter a code", "join or watch a friend", func(m *model) { m.open(&codePage{m, field{limit: table.CodeLength}}) }},
}

// A link is a way to a page that is not a table. They share one row.
type link struct {
	key         key
	long, short string
	do          func(*model)
}

var links = []link{
	{"l", "leaderboard", "top", (*model).openLeaderboard},
	{"m", "my profile", "me", func(m *model) { m.openProfile("") }},
	{"h", "history", "history", func(m *model) { m.openHistory("") }},
	{"s", "settings", "settings", func(m *model) { m.open(&settingsPage{model: m}) }},
}

func (m *model) openPrivate() {
	setup := m.view.Defaults
	setup.Private = true
	m.try(m.session.Open(setup))
}

// lobbyPage is the welcome, the menu and the live list of tables.
type lobbyPage struct {
	*model
	item int        // the cursor, while it is in the menu
	code table.Code // the cursor in the list, which moves under it
}

// cursor counts through the menu and on through the tables.
func (p *lobbyPage) cursor() int {
	if i := slices.IndexFunc(p.view.Tables, func(t table.Summary) bool { return t.Code == p.code }); i >= 0 {
		return len(menu) + i
	}
	return p.item
}

func (p *lobbyPage) moveTo(cursor int) {
	cursor = max(0, min(cursor, len(menu)+len(p.view.Tables)-1))
	if cursor < len(menu) {
		p.item, p.code = cursor, ""
	} else {
		p.item, p.code = 0, p.view.Tables[cursor-len(menu)].Code
	}
}

func (p *lobbyPage) press(k key) {
	listed := p.cursor() >= len(menu)
	switch {
	case k == "up":
		p.moveTo(p.cursor() - 1)
	case k == "down":
		p.moveTo(p.cursor() + 1)
	case k == "enter" && listed:
		p.try(p.session.Join(string(p.code)))
	case k == "w" && listed:
		p.try(p.session.Watch(string(p.code)))
	case k == "enter":
		menu[p.item].do(p.model)
	case k == "?" && listed:
		p.open(&helpPage{model: p.model, rules: p.view.Tables[p.cursor()-len(menu)].Rules})
	case k == "?":
		p.open(&helpPage{model: p.model, rules: p.view.Defaults.Rules})
	case k == "esc":
		p.quitting = true
	default:
		if i := slices.IndexFunc(menu, func(item menuItem) bool { return item.key == k }); i >= 0 {
			menu[i].do(p.model)
		}
		if i := slices.IndexFunc(links, func(l link) bool { return l.key == k }); i >= 0 {
			links[i].do(p.model)
		}
	}
}

func (p *lobbyPage) draw(f *frame) {
	lobbyHeader(f, p.view)
	r := f.body.Middle(78, 26)
	p.drawBanner(f, &r)
	p.drawMenu(f, r.CutTop(len(menu)))
	message := p.message(f)
	if p.view.Guest {
		// The note gives way to the tables. Where rows are few it takes the message's.
		note, needed := canvas.Muted.Text(lobby.GuestNote), min(max(len(p.view.Tables), 1), 3)+3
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
	row := r.CutBottom(1)
	row.Y = p.drawTables(f, r).Bottom()
	drawLinks(f, row)

	hints := []hint{{"down", "choose", true}, {"enter", "join", false}, {"w", "watch", false}}
	if cursor := p.cursor(); cursor < len(menu) {
		hints = []hint{hints[0], {"enter", strings.ToLower(menu[cursor].name), false}}
	}
	f.hints(append(hints, hint{"?", "help", false}, hint{"esc", "quit", false})...)
}

func drawLinks(f *frame, r canvas.Rect) {
	hints := make([]hint, len(links))
	for i, l := range links {
		hints[i] = hint{key: l.key, label: l.short}
		if r.W >= 60 {
			hints[i].label = l.long
		}
	}
	f.hintsIn(r.Middle(widthOf(hints), 1), hints)
}

// message is why a key was refused, the trouble that the header has no room
// for, or why the player is back in the lobby.
func (p *lobbyPage) message(f *frame) canvas.Line {
	if p.problem != "" {
		return canvas.Bad.Text(p.problem)
	}
	if p.view.Trouble != "" && !f.holds(p.trouble()) {
		return canvas.Bad.Text(p.view.Trouble)
	}
	if last := len(p.talk) - 1; last >= 0 && p.talk[last].From == "" {
		return canvas.Info.Text(p.talk[last].Text)
	}
	return nil
}

func lobbyHeader(f *frame, view lobby.View) {
	f.Left(f.header, canvas.Accent.Text("President"))
	f.Right(f.header, canvas.Muted.Text("Welcome, ").Add(canvas.Strong, view.Name))
}

func (p *lobbyPage) drawMenu(f *frame, r canvas.Rect) {
	width := 24
	if r.W >= 52 {
		width = 50
	}
	r = r.Middle(width, r.H)
	for i, item := range menu {
		row := r.Row(i)
		f.onClick(row, func() { item.do(p.model) })
		style := p.mark(f, row.CutLeft(2), i)
		f.Left(row.CutLeft(16), style.Text(item.name))
		f.Left(row.CutLeft(7), canvas.Info.Text(string(item.key)))
		f.Left(row, canvas.Muted.Text(item.detail))
	}
}

// mark draws the cursor if it is at an index, and returns that row's style.
func (p *lobbyPage) mark(f *frame, r canvas.Rect, index int) canvas.Style {
	if index != p.cursor() {
		return canvas.Plain
	}
	f.Left(r, canvas.Accent.Text("▸"))
	return canvas.Accent
}
