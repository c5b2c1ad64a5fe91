package screen

import (
	"slices"
	"time"

	"president/engine"
	"president/engine/bot"
	"president/engine/message"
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
	if !p.more {
		more = nil
	}
	return slices.Concat(
		p.ruleRows(e, common[:1]),
		[]option{
			p.seatsRow(e, common[1]),
			e.option("form.bots", "form.bots-"+message.Key(p.setup.Bots.String()), say("form.about-bots"), p.stepBots),
			e.door("form.line", "form.line-value", say("form.line-about"), func(e *env) { p.editLine(e, "") }),
			heading(e.words.Key("form.table")),
		},
		p.tableRows(e),
		p.ruleRows(e, common[gameRows:]),
		[]option{e.option("form.more", either[message.Key](p.more, "form.shown", "form.hidden"), say("form.more-about"), func(int) { p.showMore() })},
		p.ruleRows(e, more),
	)
}

func (p *formPage) tableRows(e *env) []option {
	own := &p.setup.Options
	titles := e.door("form.titles", "form.titles-add", say("form.titles-about"), p.editTitles)
	if own.Titles != "" {
		titles = e.door("form.titles", "form.titles-edit", rankTitles(p.setup), p.editTitles)
	}
	turn := e.option("form.turn", either[message.Key](own.Turn == table.NoClock, "form.off", "form.turn-default"), say("form.turn-about"), p.stepTurn)
	if turn.off = own.Turn == table.NoClock; !turn.off && own.Turn != table.ServersTurn {
		turn.value = own.Turn.String() // as a rule line has it
	}
	return []option{
		e.option("form.access", either[message.Key](p.setup.Private, "form.private", "form.public"), say("form.access-about"), func(int) { p.setPrivate(!p.setup.Private) }),
		e.toggle("form.hosted", "form.hosted-about", own.Hosted, func() { own.Hosted = !own.Hosted }),
		e.toggle("form.rated", "form.rated-about", !own.Unrated, p.switchRated),
		turn,
		e.option("form.pace", "form.pace-"+message.Key(own.Pace.String()), say("form.about-pace"), func(by int) { own.Pace = cycle(paces, own.Pace, by) }),
		titles,
	}
}

func (p *formPage) ruleRows(e *env, rules []engine.Option) []option {
	var rows []option
	for i, rule := range rules {
		words := e.words.Option(rule, p.setup.Rules)
		if words.Group != "" && (i == 0 || !rule.Group().Is(rules[i-1].Group())) {
			rows = append(rows, heading(words.Group))
		}
		rows = append(rows, option{name: words.Name, value: words.Value, about: words.About, off: words.Off, step: func(by int) { e.refuse(p.stepRule(rule, by)) }})
	}
	return rows
}

func (p *formPage) seatsRow(e *env, seats engine.Option) option {
	words := e.words.Option(seats, p.setup.Rules)
	if p.setup.Options.AutoSeats {
		words.Value, words.About = e.words.Key("settings.auto"), e.words.Key("form.auto-seats")
	}
	return option{name: words.Name, value: words.Value, about: words.About, step: func(by int) { e.try(p.stepSeats(by)) }}
}

// rankTitles is what each rank is called, from the highest.
func rankTitles(setup table.Setup) message.Message {
	titles := make([]message.Message, setup.Rules.Seats)
	for rank := range titles {
		titles[rank] = setup.Title(engine.Rank(rank))
	}
	return message.Commas(titles...)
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
	if rows := p.rows(e); p.current(rows).opens {
		p.move(-1, rows)
	}
}

// showMore folds or unfolds the other settings, and scrolls them into view.
func (p *formPage) showMore() { p.more, p.first = !p.more, p.cursor }
