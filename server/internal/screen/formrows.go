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

// rows is the game, its seats and its length, and then a way to each of the other topics.
func (p *formPage) rows(e *env) []option {
	rows := append(p.ruleRows(e, gameTopic), option{})
	for _, topic := range formTopics {
		rows = append(rows, p.topicRow(e, topic))
	}
	line := e.door("form.line", "form.more", say("form.line-about"), func(e *env) { p.editLine(e, "") })
	submit := option{name: e.words.Text(say("form.submit").If(p.changing, "change")), about: e.words.Text(say("form.submit").In("about").If(p.changing, "change")), opens: true, step: func(int) { p.submit(e) }}
	line.off = true
	return append(rows, line, option{}, submit)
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
		e.option("form.bots", "form.bots-"+message.Key(p.setup.Bots.String()), say("form.about-bots"), p.stepBots),
		turn,
		e.option("form.pace", "form.pace-"+message.Key(own.Pace.String()), say("form.about-pace"), func(by int) { own.Pace = cycle(paces, own.Pace, by) }),
		titles,
	}
}

func (p *formPage) ruleRows(e *env, topic message.Key) (rows []option) {
	for _, rule := range rulesByTopic()[topic] {
		if rule.Name().Key == "rule-menu.seats" {
			rows = append(rows, p.seatsRow(e, rule))
			continue
		}
		words := e.words.Option(rule, p.setup.Rules)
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
	openTitles(e, p.setup, func(titles table.Titles) { p.setup.Options.Titles = titles })
}

func (p *formPage) editLine(e *env, start string) {
	openRuleLine(e, p.line(), start, func(words string) error {
		err := p.amend(words)
		if err == nil {
			p.cursor = 0 // where the game shows, and Enter submits the form
		}
		return err
	})
}
