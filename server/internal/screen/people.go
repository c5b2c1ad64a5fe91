package screen

import (
	"slices"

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
		rows[i] = option{name: person.Name, value: "heard", step: func(int) {
			e.try(e.session.Mute(person.Name, !person.Muted))
		}}
		if person.Muted {
			rows[i].value = "muted"
		}
	}
	return rows
}

func (p *peoplePage) press(e *env, k key) {
	switch {
	case k == "esc", k == "p":
		e.back()
	case len(p.people) == 0:
	case k == "enter", k == "m":
		p.rows(e)[p.cursor].step(+1)
	case k == "x" && p.mayRemove:
		confirmRemoval(e, p.people[p.cursor].Name)
	case k == "x":
		e.try(table.ErrNotHost.In("remove"))
	default:
		p.options.press(k, p.rows(e))
	}
}

func (p *peoplePage) draw(e *env, f *frame) {
	p.refresh(e)
	f.title("People", "table "+string(e.view.Table.Code))
	p.drawList(e, f)
	var hints []hint
	if len(p.people) > 0 {
		hints = []hint{{"down", "choose", true}, {"enter", "mute", false}}
		if p.people[p.cursor].Muted {
			hints[1].label = "unmute"
		}
		if p.mayRemove {
			hints = append(hints, hint{"x", "remove", false})
		}
	}
	f.hints(append(hints, hint{"esc", "back", false})...)
}

func (p *peoplePage) drawList(e *env, f *frame) {
	if len(p.people) == 0 {
		f.paragraph(f.body, canvas.Muted.Text("Nobody else is here."))
		return
	}
	about := canvas.Info.Text("Muting hides someone's chat from you alone.")
	if e.problem != "" {
		about = canvas.Bad.Text(e.problem)
	}
	r := f.body.Middle(64, len(p.people)+3)
	f.paragraph(r.CutBottom(2), about)
	r.CutBottom(1)
	p.options.draw(f, r.Middle(minWidth+2, r.H), p.rows(e))
}

func confirmRemoval(e *env, name string) {
	e.confirm(confirmation{
		question: "Remove " + name + "?", detail: "They cannot come back to this table.",
		yes: "remove", no: "keep",
	}, func() error { return e.session.Remove(name) })
}
