package screen

import (
	"slices"

	"president/engine/message"
	"president/server/internal/screen/canvas"
)

// openMenu opens one of the lobby's entries, in the place of the lobby's own menu.
func openMenu(e *env, title message.Key, entries func(*env) []binding) {
	e.open(&menuPage{entries: entries, inLobby: true, title: func(_ *env, f *frame) { f.title(say(title), "") }})
}

// menuPage lists the bindings that have a menu entry, and teaches their keys.
type menuPage struct {
	options
	title   func(*env, *frame)
	entries func(*env) []binding // always the same ones, though some may be off
	inLobby bool
	closes  bool // before an entry acts
	chosen  int  // among the entries, as rows come and go while the menu is open
}

func (*menuPage) hidesTable() {}

// offered is the entries that apply now, and the place of each among them all.
func (p *menuPage) offered(e *env) (entries []binding, places []int) {
	for i, b := range p.entries(e) {
		if !b.off && b.menu != "" {
			entries, places = append(entries, b), append(places, i)
		}
	}
	p.cursor = max(0, slices.Index(places, p.chosen))
	return entries, places
}

func (p *menuPage) rows(e *env, entries []binding) []option {
	rows := make([]option, len(entries))
	for i, b := range entries {
		rows[i] = e.entry(b, func(e *env) {
			if p.closes {
				e.back()
			}
			b.do(e)
		})
	}
	return rows
}

// entry is a binding as a row of a menu.
func (e *env) entry(b binding, do func(*env)) option {
	return option{name: e.words.Key(b.menu), value: string(b.key), about: e.words.Text(say(b.menu).In("about")), step: func(int) { do(e) }, opens: true, off: true}
}

func (p *menuPage) bindings(e *env) []binding {
	entries, places := p.offered(e)
	rows := p.rows(e, entries)
	walk := p.walking(rows)
	walk.do = func(e *env) {
		p.walk(e.pressed, rows)
		p.chosen = places[p.cursor]
	}
	keys := []binding{walk, {key: "enter", off: len(rows) == 0, offer: named, label: say("keys.select"), do: func(*env) { p.current(rows).step(+1) }}, goBack()}
	for i, b := range entries {
		keys = append(keys, binding{key: b.key, label: b.label, do: func(*env) { rows[i].step(+1) }})
	}
	return append(keys, binding{key: "m", off: !p.closes, label: say("keys.menu"), do: (*env).back})
}

func (p *menuPage) draw(e *env, f *frame) {
	p.title(e, f)
	entries, _ := p.offered(e)
	if rows := p.rows(e, entries); p.inLobby {
		p.drawInLobby(e, f, rows)
	} else {
		p.show(e, f, f.sheet(), rows)
	}
}

// drawInLobby keeps the lobby's banner, so that only the entries change. Each has its
// note beside it where there is room.
func (p *menuPage) drawInLobby(e *env, f *frame, rows []option) {
	r, note := f.body, canvas.Muted.Text(p.current(rows).about)
	beside := r.W >= besideWidth
	if !beside || e.problem != "" {
		f.footnote(&r, 2, e.problemOr(note))
	}
	drawBanner(e, f, &r, len(lobbyMenu(e)))
	for i, area := range entryRows(r, len(rows)) {
		f.onClick(area, func() { rows[i].step(+1) })
		if beside {
			about := area
			area = about.CutLeft(lobbyMenuWidth)
			about.CutLeft(lobbyGap + 2)
			about.H = entryPitch(r, len(rows))
			drawNote(f, about, either(i == p.cursor, canvas.Plain, canvas.Muted).Text(rows[i].about).Wrap(about.W))
		}
		row := f.ListRow(&area, i == p.cursor)
		row.Left(area, canvas.Strong.Text(rows[i].name))
		row.Right(area, canvas.Muted.Text(rows[i].value+" "))
	}
}
