package screen

import (
	"slices"

	"president/lobby"
	"president/server/internal/screen/canvas"
)

// peoplePage lists the other humans at the table, to mute or remove one.
type peoplePage struct {
	*model
	options

	// The list as it was last drawn, so that a key meets whom the player saw.
	people    []lobby.Neighbour
	mayRemove bool
}

func (m *model) openPeople() {
	p := &peoplePage{model: m}
	p.refresh()
	m.open(p)
}

// refresh keeps the cursor on the same person while others come and go.
func (p *peoplePage) refresh() {
	before := p.people
	p.people, p.mayRemove = p.session.Neighbours()
	if len(before) > 0 {
		chosen := before[p.cursor].Name
		p.cursor = max(0, slices.IndexFunc(p.people, func(n lobby.Neighbour) bool { return n.Name == chosen }))
	}
}

func (p *peoplePage) rows() []option {
	rows := make([]option, len(p.people))
	for i, person := range p.people {
		rows[i] = option{name: person.Name, value: "heard", step: func(int) {
			p.try(p.session.Mute(person.Name, !person.Muted))
		}}
		if person.Muted {
			rows[i].value = "muted"
		}
	}
	return rows
}

func (p *peoplePage) press(k key) {
	switch {
	case k == "esc", k == "p":
		p.back()
	case len(p.people) == 0:
	case k == "enter", k == "m":
		p.rows()[p.cursor].step(+1)
	case k == "x" && p.mayRemove:
		p.open(removePage{p, p.people[p.cursor].Name})
	case k == "x":
		p.try(lobby.ErrNotHost)
	default:
		p.options.press(k, p.rows())
	}
}

func (p *peoplePage) draw(f *frame) {
	p.refresh()
	f.title("People", "table "+string(p.view.Table.Code))
	p.drawList(f)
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

func (p *peoplePage) drawList(f *frame) {
	if len(p.people) == 0 {
		f.paragraph(f.body, canvas.Muted.Text("Nobody else is here."))
		return
	}
	about := canvas.Info.Text("Muting hides someone's chat from you alone.")
	if p.problem != "" {
		about = canvas.Bad.Text(p.problem)
	}
	r := f.body.Middle(64, len(p.people)+3)
	f.paragraph(r.CutBottom(2), about)
	r.CutBottom(1)
	p.options.draw(f, r.Middle(minWidth+2, r.H), p.rows())
}

// removePage asks before someone is sent away.
type removePage struct {
	list *peoplePage
	name string
}

func (p removePage) press(k key) {
	switch k {
	case "y":
		p.list.back()
		p.list.try(p.list.session.Remove(p.name))
	case "n", "esc":
		p.list.back()
	}
}

func (p removePage) draw(f *frame) {
	p.list.drawTableBehind(f, false)
	f.dialog(canvas.Strong.Text("Remove "+p.name+"?"), canvas.Plain.Text("They cannot come back to this table."))
	f.hints(hint{"y", "remove", false}, hint{"n", "keep", false})
}
