package screen

import (
	"strings"

	"president/engine"
	"president/engine/message"
	"president/table"
)

// tableKeyCount is more than a table has, so that its bindings are made in one piece.
const tableKeyCount = 56

func (*tablePage) pins(k key) bool { return k == "/" || k == "?" || k == "m" || k == "esc" }

// table is the page under all the others, while the player is at a table.
func (e *env) table() *tablePage { return e.bottom().(*tablePage) }

// bindings is every key of a table, as the help lists those that do not apply now too.
// Each finds the page through [env.table], so that a frame makes no closures.
func (p *tablePage) bindings(e *env) []binding {
	switch {
	case p.state.question.open():
		return p.state.question.bindings()
	case e.view.Table.Retry() != nil && e.view.Table.Phase == table.Between:
		return append(keysAfterTry(), unoffered(p.ownKeys(e))...)
	}
	return p.ownKeys(e)
}

func (p *tablePage) ownKeys(e *env) []binding {
	keys := make([]binding, 0, tableKeyCount)
	return p.appendActions(p.appendMoves(p.appendWaits(keys, e), e), e)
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
		binding{key: "enter", off: t.Where != table.Watching, do: askForSeat, offer: running.when(!mayDeal(t)), label: say("keys.join")},
		binding{key: "enter", off: !mayBeReady(t), offer: running, label: say("keys.ready"), do: func(e *env) { e.send(table.Ready{}) }},
	)
}

// The keys that the picker takes besides those that the footer names.
var (
	otherValueKeys = []key{"3", "4", "5", "6", "7", "8", "9", "t", "0", "j", "q", "k", "a", "2"}
	otherSideways  = []key{"left"}
	otherUpright   = []key{"up", "tab"}
)

// appendMoves adds the keys that choose cards and play them, on the player's turn or ahead of it.
func (p *tablePage) appendMoves(keys []binding, e *env) []binding {
	t, pick := e.view.Table, &p.picker
	round, rules, cards := &t.Round, &t.Rules, pick.Cards()
	var (
		stopped = p.away(e) || t.PausedBy != ""
		idle    = stopped || !mustAct(t) && !canFly(t) && !waitsForTurn(t)
		giving  = round.Give > 0
		ahead   = pick.Chosen()
		able    = !giving && !ahead && !t.Passing && len(round.Legal) > 0 && !round.Legal[0].IsPass()
		byHand  = able && pick.ByHand()
		turn    = mustAct(t) && !giving
		passes  = turn && !byHand && len(cards) == 0
		walking = able && turn && !byHand && !passes
		open    = round.Trick.Open()
	)
	var play engine.Play
	var legal bool
	if byHand || walking && rules.SuitsMatter() { // it is not free, and only these ask
		play, legal = pick.Play()
	}
	movesJoker := play.IsRun() && play.Wild > 0
	varies := rules.SuitsMatter() && (walking && pick.CanVary() || byHand && len(cards) > 0 && (!play.IsRun() || movesJoker && pick.CanVary()))
	enter, flight := say("keys.pass"), message.Message{}
	if len(cards) > 0 {
		enter = say(either[message.Key](giving, "keys.give", "keys.play")).Text("cards", e.cardsLabel(cards))
	}
	if cards := pick.Flight(); cards != nil && able && !passes {
		flight = say("keys.fly").Text("cards", e.cardsLabel(cards))
	}
	jokerHelp := map[engine.Jokers]message.Key{
		engine.WildJokers: "keyhelp.wild-joker",
		engine.TopJokers:  "keyhelp.top-joker",
	}[rules.Jokers]

	return append(keys,
		binding{
			key: "f", off: stopped || !rules.Flying || len(round.Hand) == 0, do: func(e *env) { e.table().fly(e) },
			offer: named.when(!flight.IsZero()), label: flight, help: helpIf(rules.Flying, "keyhelp.fly"),
		},
		binding{
			key: valueKeys, also: otherValueKeys, off: idle, do: pickCards,
			offer: named.when(giving || ahead), label: say("keys.choose"), help: "keyhelp.values",
		},
		binding{
			key: "v", off: idle, do: pickCards,
			offer: named.when(walking || able && passes), label: say("keys.choose"), help: "keyhelp.list",
		},
		binding{
			key: "enter", off: idle, do: pickCards,
			offer: named.when(giving || passes || walking || turn && legal && len(cards) > 0), label: enter,
			help: "keyhelp.enter",
		},
		binding{key: "space", off: idle || !giving, do: pickCards, offer: spare.when(round.Give > 1), label: say("keys.other-card")},
		binding{
			key: "space", off: idle, do: pickCards,
			offer: named.when(open && (walking || turn && byHand)), label: say("keys.pass"), help: "keyhelp.space",
		},
		binding{
			key: "w", off: idle, do: pickCards, offer: named.when(walking && !open && pick.CanRun()), label: say("keys.run"),
			help: helpIf(rules.Runs != engine.NoRuns, "keyhelp.run"),
		},
		binding{
			key: "n", off: idle, do: pickCards,
			offer: needed(movesJoker).when(varies), label: say(either[message.Key](movesJoker, "keys.move-joker", "keys.suit")),
			help: helpIf(rules.SuitsMatter(), "keyhelp.suit"),
		},
		binding{
			key: "backspace", off: idle, do: pickCards,
			offer: named.when(ahead || byHand), label: say(either[message.Key](ahead, "keys.lower", "keys.undo")),
			help: "keyhelp.by-hand",
		},
		binding{
			key: "right", also: otherSideways, off: idle, do: pickCards, offer: spare.when(byHand), label: say("keys.move"),
			help: "keyhelp.walk",
		},
		binding{
			key: "down", also: otherUpright, off: idle, do: pickCards,
			offer: spare.when(byHand || walking && (!open || pick.CanResize())), label: say(either[message.Key](byHand, "keys.raise", "keys.how-many")),
			help: "keyhelp.how-many",
		},
		binding{
			key: "x", off: idle, do: pickCards,
			offer: needed(!rules.SuitsMatter()).when(able && !byHand && !passes && pick.JokerKeySpends()), label: say("keys.joker"), help: jokerHelp,
		},
		binding{
			key: "n", off: stopped || !seated(t) || t.Phase != table.Between && (t.Phase != table.Playing || len(round.Hand) > 0), do: func(e *env) { e.send(table.Skip{}) },
			offer: named.when(t.MaySkip && t.Phase != table.Between), label: say("keys.next-round"), help: "keyhelp.skip",
		},
		binding{key: "y", off: stopped || !t.PassesTrick, offer: named, label: say("keys.stop-passing"), do: func(e *env) { e.flip(trickToggle, table.PassTrick{Undo: true}) }},
		binding{
			key: "h", off: idle, do: askHint, offer: spare.when((mustAct(t) || canFly(t)) && !t.Scripted()), label: say("keys.hint"),
			help: "keyhelp.hint",
		},
	)
}

func helpIf(so bool, help message.Key) message.Key { return either(so, help, "") }

// appendActions adds the keys for all else, in the order of the menu.
func (p *tablePage) appendActions(keys []binding, e *env) []binding {
	t := e.view.Table
	var (
		between    = t.Phase == table.Between
		practice   = t.Guide != nil
		company    = !e.venue.Solo
		unscripted = !t.Scripted() // a lesson's words take the place of some keys
		present    = !p.away(e)
		paused     = t.PausedBy != ""
		reviewing  = binding{key: "r", do: reviewFromTable, label: say("keys.review")}
	)
	early, late := reviewing, reviewing
	early.offer = named.when(between && (p.state.last != nil || seated(t)))
	late.offer = spare.when(inRound(t) && (p.state.last != nil || t.Retry() != nil))
	late.help = "keyhelp.review"
	return append(keys,
		early,
		binding{
			key: "d", do: deal, offer: foremost.when(mayDeal(t) && t.AwaitsHost && present && !paused), label: say("keys.deal"),
			menu: menuEntry{name: "tablemenu.deal", about: "tablemenu.deal-about"}.when(mayDeal(t)), help: "keyhelp.deal",
		},
		binding{key: "a", off: !mayAskForDeal(t), do: deal, menu: menuEntry{"tablemenu.ask-deal", "tablemenu.ask-deal-about", true}},
		binding{
			key: "g", do: openStandings, offer: spare.when(between), label: say("keys.standings"),
			menu: menuEntry{name: "tablemenu.standings", about: "tablemenu.standings-about"}, help: "keyhelp.standings",
		},
		binding{
			key: "z", do: switchPause, offer: foremost.when(paused && mayPause(t) && present), label: say("keys.unpause"), help: "keyhelp.pause",
			menu: either(paused, menuEntry{name: "tablemenu.unpause", about: "tablemenu.unpause-about"}, menuEntry{name: "tablemenu.pause", about: "tablemenu.pause-about"}).when(mayPause(t) && (paused || t.Pausable)),
		},
		seatBinding(t),
		binding{
			key: "l", do: leaveAfter, help: "keyhelp.leave-after",
			menu: menuEntry{name: "tablemenu.leave-after", about: "tablemenu.leave-after-about"}.when(mayLeaveAfter(t)),
		},
		binding{
			key: "i", off: practice, do: copyInvitation, help: "keyhelp.invite",
			menu: menuEntry{name: "tablemenu.invite", about: "tablemenu.invite-about"}.when(company),
		},
		binding{
			key: "p", off: practice, do: openPeople, help: "keyhelp.people",
			menu: menuEntry{name: "tablemenu.people", about: "tablemenu.people-about"}.when(company),
		},
		binding{
			key: "e", off: practice, do: changeTable, help: "keyhelp.change",
			menu: menuEntry{name: "tablemenu.change", about: "tablemenu.change-about"}.when(t.Hosting),
		},
		binding{
			key: "f", off: !t.Hosting || t.GameOver || t.Phase == table.Gathering, do: switchFinish,
			menu: either(t.Finishing, menuEntry{"tablemenu.unfinish", "tablemenu.unfinish-about", true}, menuEntry{"tablemenu.finish", "tablemenu.finish-about", true}),
		},
		binding{key: "k", off: !t.Hosting || t.Name != "", do: askTableName, menu: menuEntry{"tablemenu.keep", "tablemenu.keep-about", true}},
		binding{key: "k", off: !t.Keeping, do: askTableName, menu: menuEntry{"tablemenu.rename", "tablemenu.rename-about", true}},
		binding{key: "x", off: !t.Keeping, do: confirmUnkeeping, menu: menuEntry{"tablemenu.unkeep", "tablemenu.unkeep-about", true}},
		binding{
			key: "s", do: openSettings, help: "keyhelp.settings",
			menu: menuEntry{name: "tablemenu.settings", about: "tablemenu.settings-about"},
		},
		binding{key: "/", do: openChat, offer: spare.when(company && unscripted), label: say("keys.chat"), help: "keyhelp.chat"},
		binding{
			key: "?", do: func(e *env) { e.open(&helpPage{rules: e.view.Table.Rules}) }, offer: spare, label: say("keys.help"),
			menu: menuEntry{name: "tablemenu.help", about: "tablemenu.help-about"},
		},
		binding{key: "m", do: openTableMenu, offer: named, label: say("keys.menu"), help: "keyhelp.menu"},
		binding{key: "esc", do: escapeTable, offer: spare, label: say("keys.leave"), help: "keyhelp.leave"},
		binding{
			key: "y", off: !present || paused || !seated(t) || t.Phase != table.Playing, do: passTrick,
			offer: spare.when(mayPassAhead(t)), label: say("keys.pass-trick"), help: "keyhelp.pass-trick",
		},
		binding{key: "c", do: (*env).switchCounter, offer: spare.when(inRound(t) && unscripted), label: say("keys.counter"), help: "keyhelp.counter"},
		late,
		binding{
			key: "h", off: !inRound(t) || len(t.Round.Hand) == 0 || !unscripted, do: func(e *env) { e.pressOn(e.bottom(), "h") }, // a narrow footer has no room for it
			menu: menuEntry{"tablemenu.hint", "tablemenu.hint-about", true},
		},
		binding{key: "t", off: !unscripted, do: openChat, menu: menuEntry{"tablemenu.chat", "tablemenu.chat-about", true}},
		binding{key: "q", do: leave, menu: menuEntry{"tablemenu.leave", "tablemenu.leave-about", true}},
		binding{key: anyKey, off: present, do: resume},
	)
}

// seatBinding gives up a seat, or undoes that.
func seatBinding(t *table.View) binding {
	b := binding{key: "o", off: t.Guide != nil, do: switchSeat, help: "keyhelp.sit-out"}
	switch {
	case t.Where == table.SittingOut:
		b.menu = menuEntry{name: "tablemenu.play-again", about: "tablemenu.play-again-about"}
		b.offer, b.label = foremost.when(!mayDeal(t) && (t.PausedBy == "" || !mayPause(t))), say("keys.play-again")
	case t.Where == table.Watching:
		b.menu, b.do = menuEntry{name: "tablemenu.ask-seat", about: "tablemenu.ask-seat-about"}, askForSeat
	case seated(t) && t.Seats[t.You].Plan != table.PlaysOn:
		b.menu = menuEntry{name: "tablemenu.play-on", about: "tablemenu.play-on-about"}
	default:
		b.menu = menuEntry{name: "tablemenu.sit-out", about: "tablemenu.sit-out-about"}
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
