package screen

import (
	"slices"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/screen/canvas"
	"president/table"
)

// peoplePage lists the other humans at the table, to mute or remove one.
type peoplePage struct {
	options

	// The list as it was last drawn, so that a key acts on the person on show.
	people    []lobby.Neighbour
	mayRemove bool
}

func (*peoplePage) hidesTable() {}

func openPeople(e *env) {
	p := &peoplePage{}
	p.refresh(e)
	e.open(p)
}

// refresh keeps the cursor on the same person while others come and go.
func (p *peoplePage) refresh(e *env) {
	before := p.people
	p.people, p.mayRemove = e.session.Neighbours()
	if len(before) > 0 {
		chosen := before[p.cursor].Name
		p.cursor = max(0, slices.IndexFunc(p.people, func(n lobby.Neighbour) bool { return n.Name == chosen }))
	}
}

func (p *peoplePage) rows(e *env) []option {
	rows := make([]option, len(p.people))
	for i, person := range p.people {
		rows[i] = option{name: person.Name, value: e.words.Key(either[message.Key](person.Muted, "settings.muted", "settings.heard")), step: func(int) {
			e.try(e.session.Do(lobby.Mute{Name: person.Name, Muted: !person.Muted}))
		}}
	}
	return rows
}

func (p *peoplePage) bindings(e *env) []binding {
	rows := p.rows(e)
	muted := len(rows) > 0 && p.people[p.cursor].Muted
	mute := p.stepping(rows, "enter", named, either[message.Key](muted, "keys.unmute", "keys.mute"))
	mute.also = append(mute.also, "m")
	return []binding{
		p.walking(rows, spare, "keys.choose"),
		mute,
		{key: "x", off: len(rows) == 0 || !p.mayRemove, offer: named, label: say("keys.remove"), do: func(e *env) { confirmRemoval(e, p.people[p.cursor].Name) }},
		{key: "x", off: len(rows) == 0, do: func(e *env) { e.try(table.ErrNotHost.In("remove")) }},
		goBack("p"),
	}
}

func (p *peoplePage) draw(e *env, f *frame) {
	p.refresh(e)
	f.title(say("settings.people"), e.words.Text(say("header.table").Text("table", string(e.view.Table.Code))))
	p.drawList(e, f)
}

func (p *peoplePage) drawList(e *env, f *frame) {
	if len(p.people) == 0 {
		f.paragraph(f.body, e.words.Word(canvas.Muted, "settings.nobody"))
		return
	}
	about := e.problemOr(e.words.Word(canvas.Info, "settings.muting"))
	r := f.body.Middle(64, len(p.people)+3)
	f.paragraph(r.CutBottom(2), about)
	r.CutBottom(1)
	p.options.draw(f, r.Middle(minWidth+2, r.H), p.rows(e))
}

func confirmRemoval(e *env, name string) {
	e.confirm(confirmation{
		question: say("dialog.remove").Text("name", name), detail: say("dialog.remove-about"),
		yes: "keys.remove", no: "keys.keep",
	}, func() error { return e.session.Do(lobby.Remove{Name: name}) })
}
