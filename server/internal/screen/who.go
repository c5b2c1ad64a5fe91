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

// whoIsHere names as many of the others as a row has room for, the latest first.
func whoIsHere(e *env, room int) canvas.Line {
	view := e.view
	var names []string
	for _, p := range slices.Backward(view.Here) {
		if p.Name != view.Name {
			names = append(names, p.Name)
		}
	}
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
	return line
}

// whoPage is everyone who was connected when it opened, with ways to their
// profiles and tables.
type whoPage struct {
	listCursor
	people []lobby.Presence
}

func openWho(e *env) {
	p, archive := &whoPage{}, e.archive()
	e.open(p)
	startTask(e, p,
		func(context.Context) ([]lobby.Presence, error) { return archive.Who(), nil },
		func(people []lobby.Presence, _ error) { p.people = people })
}

func (p *whoPage) bindings(*env) []binding {
	if len(p.people) == 0 {
		return []binding{goBack()}
	}
	person := p.people[p.cursor]
	return []binding{
		p.scrolling(len(p.people), named),
		{key: "enter", offer: named, label: say("keys.select"), do: func(e *env) { openPresence(e, person) }},
		goBack(),
	}
}

// openPresence offers the ways to someone's profile and table.
func openPresence(e *env, person lobby.Presence) {
	profile := func(e *env) {
		if person.Guest {
			e.refuse(say("keyrefusal.guest").Text("name", person.Name))
		} else {
			openProfile(e, person.Name)
		}
	}
	code, away := string(person.Table), person.Table == "" && !person.Private
	e.open(&menuPage{title: func(_ *env, f *frame) { f.title(say("home.who"), person.Name) }, entries: func(*env) []binding {
		return []binding{
			{menu: "home.join", off: away, do: follow(person, lobby.Join{Table: code})},
			{menu: "home.watch", off: away, key: "w", label: say("keys.watch"), do: follow(person, lobby.Watch{Table: code})},
			{menu: "home.their-profile", do: profile},
		}
	}})
}

// follow goes to someone's table, unless it is private.
func follow(person lobby.Presence, goTo lobby.Command) func(*env) {
	if person.Table != "" {
		return command(goTo)
	}
	return func(e *env) { e.refuse(say("keyrefusal.private-table").Text("name", person.Name)) }
}

func (p *whoPage) draw(e *env, f *frame) {
	f.title(say("home.who"), "")
	if len(p.people) == 0 {
		return
	}
	f.Right(f.header, e.words.Say(canvas.Muted, say("home.connected").Count(len(p.people))))
	r := f.sheet()
	r.W = min(r.W, 56)
	for i, row := range p.visible(r, len(p.people)) {
		f.onClick(row, func() { p.cursor = i; openPresence(e, p.people[i]) })
		drawPresence(f, row, p.people[i], i == p.cursor, p.people[i].Name == e.view.Name)
	}
}

var doings = [...]message.Key{
	lobby.InLobby: "home.doing-lobby", lobby.Seated: "home.doing-seated", lobby.Queued: "home.doing-queued",
	lobby.Watching: "home.doing-watching", lobby.SittingOut: "home.doing-sitting-out",
}

func drawPresence(f *frame, r canvas.Rect, p lobby.Presence, chosen, you bool) {
	row, name := f.ListRow(&r, chosen), canvas.Plain.Text(p.Name)
	where := canvas.Info.Text(string(p.Table))
	if p.Table == "" && p.Private {
		where = f.words.Word(canvas.Muted, "home.private")
	}
	row.Left(r.CutRight(7), where)
	row.Left(r.CutRight(12), f.words.Word(canvas.Muted, doings[p.Doing]))
	switch {
	case you:
		name = canvas.Fit(r.W-1, name.Join(f.words.Tag(canvas.Info, "felt.tag-you")), name)
	case p.Guest:
		name = canvas.Fit(r.W-1, name.Join(f.words.Tag(canvas.Muted, "home.tag-guest")), name)
	}
	row.Left(r, name)
}
