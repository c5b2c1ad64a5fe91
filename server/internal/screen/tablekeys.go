package screen

import (
	"slices"
	"strings"

	"president/engine"
	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
	"president/table"
)

// tableKeyCount is more than a table has, so that its bindings are made in one piece.
const tableKeyCount = 36

func (*tablePage) pins(k key) bool { return k == "/" || k == "?" || k == "m" }

// table is the page under all the others, while the player is at a table.
func (e *env) table() *tablePage { return e.bottom().(*tablePage) }

// bindings is every key of a table, as the help lists those that do not apply now too.
// Each finds the page through [env.table], so that a frame makes no closures.
func (p *tablePage) bindings(e *env) []binding {
	switch {
	case p.state.question.open():
		return p.state.question.bindings()
	case p.parting() && !p.away(e) && e.view.Table.PausedBy == "":
		return p.partingKeys(e)
	case e.view.Table.Retry() != nil && e.view.Table.Phase == table.Between:
		return append(keysAfterTry(), unoffered(p.ownKeys(e))...)
	}
	return p.ownKeys(e)
}

func (p *tablePage) ownKeys(e *env) []binding {
	keys := slices.Grow(e.keyRoom, tableKeyCount)
	if keys = p.appendMoves(p.appendWaits(keys, e), e); e.view.Tournament != nil {
		return appendTournamentActions(keys, e)
	}
	return p.appendActions(keys, e)
}

func unoffered(bindings []binding) []binding {
	for i := range bindings {
		bindings[i].offer = unnamed
	}
	return bindings
}

// appendWaits adds what Enter does while there is no move to make.
func (p *tablePage) appendWaits(keys []binding, e *env) []binding {
	t := e.view.Table
	running := named.when(!p.away(e) && (t.PausedBy == "" || !mayPause(t)))
	return append(keys,
		binding{key: "enter", off: !p.away(e), do: resume, offer: named, label: say("keys.resume")},
		binding{key: "enter", off: t.Phase != table.Gathering || !seated(t) && !t.Hosting, do: deal, offer: running.when(mayDeal(t)), label: say("keys.deal")},
		binding{key: "enter", off: t.Where != table.Watching || e.view.Tournament != nil, do: askForSeat, offer: running.when(!mayDeal(t)), label: say("keys.join")},
		binding{key: "enter", off: !e.dailyOver(), do: leave, offer: named, label: say("day.key-result")},
		binding{key: "enter", off: !mayBeReady(t) || e.dailyOver(), offer: running, label: say("keys.ready").If(t.AwaitsReady, "alone"), do: func(e *env) { e.send(table.Ready{}) }},
	)
}

// The keys that the picker takes besides those that the footer names.
var (
	otherValueKeys = []key{"3", "4", "5", "6", "7", "8", "9", "t", "0", "j", "q", "k", "a", "2", "x"}
	otherSideways  = []key{"left"}
	otherUpright   = []key{"up"}
)

// appendMoves adds the keys that choose cards and play them, on the player's turn or ahead of it.
func (p *tablePage) appendMoves(keys []binding, e *env) []binding {
	t, pick := e.view.Table, &p.picker
	round, cards := &t.Round, pick.Cards()
	var (
		stopped  = p.away(e) || t.PausedBy != ""
		idle     = stopped || !mustAct(t) && !canFly(t) && !waitsForTurn(t)
		giving   = round.Give > 0
		turn     = mustAct(t) && !giving
		able     = turn && !round.Legal[0].IsPass()
		choosing = (giving || able) && !t.Scripted()
		wide     = e.size.Width >= phoneWidth
		out      = len(round.Hand) == 0
		hinted   = !t.NoHints && (mustAct(t) || canFly(t))
	)
	enter, flight, flies := say("keys.pass"), say("keys.fly"), false
	if len(cards) > 0 {
		enter = say(either[message.Key](giving, "keys.give", "keys.play")).Text("cards", e.cardsLabel(cards))
	}
	if cards := pick.Flight(); cards != nil && canFly(t) {
		flight, flies = flight.Text("cards", e.cardsLabel(cards)), true
	}
	return append(keys,
		binding{
			key: "enter", off: idle, do: pickCards, help: "keyhelp.enter",
			offer: named.when(giving || turn && pick.Fault().IsZero() && (len(cards) > 0 || round.Trick.Open())), label: enter,
		},
		binding{
			key: "space", off: idle || giving, do: pickCards, help: "keyhelp.space",
			offer: named.when(turn && round.Trick.Open() && len(cards) > 0), label: say("keys.pass"),
		},
		binding{key: "right", also: otherSideways, off: idle, do: pickCards, help: "keyhelp.walk"},
		binding{key: valueKeys, also: otherValueKeys, off: idle, do: pickCards, offer: named.when(choosing), label: say("keys.choose-cards"), help: "keyhelp.values"},
		binding{
			key: "down", also: otherUpright, off: idle, do: pickCards, help: "keyhelp.vary",
			offer: spare.when(choosing && wide && (round.Give > 1 || pick.CanVary())), label: say(either[message.Key](giving, "keys.other-card", "keys.vary")),
		},
		binding{key: "backspace", off: idle, do: pickCards, offer: named.when(pick.Chosen()), label: say("keys.lower")},
		binding{
			key: narrate.FlyKey, off: stopped || !t.Rules.Flying || out, do: func(e *env) { e.table().fly(e) },
			offer: foremost.when(flies), label: flight, help: only(t.Rules.Flying, "keyhelp.fly"),
		},
		binding{
			key: "s", off: stopped || !seated(t) || t.Phase != table.Playing, do: skip, help: "keyhelp.skip",
			offer: max(named.when(t.MaySkip || t.PassesTrick), spare.when(mayPassAhead(t))), label: say("keys.skip").If(out, "round").If(t.PassesTrick, "undo"),
		},
		binding{
			key: "h", off: idle || t.Scripted(), do: askHint, offer: spare.when(hinted), label: say("keys.hint"),
			help: only(!t.NoHints, "keyhelp.hint"), menu: only(hinted, "tablemenu.hint"),
		},
	)
}

// appendActions adds the keys for all else, in the order of the menu.
func (p *tablePage) appendActions(keys []binding, e *env) []binding {
	t := e.view.Table
	var (
		between = t.Phase == table.Between
		genuine = t.Guide == nil
		daily   = e.view.Daily != nil
		company = !e.venue.Solo && !daily
		present = !p.away(e)
		paused  = t.PausedBy != ""
		holding = inRound(t) && len(t.Round.Hand) > 0 // the letters and the footer are then left to the cards
	)
	return append(keys,
		binding{
			key: narrate.DealKey, off: !t.AwaitsHost || !seated(t) && !t.Hosting, do: deal,
			offer: foremost.when(present && !paused), label: say("keys.deal").If(!mayDeal(t), "ask"),
		},
		binding{key: "+", off: !t.Challenge, do: func(e *env) { e.send(table.Challenge{}) }, offer: named, label: challenge(t)},
		binding{key: "l", off: !e.view.MayLearn, do: command(lobby.Learn{}), offer: foremost, label: say("keys.learn"), menu: "tablemenu.learn"},
		binding{key: "g", off: daily, do: openStandings, label: say("keys.standings"), menu: "tablemenu.standings"},
		binding{
			key: narrate.PauseKey, do: switchPause, offer: foremost.when(paused && mayPause(t) && present), label: say("keys.unpause"),
			menu: only(mayPause(t) && (paused || t.Pausable), either[message.Key](paused, "tablemenu.unpause", "tablemenu.pause")),
		},
		binding{
			key: either[key](holding, "", "r"), off: t.Scripted() || daily, do: reviewFromTable, menu: "tablemenu.review",
			offer: named.when(between && (p.state.last != nil || seated(t))), label: say("keys.review").In("try"),
		},
		seatBinding(t),
		binding{key: "/", off: daily, do: openChat, offer: spare.when(company && genuine && !holding), label: say("keys.chat"), help: "keyhelp.chat", menu: only(company && !t.Scripted(), "tablemenu.chat")},
		binding{key: narrate.InviteKey, off: !genuine, do: copyInvitation, menu: only(company, "tablemenu.invite")},
		binding{off: !genuine || !company, do: openPeople, menu: "tablemenu.people"},
		binding{off: !mayAskForDeal(t), do: deal, menu: "tablemenu.ask-deal"},
		binding{
			off: !t.Hosting || t.GameOver || t.Phase == table.Gathering, do: switchFinish,
			menu: either[message.Key](t.Finishing, "tablemenu.unfinish", "tablemenu.finish"),
		},
		binding{off: !t.Hosting, do: openChangeForm, menu: "tablemenu.change"},
		binding{off: !t.Keeping && (!t.Hosting || t.Name != ""), do: askTableName, menu: either[message.Key](t.Keeping, "tablemenu.rename", "tablemenu.keep")},
		binding{off: !t.Keeping, do: confirmUnkeeping, menu: "tablemenu.unkeep"},
		binding{do: openSettings, menu: "tablemenu.settings"},
		binding{key: "?", do: func(e *env) { e.open(&helpPage{rules: e.view.Table.Rules}) }, offer: spare.when(!holding), label: say("keys.help"), menu: "tablemenu.help"},
		binding{key: "m", do: openTableMenu, offer: named, label: say("keys.menu"), help: "keyhelp.menu"},
		binding{key: "esc", do: escapeTable, offer: named.when(t.Phase == table.Gathering), label: say("keys.leave"), help: "keyhelp.leave"},
		binding{do: leave, menu: "tablemenu.leave"},
		binding{key: anyKey, off: present, do: resume},
	)
}

func challenge(t *table.View) message.Message {
	if !t.Challenge {
		return message.Message{}
	}
	return say("keys.challenge").With("level", say("form.bots-"+message.Key(t.NextLevel.String())))
}

// seatBinding gives up a seat, or undoes that.
func seatBinding(t *table.View) binding {
	b := binding{key: narrate.SitOutKey, off: t.Guide != nil, do: switchSeat, label: say("keys.play-again"), menu: "tablemenu.sit-out"}
	switch {
	case t.Where == table.SittingOut:
		b.menu, b.offer = "tablemenu.play-again", foremost.when(!mayDeal(t) && (t.PausedBy == "" || !mayPause(t)))
	case t.Where == table.Watching:
		b.menu, b.do = "tablemenu.ask-seat", askForSeat
	case seated(t) && t.Seats[t.You].Plan != table.PlaysOn:
		b.menu = "tablemenu.play-on"
	}
	return b
}

// cardsLabel names cards in the footer, with their suits if those matter.
func (e *env) cardsLabel(cards engine.Cards) string {
	if !e.view.Table.Rules.SuitsMatter() {
		return e.words.Faces.Values(cards)
	}
	const room = 14 // leaves a place for the pass in the narrowest window
	var label strings.Builder
	for _, span := range e.words.Faces.Brief(cards, room) {
		label.WriteString(span.Text)
	}
	return label.String()
}
