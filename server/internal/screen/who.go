package screen

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"president/lobby"
	"president/server/internal/screen/canvas"
)

// whoKey opens the list of everyone from the lobby.
const whoKey key = "e"

// drawHere names as many of the others as a row has room for, the latest first.
func drawHere(f *frame, r canvas.Rect, view lobby.View) {
	var names []string
	for _, p := range slices.Backward(view.Here) {
		if p.Name != view.Name {
			names = append(names, p.Name)
		}
	}
	link := hint{key: whoKey, label: "everyone"}
	room := r.W - f.widthOf(link) - hintGap
	line := canvas.Muted.Text("Only you are here")
	if view.Connected > 1 {
		line = canvas.Muted.Text(fmt.Sprint(view.Connected, " are here"))
	}
	for n := 1; n <= len(names); n++ {
		longer := canvas.Muted.Text("Here: ").Add(canvas.Plain, strings.Join(names[:n], ", "))
		if unnamed := view.Connected - 1 - n; unnamed > 0 {
			longer = longer.Add(canvas.Muted, fmt.Sprint(" +", unnamed))
		}
		if longer.Width() <= room {
			line = longer
		}
	}
	r = r.Middle(line.Width()+hintGap+f.widthOf(link), 1)
	f.hint(r.CutRight(f.widthOf(link)), link)
	f.Left(r, line)
}

// whoPage is everyone who was connected when it last looked, with ways to their
// profiles and tables.
type whoPage struct {
	listCursor
	people []lobby.Presence
}

func openWho(e *env) {
	p := &whoPage{}
	e.open(p)
	p.look(e)
}

func (p *whoPage) look(e *env) {
	archive := e.session.archive()
	startTask(e, p,
		func(context.Context) ([]lobby.Presence, error) { return archive.Who(), nil },
		func(people []lobby.Presence, _ error) {
			p.people = people
			p.moveTo(p.cursor, len(people))
		})
}

func (p *whoPage) press(e *env, k key) {
	switch {
	case k == "esc":
		e.back()
	case len(p.people) == 0:
	case k == "r":
		p.look(e)
	case k == "enter" && p.people[p.cursor].Guest:
		e.refuse(p.people[p.cursor].Name + " is a guest, and has no profile")
	case k == "enter":
		openProfile(e, p.people[p.cursor].Name)
	case k == "j":
		p.follow(e, e.session.Join)
	case k == "w":
		p.follow(e, e.session.Watch)
	default:
		p.scroll(k, len(p.people))
	}
}

// follow goes to the chosen person's table.
func (p *whoPage) follow(e *env, goTo func(code string) error) {
	switch person := p.people[p.cursor]; {
	case person.Table != "":
		e.try(goTo(string(person.Table)))
	case person.Private:
		e.refuse(person.Name + " is at a private table; ask them for its code")
	default:
		e.refuse(person.Name + " is not at a table")
	}
}

func (p *whoPage) draw(e *env, f *frame) {
	f.title("Who is here", "")
	back := hint{"esc", "back", false}
	if len(p.people) == 0 {
		f.hints(back)
		return
	}
	f.Right(f.header, canvas.Muted.Text(fmt.Sprint(len(p.people), " connected")))
	r := f.sheet(56)
	if e.problem != "" {
		f.paragraph(r.CutBottom(2), canvas.Bad.Text(e.problem))
	}
	for i, row := range p.visible(r, len(p.people)) {
		f.onClick(row, func() { p.cursor = i })
		drawPresence(f, row, p.people[i], i == p.cursor, p.people[i].Name == e.view.Name)
	}
	hints := []hint{{"down", "choose", true}, {"enter", "profile", false}}
	if p.people[p.cursor].Table != "" {
		hints = append(hints, hint{"j", "join", false}, hint{"w", "watch", false})
	}
	f.hints(append(hints, hint{"r", "refresh", true}, back)...)
}

func drawPresence(f *frame, r canvas.Rect, p lobby.Presence, chosen, you bool) {
	name := markRow(f, r.CutLeft(2), chosen).Text(p.Name)
	where := canvas.Info.Text(string(p.Table))
	if p.Table == "" && p.Private {
		where = canvas.Muted.Text("private")
	}
	f.Left(r.CutRight(7), where)
	f.Left(r.CutRight(12), canvas.Muted.Text(p.Doing.String()))
	switch {
	case you:
		name = canvas.Fit(r.W-1, name.Add(canvas.Info, " (you)"), name)
	case p.Guest:
		name = canvas.Fit(r.W-1, name.Add(canvas.Muted, " (guest)"), name)
	}
	f.Left(r, name)
}
