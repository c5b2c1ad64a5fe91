package screen

import (
	"context"
	"fmt"
	"slices"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
)

// whoLink opens the list of everyone from the lobby.
func whoLink(offer offer) binding {
	return binding{key: "e", do: openWho, offer: offer, label: say("keys.everyone")}
}

// drawHere names as many of the others as a row has room for, the latest first.
func drawHere(e *env, f *frame, r canvas.Rect) {
	view := e.view
	var names []string
	for _, p := range slices.Backward(view.Here) {
		if p.Name != view.Name {
			names = append(names, p.Name)
		}
	}
	link := f.hints([]binding{whoLink(named)})[0]
	room := r.W - f.widthOf(link) - hintGap
	line := e.words.Word(canvas.Muted, "home.alone")
	if view.Connected > 1 {
		line = e.words.Say(canvas.Muted, say("home.how-many").Count(view.Connected))
	}
	for n := 1; n <= len(names); n++ {
		longer := e.words.Stress(canvas.Muted, canvas.Plain, say("home.here").With("names", phrase.Names(names[:n])))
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
	archive := e.archive()
	startTask(e, p,
		func(context.Context) ([]lobby.Presence, error) { return archive.Who(), nil },
		func(people []lobby.Presence, _ error) {
			p.people = people
			p.moveTo(p.cursor, len(people))
		})
}

func (p *whoPage) bindings(*env) []binding {
	if len(p.people) == 0 {
		return []binding{goBack()}
	}
	person := p.people[p.cursor]
	atTable := named.when(person.Table != "")
	return []binding{
		p.scrolling(len(p.people), spare),
		{key: "enter", off: !person.Guest, do: func(e *env) { e.refuse(say("keyrefusal.guest").Text("name", person.Name)) }},
		{key: "enter", offer: named, label: say("keys.profile"), do: func(e *env) { openProfile(e, person.Name) }},
		{key: "j", offer: atTable, label: say("keys.join"), do: func(e *env) { p.follow(e, lobby.Join{Table: string(person.Table)}) }},
		{key: "w", offer: atTable, label: say("keys.watch"), do: func(e *env) { p.follow(e, lobby.Watch{Table: string(person.Table)}) }},
		{key: "r", do: p.look, offer: spare, label: say("keys.refresh")},
		goBack(),
	}
}

// follow goes to the chosen person's table.
func (p *whoPage) follow(e *env, goTo lobby.Command) {
	switch person := p.people[p.cursor]; {
	case person.Table != "":
		e.try(e.session.Do(goTo))
	case person.Private:
		e.refuse(say("keyrefusal.private-table").Text("name", person.Name))
	default:
		e.refuse(say("keyrefusal.no-table").Text("name", person.Name))
	}
}

func (p *whoPage) draw(e *env, f *frame) {
	f.title(say("home.who"), "")
	if len(p.people) == 0 {
		return
	}
	f.Right(f.header, e.words.Say(canvas.Muted, say("home.connected").Count(len(p.people))))
	r := f.sheet(56)
	if e.problem != "" {
		f.paragraph(r.CutBottom(2), canvas.Bad.Text(e.problem))
	}
	for i, row := range p.visible(r, len(p.people)) {
		f.onClick(row, func() { p.cursor = i })
		drawPresence(f, row, p.people[i], i == p.cursor, p.people[i].Name == e.view.Name)
	}
}

var doings = [...]message.Key{
	lobby.InLobby: "home.doing-lobby", lobby.Seated: "home.doing-seated", lobby.Queued: "home.doing-queued",
	lobby.Watching: "home.doing-watching", lobby.SittingOut: "home.doing-sitting-out",
}

func drawPresence(f *frame, r canvas.Rect, p lobby.Presence, chosen, you bool) {
	name := pointRow(f, r.CutLeft(2), chosen).Text(p.Name)
	where := canvas.Info.Text(string(p.Table))
	if p.Table == "" && p.Private {
		where = f.words.Word(canvas.Muted, "home.private")
	}
	f.Left(r.CutRight(7), where)
	f.Left(r.CutRight(12), f.words.Word(canvas.Muted, doings[p.Doing]))
	switch {
	case you:
		name = canvas.Fit(r.W-1, name.Join(f.words.Tag(canvas.Info, "felt.tag-you")), name)
	case p.Guest:
		name = canvas.Fit(r.W-1, name.Join(f.words.Tag(canvas.Muted, "home.tag-guest")), name)
	}
	f.Left(r, name)
}
