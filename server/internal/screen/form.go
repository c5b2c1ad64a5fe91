package screen

import (
	"cmp"
	"slices"

	"president/engine"
	"president/engine/bot"
	"president/server/internal/screen/canvas"
	"president/table"
)

// formPage sets up a new table. Its setup is always one that can be opened.
type formPage struct {
	setup table.Setup
	more  bool // every setting is listed
	options

	changing bool // the table is the player's own, and open already
}

// openNewForm opens the form for a new table, starting from the player's last.
func openNewForm(e *env, private bool) {
	setup := e.view.LastSetup
	setup.Private = setup.Private || private
	e.open(&formPage{setup: setup})
}

// openChangeForm opens the form on the table that the player hosts.
func openChangeForm(e *env) {
	v := e.view.Table
	e.open(&formPage{setup: *cmp.Or(v.Next, &v.Setup), changing: true})
}

func (*formPage) hidesTable() {}

func (p *formPage) rows(e *env) []option {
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
	return slices.Concat(p.ruleRows(e, common), []option{
		{"Bots", p.setup.Bots.String(), "How well the bots in the empty seats play.", p.stepBots},
		{"Table", access, "A public table is listed in the lobby; a private one is reached only by its code.", func(int) { p.setup.Private = !p.setup.Private }},
		{"More…", fold, "Every other setting: decks, jokers, 2s, the swap, titles and points.", func(int) { p.showMore() }},
	}, p.ruleRows(e, more))
}

func (p *formPage) ruleRows(e *env, rules []engine.Option) []option {
	var rows []option
	for _, rule := range rules {
		rows = append(rows, option{rule.Name, rule.Value(p.setup.Rules), rule.About, func(by int) {
			rules, problem := rule.Step(p.setup.Rules, by)
			p.setup.Rules = rules
			e.refuse(problem)
		}})
	}
	return rows
}

func (p *formPage) stepBots(by int) { p.setup.Bots = cycle(bot.Levels(), p.setup.Bots, by) }

// showMore folds or unfolds the other settings, and scrolls them into view.
func (p *formPage) showMore() { p.more, p.first = !p.more, p.cursor }

func (p *formPage) press(e *env, k key) {
	switch k {
	case "enter":
		if !p.changing {
			e.try(e.session.Open(p.setup))
		} else if e.try(e.session.Change(p.setup)) {
			e.closePage(p)
		}
	case "?":
		e.open(&helpPage{rules: p.setup.Rules})
	case "esc":
		e.back()
	default:
		p.options.press(k, p.rows(e))
	}
}

func (p *formPage) draw(e *env, f *frame) {
	f.title("New table", p.setup.Rules.Summary())
	rows := p.rows(e)
	r := f.body.Middle(64, len(rows)+5)

	about := canvas.Info.Text(rows[p.cursor].about)
	if e.problem != "" {
		about = canvas.Bad.Text(e.problem)
	}
	note := r.CutBottom(3)
	if r.H > len(rows)+1 {
		r.CutTop(1)
	}
	for i, line := range about.Balance(note.W) {
		f.Centre(note.Row(i), line)
	}
	r.CutBottom(1)
	p.options.draw(f, r.Middle(minWidth+2, r.H), rows)
	f.hints(hint{"enter", "open", false}, hint{"down", "choose", true}, hint{"right", "change", false},
		hint{"esc", "back", false}, hint{"?", "these rules", true})
}
