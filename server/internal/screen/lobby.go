package screen

import (
	"fmt"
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
	{"n", "New table", "your rules, your friends", func(m *model) { m.open(&formPage{model: m, setup: m.view.Defaults}) }},
	{"p", "Private table", "reached only by its code", (*model).openPrivate},
	{"c", "Enter a code", "join or watch a friend", func(m *model) { m.open(&codePage{m, field{limit: table.CodeLength}}) }},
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
	}
}

func (p *lobbyPage) draw(f *frame) {
	lobbyHeader(f, p.view)
	r := f.body.Middle(78, 26)
	p.drawBanner(f, &r)
	p.drawMenu(f, r.CutTop(len(menu)))
	for _, line := range p.message().Balance(r.W) {
		f.Centre(r.CutTop(1), line)
	}
	p.drawTables(f, r)

	hints := []hint{{"down", "choose", true}, {"enter", "join", false}, {"w", "watch", false}}
	if cursor := p.cursor(); cursor < len(menu) {
		hints = []hint{hints[0], {"enter", strings.ToLower(menu[cursor].name), false}}
	}
	f.hints(append(hints, hint{"?", "help", false}, hint{"esc", "quit", false})...)
}

// message is why a key was refused, or why the player is back in the lobby.
func (p *lobbyPage) message() canvas.Line {
	if p.problem != "" {
		return canvas.Bad.Text(p.problem)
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

func (p *lobbyPage) drawTables(f *frame, r canvas.Rect) {
	tables := p.view.Tables
	r.H = min(r.H, max(len(tables), 3)+2)
	f.Box(r, canvas.Solid, canvas.Muted)
	f.Left(r.Inset(2, 0), canvas.Strong.Text(" Tables ").Add(canvas.Muted, fmt.Sprint(len(tables), " ")))
	if i := p.cursor() - len(menu); i >= 0 { // a row has room for only the start of this
		t := tables[i]
		f.Left(r.Row(r.H-1).Inset(2, 0), canvas.Fit(r.W-4,
			canvas.Info.Text(" "+t.Rules.Summary()+" ").Add(canvas.Plain, "· "+strings.Join(t.Humans, ", ")+" "),
			canvas.Info.Text(" "+t.Rules.Summary()+" ")))
	}
	r = r.Inset(1, 1)
	if len(tables) == 0 {
		f.Centre(r.Middle(r.W, 1), canvas.Muted.Text("None yet. Quick play opens one."))
	}
	first := max(0, p.cursor()-len(menu)-r.H+1)
	for i := first; i < min(len(tables), first+r.H); i++ {
		t, row := tables[i], r.Row(i-first)
		f.onClick(row, func() { p.pick(len(menu) + i) })
		style := p.mark(f, row.CutLeft(2), len(menu)+i)
		f.Left(row.CutLeft(table.CodeLength+2), style.Text(string(t.Code)))
		f.Right(row.CutRight(12).Inset(1, 0), vacancy(t))
		if row.W >= 40 {
			f.Left(row.CutRight(10), canvas.Muted.Text(progress(t)))
			f.Left(row.CutRight(row.W/3).Inset(1, 0), canvas.Plain.Text(strings.Join(t.Humans, ", ")))
		}
		f.Left(row, canvas.Info.Text(t.Rules.Summary()))
	}
}

// pick moves the cursor to a table, or joins it if the cursor is there already.
func (p *lobbyPage) pick(index int) {
	if index == p.cursor() {
		p.press("enter")
	}
	p.moveTo(index)
}

func progress(t table.Summary) string {
	if t.Rounds == 0 {
		return "gathering"
	}
	return fmt.Sprint("round ", t.Rounds)
}

func vacancy(t table.Summary) canvas.Line {
	switch {
	case t.Free > 0:
		return canvas.Good.Text(fmt.Sprint(t.Free, " free"))
	case t.Waiting > 0:
		return canvas.Info.Text(fmt.Sprint(t.Waiting, " waiting"))
	}
	return canvas.Muted.Text("full")
}
