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
	do           func(*env)
}

var menu = []menuItem{
	{"enter", "Quick play", "bots fill the empty seats", func(e *env) { e.try(e.session.QuickPlay()) }},
	{"n", "New table", "your rules, your friends", func(e *env) { openNewForm(e, false) }},
	{"p", "Private table", "reached only by its code", func(e *env) { openNewForm(e, true) }},
	{"c", "Enter a code", "join or watch a friend", func(e *env) { e.open(&codePage{field{limit: table.CodeLength}}) }},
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

// lobbyPage is the welcome, the menu and the live list of tables.
type lobbyPage struct {
	item int        // the cursor, while it is in the menu
	code table.Code // the cursor in the list: a code, since tables come and go
}

func (*lobbyPage) showsTalk(lobby.View) bool { return true }

func (*lobbyPage) drawBackdrop(e *env, f *frame, _ bool) { lobbyHeader(f, e.view) }

// cursor counts through the menu and on through the tables.
func (p *lobbyPage) cursor(e *env) int {
	if i := slices.IndexFunc(e.view.Tables, func(t table.Summary) bool { return t.Code == p.code }); i >= 0 {
		return len(menu) + i
	}
	return p.item
}

func (p *lobbyPage) moveTo(e *env, cursor int) {
	cursor = max(0, min(cursor, len(menu)+len(e.view.Tables)-1))
	if cursor < len(menu) {
		p.item, p.code = cursor, ""
	} else {
		p.item, p.code = 0, e.view.Tables[cursor-len(menu)].Code
	}
}

func (p *lobbyPage) press(e *env, k key) {
	listed := p.cursor(e) >= len(menu)
	switch {
	case k == "up":
		p.moveTo(e, p.cursor(e)-1)
	case k == "down":
		p.moveTo(e, p.cursor(e)+1)
	case k == "enter" && listed:
		e.try(e.session.Join(string(p.code)))
	case k == "w" && listed:
		e.try(e.session.Watch(string(p.code)))
	case k == "enter":
		menu[p.item].do(e)
	case k == "?" && listed:
		e.open(&helpPage{rules: e.view.Tables[p.cursor(e)-len(menu)].Rules})
	case k == "?":
		e.open(&helpPage{rules: e.view.Defaults.Rules})
	case k == "esc":
		e.quit()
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
	p.drawBanner(e, f, &r)
	p.drawMenu(e, f, r.CutTop(len(menu)))
	message := p.message(e, f)
	if e.view.Guest {
		// The tables come first. Where rows are few, the note uses the message's row.
		note, needed := canvas.Muted.Text(lobby.GuestNote), min(max(len(e.view.Tables), 1), 3)+3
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
	row.Y = p.drawTables(e, f, r).Bottom()
	drawLinks(f, row)

	hints := []hint{{"down", "choose", true}, {"enter", "join", false}, {"w", "watch", false}}
	if cursor := p.cursor(e); cursor < len(menu) {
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
func (p *lobbyPage) message(e *env, f *frame) canvas.Line {
	if e.problem != "" {
		return canvas.Bad.Text(e.problem)
	}
	if e.view.Trouble != "" && !f.fitsRule(troubleLine(e.view)) {
		return canvas.Bad.Text(e.view.Trouble)
	}
	if last := len(e.talk.remarks) - 1; last >= 0 && e.talk.remarks[last].From == "" {
		return canvas.Info.Text(e.talk.remarks[last].Text)
	}
	return nil
}

func lobbyHeader(f *frame, view lobby.View) {
	f.Left(f.header, canvas.Accent.Text("President"))
	f.Right(f.header, canvas.Muted.Text("Welcome, ").Add(canvas.Strong, view.Name))
}

func (p *lobbyPage) drawMenu(e *env, f *frame, r canvas.Rect) {
	width := 24
	if r.W >= 52 {
		width = 50
	}
	r = r.Middle(width, r.H)
	for i, item := range menu {
		row := r.Row(i)
		f.onClick(row, func() { item.do(e) })
		style := p.mark(e, f, row.CutLeft(2), i)
		f.Left(row.CutLeft(16), style.Text(item.name))
		f.Left(row.CutLeft(7), canvas.Info.Text(string(item.key)))
		f.Left(row, canvas.Muted.Text(item.detail))
	}
}

// mark draws the cursor if it is at an index, and returns that row's style.
func (p *lobbyPage) mark(e *env, f *frame, r canvas.Rect, index int) canvas.Style {
	if index != p.cursor(e) {
		return canvas.Plain
	}
	f.Left(r, canvas.Accent.Text("▸"))
	return canvas.Accent
}
