package screen

import (
	"slices"

	"president/engine"
	"president/engine/bot"
	"president/server/internal/screen/canvas"
	"president/table"
)

// formPage sets up a new table. Its setup is always one that can be opened.
type formPage struct {
	*model
	setup  table.Setup
	more   bool // every setting is listed
	cursor int
	first  int // the first row in view
}

// A formRow is one thing to choose.
type formRow struct {
	name, value, about string
	step               func(by int)
}

func (p *formPage) rows() []formRow {
	common, more := engine.Menu()
	access, fold := "public", "hidden"
	if p.setup.Private {
		access = "private"
	}
	if p.more {
		fold = "shown"
	} else {
		more = nil
	}
	return slices.Concat(p.ruleRows(common), []formRow{
		{"Bots", p.setup.Bots.String(), "How well the bots in the empty seats play.", p.stepBots},
		{"Table", access, "A public table is listed in the lobby; a private one is reached only by its code.", func(int) { p.setup.Private = !p.setup.Private }},
		{"More…", fold, "Every other setting: decks, jokers, 2s, the swap, titles and points.", func(int) { p.showMore() }},
	}, p.ruleRows(more))
}

func (p *formPage) ruleRows(options []engine.Option) []formRow {
	var rows []formRow
	for _, option := range options {
		rows = append(rows, formRow{option.Name, option.Value(p.setup.Rules), option.About, func(by int) {
			p.setup.Rules, p.problem = option.Step(p.setup.Rules, by)
		}})
	}
	return rows
}

func (p *formPage) stepBots(by int) {
	levels := bot.Levels()
	p.setup.Bots = levels[(slices.Index(levels, p.setup.Bots)+by+len(levels))%len(levels)]
}

// showMore folds or unfolds the other settings, and scrolls them into view.
func (p *formPage) showMore() { p.more, p.first = !p.more, p.cursor }

func (p *formPage) press(k key) {
	rows := p.rows()
	switch k {
	case "up", "shift+tab":
		p.cursor = (p.cursor + len(rows) - 1) % len(rows)
	case "down", "tab":
		p.cursor = (p.cursor + 1) % len(rows)
	case "left":
		rows[p.cursor].step(-1)
	case "right", "space":
		rows[p.cursor].step(+1)
	case "enter":
		p.try(p.session.Open(p.setup))
	case "?":
		p.open(&helpPage{model: p.model, rules: p.setup.Rules})
	case "esc":
		p.back()
	}
}

func (p *formPage) draw(f *frame) {
	f.Left(f.header, canvas.Accent.Text("New table").Add(canvas.Muted, " · ").Add(canvas.Plain, p.setup.Rules.Summary()))
	rows := p.rows()
	r := f.body.Middle(64, len(rows)+5)

	about := canvas.Info.Text(rows[p.cursor].about)
	if p.problem != "" {
		about = canvas.Bad.Text(p.problem)
	}
	note := r.CutBottom(3)
	if r.H > len(rows)+1 {
		r.CutTop(1)
	}
	for i, line := range about.Balance(note.W) {
		f.Centre(note.Row(i), line)
	}
	r.CutBottom(1)
	p.drawRows(f, r.Middle(minWidth+2, r.H), rows)
	f.hints(hint{"enter", "open", false}, hint{"down", "choose", true}, hint{"right", "change", false},
		hint{"esc", "back", false}, hint{"?", "these rules", true})
}

func (p *formPage) drawRows(f *frame, r canvas.Rect, rows []formRow) {
	const valueWidth = len("< proletario >")
	p.first = max(0, p.cursor-r.H+1, min(p.first, p.cursor, len(rows)-r.H))
	scrollbar := r.CutRight(1)
	if p.first > 0 {
		f.Left(scrollbar, canvas.Muted.Text("↑"))
	}
	if p.first+r.H < len(rows) {
		f.Left(scrollbar.Row(r.H-1), canvas.Muted.Text("↓"))
	}
	for i := p.first; i < min(len(rows), p.first+r.H); i++ {
		row, area := rows[i], r.Row(i-p.first)
		f.onClick(area, func() { p.cursor = i })
		values := area.CutRight(valueWidth)
		f.onClick(values, func() { p.cursor = i; row.step(+1) })

		name, value := canvas.Plain.Text("  "+row.name), canvas.Strong.Text(row.value)
		switch {
		case i == p.cursor:
			name = canvas.Accent.Text("▸ " + row.name)
			value = canvas.Accent.Text("←").Add(canvas.Badge, " "+row.value+" ").Add(canvas.Accent, "→")
		case row.value == "off":
			value = canvas.Muted.Text(row.value)
		}
		f.Left(area, name)
		f.Centre(values, value)
	}
}
