package narrate

import (
	"slices"

	"president/engine"
	"president/engine/message"
	"president/table"
)

// maxChoices is the most plays that a prompt reads out. Past it, the rule is shorter.
const maxChoices = 8

// Prompt tells what the table waits for. Long offers flight, if the reader has one
// ready. Spoken is empty while the wait is for a bot, which is never long.
func (p *Printer) Prompt(v *table.View, flight engine.Cards) Words {
	switch {
	case v.PausedBy != "":
		return p.pause(v)
	case v.Phase == table.Gathering, v.AwaitsHost:
		return p.dealing(v)
	case v.Phase == table.Swapping:
		return Words{Long: p.swapLine(v), Spoken: p.Text(swapSentence(v.Round))}
	case v.Passing && v.PassesTrick: // the pass itself is spoken in a moment
		return Words{Long: Muted.text(p.Key("asking.passing-trick"))}
	case v.Passing:
		return Words{Long: Muted.text(p.Key("asking.passing"))}
	case v.Phase == table.Playing:
		return Words{Long: p.playLine(v, flight, false), Spoken: p.Text(p.playSentence(v))}
	}
	return Words{}
}

// PromptLine is the Long of [Printer.Prompt], without the cost of reading out every play.
// On a narrow screen, the plays that it asks for have their short wordings.
func (p *Printer) PromptLine(v *table.View, flight engine.Cards, narrow bool) Line {
	if v.Phase == table.Playing && v.PausedBy == "" && !v.Passing {
		return p.playLine(v, flight, narrow)
	}
	return p.Prompt(v, flight).Long
}

func (p *Printer) swapLine(v *table.View) Line {
	for _, pair := range v.Round.Pairs() {
		switch {
		case pair.High == v.You && v.Round.Give > 0:
			m := message.New("asking.give")
			return p.Line(m.Count(pair.Cards).Text("name", v.Seats[pair.Low].Name), Plain, Accent)
		case pair.Low == v.You && v.Round.Giving.Has(pair.High):
			m := message.New("asking.owe")
			return p.Line(m.Count(pair.Cards).Text("name", v.Seats[pair.High].Name), Plain, Strong)
		}
	}
	return Muted.text(p.Key("asking.swapping"))
}

func swapSentence(round engine.View) message.Message {
	switch {
	case round.Give > 0:
		return message.New("spoken-turn.give").Count(round.Give).With("typed", engine.Typed(toType(round.Rules, round.Smallest())))
	case len(round.Owed) > 0:
		return message.New("spoken-turn.owe").With("cards", CardsName(round.Rules, round.Owed))
	}
	return message.New("spoken-turn.swapping")
}

func (p *Printer) playLine(v *table.View, flight engine.Cards, narrow bool) Line {
	round := v.Round
	line := func(m message.Message) Line {
		return p.Line(m.With("wanted", v.Rules.Wanted(round.Trick).If(narrow, short)), Plain, Accent)
	}
	headed := func(heading message.Key, m message.Message) Line {
		role := Sign
		if len(round.Legal) > 0 {
			role = Badge
		}
		return role.filled(p.Key(heading)).add(Plain, " ").join(line(m))
	}
	switch onTurn, duel := round.Turn == v.You, v.Rules.IsDuel(round.Trick.Top); {
	case flight != nil && onTurn:
		return headed("asking.flight", message.New("asking.fly-on-turn").Text("key", FlyKey))
	case flight != nil:
		return headed("asking.flight", message.New("asking.fly").Text("key", FlyKey).With("cards", briefly(Plain, v.Rules, flight)))
	case duel && onTurn:
		return headed("asking.duel", message.New("asking.turn"))
	case duel:
		return headed("asking.duel", message.New("asking.duellist").Text("name", v.Seats[round.Turn].Name))
	case v.PassesTrick:
		return Muted.text(p.Key("asking.passing-trick"))
	case !onTurn && v.Seats[round.Turn].Awaited:
		return Muted.text(p.Text(awaiting(v, round.Turn)))
	case !onTurn:
		return Muted.text(p.Text(message.New("asking.waiting").Text("name", v.Seats[round.Turn].Name)))
	case !round.Trick.Open():
		return line(message.New("asking.lead"))
	case mustPass(round):
		return line(cannotBeat(round).In("turn"))
	}
	return line(message.New("asking.turn"))
}

// Unplayable tells why the reader cannot give or play a value, and what they can: Long.
func (p *Printer) Unplayable(round engine.View, value engine.Face) Words {
	m := message.New("asking.none-to-play").With("wanted", round.Rules.Wanted(round.Trick))
	switch {
	case round.Give > 0:
		m = message.New("asking.none-to-give")
	case mustPass(round):
		m = cannotBeat(round)
	}
	return Words{Long: p.Line(m.With("value", value.Letter()), Bad, Bad)}
}

func mustPass(round engine.View) bool { return len(round.Legal) > 0 && round.Legal[0].IsPass() }

func cannotBeat(round engine.View) message.Message {
	t := round.Trick
	top := round.Rules.Describe(t.Top)
	if t.Lock != 0 && !t.Top.IsRun() {
		top = inSuits(top, t.Lock)
	}
	switch {
	case t.MustMatch:
		return message.New("asking.cannot-match").With("pile", top)
	case t.Reversed() && t.Top.Value < engine.Joker:
		return message.New("asking.cannot-go-below").With("pile", top)
	}
	return message.New("asking.cannot-beat").With("pile", top)
}

func (p *Printer) playSentence(v *table.View) message.Message {
	switch round := v.Round; {
	case len(round.Legal) > 0 && round.Turn == v.You && p.brief:
		return p.briefTurn(round)
	case len(round.Legal) > 0 && round.Turn == v.You:
		return p.turnSentence(round)
	case len(round.Legal) > 0:
		return message.New("spoken-turn.fly").With("typed", engine.Typed(toType(v.Rules, round.Cards(round.Legal[0]))))
	case v.Seats[round.Turn].Awaited:
		return awaiting(v, round.Turn).In("spoken")
	case !v.Seats[round.Turn].Bot && !v.Seats[round.Turn].Away:
		return message.New("spoken-turn.other").Text("name", v.Seats[round.Turn].Name)
	}
	return message.Message{}
}

func (p *Printer) turnSentence(round engine.View) message.Message {
	rules, inForce := round.Rules, p.spokenInForce(&round.Rules, round.Trick)
	if !round.Trick.Open() {
		held := message.New("spoken-turn.held").With("cards", CardsName(rules, round.Hand))
		return message.Sentences(message.New("spoken-turn.lead"), inForce, held, playWanted(round), foulWarning(round), partingOffer(round))
	}
	top := round.Trick.Top
	top.Wild = 0 // they make no difference to the answer
	choices := choicesOf(round)
	ask := message.New("spoken-turn.choices").With("plays", message.Or(choices...))
	switch {
	case len(choices) == 0:
		ask = message.New("spoken-turn.only-pass")
	case len(choices) > maxChoices:
		ask = message.Sentences(playWanted(round), foulWarning(round))
	}
	return message.Sentences(message.New("spoken-turn.on").With("play", PlayName(rules, top)), inForce, ask, partingOffer(round))
}

func (p *Printer) spokenInForce(rules *engine.Rules, t engine.Trick) message.Message {
	var all []message.Message
	for _, w := range p.InForce(rules, t) {
		all = append(all, message.Just(message.Text(w.Spoken)))
	}
	return message.Sentences(all...)
}

func playWanted(round engine.View) message.Message {
	return message.New("spoken-turn.wanted").With("wanted", round.Rules.Wanted(round.Trick))
}

// partingOffer shows how to choose the cards that go with a play, if a legal one leaves a choice.
func partingOffer(round engine.View) message.Message {
	for _, play := range round.Legal {
		if due := round.Rules.PartingOf(play, len(round.Hand)).Len(); due > 0 && due < len(round.Hand)-int(play.Count) {
			cards := round.Cards(play)
			return message.New("spoken-turn.parting").With("typed", engine.Typed(moveToType(round.Rules, cards, round.Move(cards, nil).With())))
		}
	}
	return message.Message{}
}

// PartingLine asks for the gift or the discard that goes with a play.
func (p *Printer) PartingLine(v *table.View, play engine.Cards, gift bool) Line {
	due, next := v.Round.Parting(play), v.You
	for next = (next + 1) % engine.Seat(len(v.Seats)); v.Round.Counts[next] == 0; {
		next = (next + 1) % engine.Seat(len(v.Seats))
	}
	m := message.New("asking.discard").Count(due.Discard)
	if gift {
		m = message.New("asking.pass-on").Count(due.Give).Text("name", v.Seats[next].Name)
	}
	return p.Line(m.With("cards", briefly(Plain, v.Rules, play)), Plain, Accent)
}

// foulWarning is a sentence to follow a prompt that does not list its plays.
func foulWarning(round engine.View) message.Message {
	if slices.ContainsFunc(round.Legal, round.FinishesFoul) {
		return message.New("spoken-turn.foul")
	}
	return message.Message{}
}

// choicesOf names the legal plays, each in the way that spends the fewest jokers.
// A set that can be made in several suits is named without them.
func choicesOf(round engine.View) (choices []message.Message) {
	for _, play := range distinctPlays(round) {
		choice := PlayName(round.Rules, play)
		if set := suitless(play); slices.ContainsFunc(round.Legal, func(p engine.Play) bool { return p != play && suitless(p) == set }) {
			choice = PlayName(round.Rules, set)
		}
		for _, purpose := range purposesOf(round, play) {
			choice = message.New(purpose).With("play", choice)
		}
		choices = append(choices, choice)
	}
	return choices
}

// purposesOf is the keys of what a prompt adds to the name of a play.
func purposesOf(round engine.View, play engine.Play) (keys []message.Key) {
	if round.Flies(play) {
		keys = append(keys, "spoken-turn.to-fly")
	}
	if round.FinishesFoul(play) {
		keys = append(keys, "spoken-turn.to-foul")
	}
	return keys
}

// suitless is a set without its suits, or a run as it is.
func suitless(play engine.Play) engine.Play {
	if play.IsRun() {
		return play
	}
	return engine.Play{Value: play.Value, Count: play.Count, Wild: play.Wild}
}
