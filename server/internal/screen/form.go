package screen

import (
	"strings"
	"unicode/utf8"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/screen/canvas"
	"president/table"
)

// formPage sets up a new table, or changes the one that the player hosts.
type formPage struct {
	draft
	options
	changing bool // the table is open already
	typed    func(text string)
}

// openNewForm opens the form for a new table, starting from the player's last. A first
// one is for their friends alone.
func openNewForm(e *env) {
	setup := e.view.LastSetup
	if setup == e.view.Defaults {
		setup.Private, setup.Options.Unrated, setup.Options.Hosted = !e.venue.Solo, !e.venue.Solo, true
		setup = withAutoSeats(setup)
	}
	openForm(e, &formPage{draft: draftOf(setup)})
}

// openChangeForm opens the form on the table that the player hosts.
func openChangeForm(e *env) {
	openForm(e, &formPage{draft: draftOf(e.view.Table.Chosen), changing: true})
}

func openForm(e *env, p *formPage) {
	p.typed = func(text string) { p.takeText(e, text) }
	e.open(p)
}

func (*formPage) hidesTable() {}

func (p *formPage) write(text string) { p.typed(text) }

// takeText reads a paste as a rule line. A letter starts one, so a paste also works
// from a terminal that sends it as keys.
func (p *formPage) takeText(e *env, text string) {
	switch {
	case text == "?":
		e.pressOn(p, "?")
	case strings.TrimSpace(text) == "":
	case utf8.RuneCountInString(text) == 1:
		p.editLine(e, text)
	case !e.try(p.amend(text)):
		p.editLine(e, text)
	}
}

func (p *formPage) bindings(e *env) []binding {
	rows := p.rows(e)
	row, stepping := p.current(rows), p.stepping(rows, "right", named, "keys.change")
	stepping.off = row.opens
	return []binding{
		{key: "enter", off: !row.opens, offer: named, label: say("keys.select"), do: func(*env) { row.step(+1) }},
		{key: "enter", off: row.opens, do: p.submit, offer: named, label: say("keys.open").If(p.changing, "change")},
		p.walking(rows),
		stepping,
		goBack(),
		{key: "?", offer: spare, label: say("keys.help"), do: func(e *env) { e.open(&helpPage{rules: p.setup.Rules, rulesOnly: true}) }},
	}
}

func (p *formPage) submit(e *env) {
	switch {
	case !p.changing:
		e.try(e.session.Do(lobby.SetUp{Setup: p.setup}))
	case p.setup == e.view.Table.Chosen || e.try(e.session.Do(lobby.Change{Setup: p.setup})):
		e.closePage(p)
	}
}

func (p *formPage) draw(e *env, f *frame) {
	p.drawRows(e, f, say("form.title").If(p.changing, "change"), &p.options, p.rows(e))
}

// drawRows draws the form or one of its topics, with what the draft amounts to.
func (p *formPage) drawRows(e *env, f *frame, title message.Message, list *options, rows []option) {
	f.title(title, "")
	r := f.sheet()
	var effects []canvas.Line
	for _, line := range p.effects(e) {
		effects = append(effects, line.Wrap(either(r.W < besideWidth, r.W, r.W-listWidth-4))...)
	}
	if r.W < besideWidth {
		drawNote(f, r.CutBottom(min(len(effects), 2)), effects)
	}
	beside := list.show(e, f, r, rows)
	if !p.changing {
		effects = e.words.Say(canvas.Info, say("keyhelp.rules").With("rules", p.setup.Rules.Summary())).Wrap(max(1, beside.W))
	}
	drawNote(f, beside, effects)
}

// effects says which of the host's changes apply at once, and which at the next deal.
func (p *formPage) effects(e *env) (lines []canvas.Line) {
	if !p.changing {
		return nil
	}
	v := e.view.Table
	now := p.setup
	if v.Phase != table.Gathering {
		now = v.Setup
		now.Options.Turn, now.Options.Pace = p.setup.Options.Turn, p.setup.Options.Pace
	}
	if words := now.Changes(v.Setup); words != "" {
		lines = append(lines, e.words.Stress(canvas.Info, canvas.Plain, say("form.at-once").Text("changes", words)))
	}
	if words := p.setup.Changes(now); words != "" {
		lines = append(lines, e.words.Stress(canvas.Info, canvas.Plain, say("form.next-deal").Text("changes", words)))
	}
	return lines
}
