package screen

import (
	"strings"
	"unicode/utf8"

	"president/lobby"
	"president/server/internal/screen/canvas"
	"president/table"
)

// formPage sets up a new table, or changes the one that the player hosts.
type formPage struct {
	draft
	options
	changing bool // the table is open already
	more     bool // every setting is listed
	typed    func(text string)
}

// openNewForm opens the form for a new table, starting from the player's last.
func openNewForm(e *env, private bool) {
	setup := e.view.LastSetup
	if setup.Options == (table.Options{}) { // they have never chosen any
		setup.Options = table.Options{Hosted: true, Unrated: setup.Private}
		setup = withAutoSeats(setup)
	}
	d := draftOf(setup)
	if private {
		d.setPrivate(true)
	}
	openForm(e, &formPage{draft: d})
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
	case text == " ":
		e.pressOn(p, "space")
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
	row := p.current(rows)
	return []binding{
		{key: "enter", off: !row.opens, offer: named, label: say("keys.edit"), do: func(*env) { row.step(+1) }},
		{key: "enter", off: row.opens, do: p.submit, offer: named, label: say("keys.open").If(p.changing, "change")},
		p.walking(rows),
		p.stepping(rows, "right", named.when(!row.opens), "keys.change"),
		goBack(),
		{key: "?", offer: spare, label: say("keys.these-rules"), do: func(e *env) { e.open(&helpPage{rules: p.setup.Rules}) }},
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

// The form's columns. A window that is too narrow for both has the notes under the list.
const (
	formListWidth  = minWidth
	formNotesWidth = 34
	formGap        = 3
)

func (p *formPage) draw(e *env, f *frame) {
	f.title(say("form.title").If(p.changing, "change"), e.words.Text(p.setup.Rules.Summary()))

	rows := p.rows(e)
	row := p.current(rows)
	about := e.problemOr(canvas.Info.Text(row.about))
	if width := formListWidth + formGap + formNotesWidth; f.body.W >= width {
		r := f.body.Middle(width, f.body.H)
		p.options.draw(f, r.CutLeft(formListWidth), rows)
		r.CutLeft(formGap)
		p.drawNotesBeside(e, f, r, row.name, about)
	} else {
		r := f.body.Middle(formListWidth+formGap, f.body.H)
		p.drawNotesBelow(e, f, &r, about)
		p.options.draw(f, r, rows)
	}
}

func (p *formPage) drawNotesBeside(e *env, f *frame, r canvas.Rect, name string, about canvas.Line) {
	const aboutRows = 6 // so that the rule line stays put as the cursor moves
	section := func(name string, rows int, lines []canvas.Line) {
		f.Left(r.CutTop(1), canvas.Strong.Text(name))
		drawNote(f, r.CutTop(rows), lines)
	}
	var effects []canvas.Line
	for _, line := range p.effects(e) {
		effects = append(effects, line.Wrap(r.W)...)
	}
	if len(effects) > 0 {
		drawNote(f, r.CutBottom(min(len(effects), r.H/3)), effects)
		r.CutBottom(1)
	}
	section(name, aboutRows, about.Wrap(r.W))

	area, line := r, p.line().Wrap(r.W)
	section(e.words.Key("form.line"), len(line), line)
	drawNote(f, r, e.words.Word(canvas.Muted, "form.line-hint").Wrap(r.W))
	f.onClick(area, func() { p.editLine(e, "") })
}

// drawNotesBelow takes its rows from the bottom of r. A change shows its effects in
// place of the rule line.
func (p *formPage) drawNotesBelow(e *env, f *frame, r *canvas.Rect, about canvas.Line) {
	const aboutRows, lineRows = 3, 2
	lines := p.effects(e)
	if len(lines) == 0 {
		lines = e.words.Stress(canvas.Muted, canvas.Plain, say("form.line-is").Text("line", p.setup.Changes(table.Setup{}))).Wrap(r.W)
	}
	area := r.CutBottom(lineRows)
	drawNote(f, area, lines)
	f.onClick(area, func() { p.editLine(e, "") })
	drawNote(f, r.CutBottom(aboutRows), about.Wrap(r.W))
	f.Fill(r.CutBottom(1), canvas.Muted, "─")
}

// effects says which of the host's changes apply at once, and which at the next deal.
func (p *formPage) effects(e *env) (lines []canvas.Line) {
	if !p.changing {
		return nil
	}
	v := e.view.Table
	now, current := p.setup, v.Setup
	if v.Phase != table.Gathering {
		now = current
		now.Options.Turn, now.Options.Pace = p.setup.Options.Turn, p.setup.Options.Pace
	}
	if words := now.Changes(current); words != "" {
		lines = append(lines, e.words.Stress(canvas.Accent, canvas.Plain, say("form.at-once").Text("changes", words)))
	}
	if words := p.setup.Changes(now); words != "" {
		lines = append(lines, e.words.Stress(canvas.Accent, canvas.Plain, say("form.next-deal").Text("changes", words)))
	}
	if lines == nil && v.Phase != table.Gathering {
		lines = e.words.Word(canvas.Muted, "form.when").Balance(formNotesWidth)
	}
	return lines
}

// drawNote writes lines down the left of r. If they are too many, the last is cut short.
func drawNote(f *frame, r canvas.Rect, lines []canvas.Line) {
	if r.H == 0 {
		return
	}
	for i, line := range canvas.Within(r.H, lines) {
		f.Left(r.Row(i), line)
	}
}
