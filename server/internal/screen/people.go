package screen

import (
	"slices"

	"president/lobby"
	"president/server/internal/screen/canvas"
	"president/table"
)

// peoplePage lists the other humans at the table, and for its host those who were removed.
type peoplePage struct {
	options
	people []lobby.Neighbour // as last drawn, so that a key acts on the person on show
}

func (*peoplePage) hidesTable() {}

func openPeople(e *env) {
	p := &peoplePage{}
	p.refresh(e)
	e.open(p)
}

// host is that of the player's tournament, or else of their table.
func (e *env) host() (name string, you bool) {
	if v := e.view.Tournament; v != nil {
		return v.Host, v.Hosting
	}
	return e.view.Table.Host, e.view.Table.Hosting
}

// refresh keeps the cursor on the same person while others come and go.
func (p *peoplePage) refresh(e *env) {
	before := p.people
	p.people, _ = e.session.Neighbours()
	if len(before) > 0 {
		chosen := before[p.cursor].Name
		p.cursor = max(0, slices.IndexFunc(p.people, func(n lobby.Neighbour) bool { return n.Name == chosen }))
	}
}

func (p *peoplePage) rows(e *env) []option {
	rows := make([]option, len(p.people))
	host, hosting := e.host()
	for i, person := range p.people {
		rows[i] = option{name: person.Name, opens: true, step: func(int) { openPerson(e, person) }}
		rows[i].about = e.words.Text(say("people.about").If(hosting, "host"))
		switch {
		case person.Removed:
			rows[i].value, rows[i].about = e.words.Key("people.removed"), e.words.Text(say("people.admit").In("about"))
		case person.Muted:
			rows[i].value = e.words.Key("people.muted")
		case person.Name == host:
			rows[i].value = e.words.Key("people.host")
		}
	}
	return rows
}

func (p *peoplePage) bindings(e *env) []binding {
	rows := p.rows(e)
	return []binding{p.walking(rows), p.stepping(rows, "enter", named, "keys.select"), goBack()}
}

func (p *peoplePage) draw(e *env, f *frame) {
	p.refresh(e)
	if v := e.view.Tournament; v != nil {
		f.title(say("people.title"), e.words.Text(tournamentName(v.TournamentBoard)))
	} else {
		f.title(say("people.title"), e.words.Text(say("header.table").Text("table", tableName(e.view.Table))))
	}
	if len(p.people) == 0 {
		f.paragraph(f.body, e.words.Word(canvas.Muted, "people.nobody"))
	}
	p.show(e, f, f.sheet(), p.rows(e))
}

// openPerson offers what the player can do about someone.
func openPerson(e *env, person lobby.Neighbour) {
	name := person.Name
	e.open(&menuPage{closes: true, title: func(_ *env, f *frame) { f.title(say("people.title"), name) }, entries: func(e *env) []binding {
		_, hosting := e.host()
		governs := hosting && !person.Removed
		return []binding{
			{off: person.Removed || person.Muted, do: command(lobby.Mute{Name: name, Muted: true}), menu: "people.mute"},
			{off: !person.Muted, do: command(lobby.Mute{Name: name}), menu: "people.unmute"},
			{off: !governs, do: func(e *env) { e.send(table.MakeHost{Name: name}) }, menu: "people.make-host"},
			{off: !governs, do: func(e *env) { confirmRemoval(e, name) }, menu: "people.remove"},
			{off: !person.Removed, do: command(lobby.Admit{Name: name}), menu: "people.admit"},
		}
	}})
}

func confirmRemoval(e *env, name string) {
	e.confirm(confirmation{
		question: say("dialog.remove").Text("name", name), detail: say("dialog.remove-about"),
		yes: "keys.remove", no: "keys.keep",
	}, func() error { return e.session.Do(lobby.Remove{Name: name}) })
}
