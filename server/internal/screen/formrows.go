package screen

import (
	"slices"
	"strings"
	"time"

	"president/engine"
	"president/engine/bot"
	"president/server/internal/narrate"
	"president/table"
)

var (
	paces     = []table.Pace{table.SlowPace, table.NormalPace, table.FastPace}
	turnTimes = []time.Duration{10 * time.Second, 20 * time.Second, 30 * time.Second, 45 * time.Second, time.Minute, 2 * time.Minute, 5 * time.Minute}
)

// gameRows is how many rows of the engine's menu come before the house rules.
const gameRows = 2

// rows is the form's list, in groups.
func (p *formPage) rows(e *env) []option {
	common, more := engine.Menu()
	fold := "shown"
	if !p.more {
		fold, more = "hidden", nil
	}
	return slices.Concat(
		p.ruleRows(e, common[:gameRows]),
		[]option{
			{"Bots", p.setup.Bots.String(), "How well the bots in the empty seats play.", p.stepBots},
			{"Rule line", "type…", "Paste or type rules and options anywhere on this form, such as: classic seats=6 turn=45s", func(int) { p.editLine(e, "") }},
		},
		[]option{heading("Table")}, p.tableRows(e),
		p.ruleRows(e, common[gameRows:]),
		[]option{{"More…", fold, "Every other setting: decks, the swap, the first lead, seating, titles and points.", func(int) { p.showMore() }}},
		p.ruleRows(e, more),
	)
}

func (p *formPage) tableRows(e *env) []option {
	own := &p.setup.Options
	access, titles, aboutTitles := "public", "add…", "Your group's own word for each rank."
	if p.setup.Private {
		access = "private"
	}
	if own.Titles != "" {
		titles, aboutTitles = "edit…", strings.Join(rankTitles(p.setup), ", ")
	}
	return []option{
		{"Access", access, "A public table is listed in the lobby; a private one is reached only by its code.", func(int) { p.setPrivate(!p.setup.Private) }},
		{"Hosted", onOff(own.Hosted), "On, only the host deals, and the final standings stay up until they deal again.", func(int) { own.Hosted = !own.Hosted }},
		{"Rated", onOff(!own.Unrated), "Off, rounds at this table change nobody's rating.", func(int) { p.switchRated() }},
		{"Turn", own.Turn.String(), "The time for each turn. Default is the server's clock; off is no clock at all.", p.stepTurn},
		{"Pace", own.Pace.String(), "How long the bots take, and how long tricks and results stay up.", func(by int) { own.Pace = cycle(paces, own.Pace, by) }},
		{"Own titles", titles, aboutTitles, func(int) { p.editTitles(e) }},
	}
}

func (p *formPage) ruleRows(e *env, rules []engine.Option) []option {
	var rows []option
	for i, rule := range rules {
		if rule.Group != "" && (i == 0 || rule.Group != rules[i-1].Group) {
			rows = append(rows, heading(rule.Group))
		}
		rows = append(rows, option{rule.Name, rule.Value(p.setup.Rules), rule.AboutValue(p.setup.Rules), func(by int) {
			rules, problem := rule.Step(p.setup.Rules, by)
			p.setup.Rules = rules
			e.refuse(problem)
		}})
	}
	return rows
}

// rankTitles is what each rank is called, from the highest.
func rankTitles(setup table.Setup) []string {
	titles := make([]string, setup.Rules.Seats)
	for rank := range titles {
		titles[rank] = narrate.English.Text(setup.Title(engine.Rank(rank)))
	}
	return titles
}

func (p *formPage) stepBots(by int) { p.setup.Bots = cycle(bot.Levels(), p.setup.Bots, by) }

// stepTurn walks the usual times. One from a rule line has its place among them.
func (p *formPage) stepTurn(by int) {
	now := p.setup.Options.Turn
	turns := []table.TurnTime{table.NoClock, table.ServersTurn, now}
	for _, d := range turnTimes {
		turns = append(turns, table.TurnTime(d))
	}
	slices.Sort(turns)
	p.setup.Options.Turn = cycle(slices.Compact(turns), now, by)
}

func (p *formPage) editTitles(e *env) {
	openTitles(e, p.setup, func(titles table.Titles) {
		p.setup.Options.Titles = titles
		p.leaveEditor(e)
	})
}

func (p *formPage) editLine(e *env, start string) {
	openRuleLine(e, p.line(), start, func(words string) error {
		err := p.amend(words)
		if err == nil {
			p.leaveEditor(e)
		}
		return err
	})
}

// leaveEditor moves off a row that opens a page, so that the next Enter submits the form.
func (p *formPage) leaveEditor(e *env) {
	if rows := p.rows(e); p.current(rows).opens() {
		p.move(-1, rows)
	}
}

// showMore folds or unfolds the other settings, and scrolls them into view.
func (p *formPage) showMore() { p.more, p.first = !p.more, p.cursor }
