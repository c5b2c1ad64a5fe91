package lines

import (
	"president/engine"
	"president/engine/message"
	"president/server/internal/narrate"
	"president/table"
)

func (n *narrator) describeHand() {
	switch v := n.table; {
	case v.You == engine.NoSeat:
		n.say(message.New("text-table.no-seat"))
	case len(v.Round.Hand) == 0:
		n.say(message.New("text-table.no-cards"))
	default:
		n.tell(n.styled().Hand(v.Round))
	}
}

// nameTable says which table this is, and how it is run.
func (n *narrator) nameTable() {
	v := n.table
	if d := n.daily; d != nil {
		n.say(message.New("daily.board").Text("date", string(d.Date)))
		n.say(message.New("text-daily.round").Int("round", d.Round).Int("rounds", d.Rounds))
		return
	}
	if t := n.tournament; t != nil {
		n.say(message.New("text-tournament.at").Int("table", t.At))
		return
	}
	if v.Guide != nil {
		n.say(message.New("text-table.practice").With("title", v.Guide.Title))
		return
	}
	m := message.New("text-table.name")
	n.say(withCode(m, v.Code).If(v.Private, "private").With("rules", v.Rules.Summary()))
	n.describeSetup()
}

func (n *narrator) describeTable() {
	v := n.table
	n.nameTable()
	if v.Phase == table.Gathering {
		n.describeGathering()
		return
	}

	n.say(message.Sentences(roundNumber(v.Rounds), gameProgress(v), message.New("text-table.turn-order")))
	c := n.printer.CastOf(v)
	for seat := range engine.Seat(len(v.Seats)) {
		n.say(message.New("text-table.seat").Text("name", c.Who(seat)).With("facts", message.Commas(n.seatFacts(v, seat)...)))
	}
	switch trick := v.Round.Trick; {
	case v.Phase == table.Between:
		n.say(message.New("text-table.over"))
		n.describeFinalStandings()
		if v.You != engine.NoSeat && v.Ratings != nil && v.Ratings[v.You].Rated {
			n.tellRating(v.Ratings[v.You])
		}
	case trick.Open(): // the listener's may have been a bot's move
		n.say(message.New("text-table.pile").Who(c.Person(trick.Maker)).With("play", narrate.PlayName(v.Rules, trick.Top)))
	case v.Phase == table.Playing:
		n.say(message.New("text-table.no-pile"))
	}
	if v.Phase == table.Playing && (v.Round.Turn != v.You || len(v.Round.Legal) == 0) { // else the prompt tells it
		for _, w := range n.printer.InForce(&v.Rules, v.Round.Trick) {
			n.tell(w)
		}
	}
}

func (n *narrator) describeGathering() {
	var humans []message.Message
	for _, seat := range n.table.Seats {
		if !seat.Bot {
			humans = append(humans, withRating(n.called(seat.Name), seat.Rating))
		}
	}
	bots := message.New("text-table.bots").In(message.Form(n.table.Bots.String())).Count(len(n.table.Seats) - len(humans))
	n.say(message.New("text-table.seated").With("names", message.And(humans...)).With("bots", bots))
	if last := n.table.LastEvening; last != nil {
		n.event(table.Notice{Message: last.Recall()})
	}
}

func roundNumber(round int) message.Message {
	return message.New("text-table.round").Int("round", round)
}

// gameProgress is a sentence to follow the round's number, in a game of so many rounds.
func gameProgress(v *table.View) message.Message {
	if v.GameLength == 0 || v.Retry() != nil {
		return message.Message{}
	}
	return message.New("text-table.progress").With("nth", message.Ordinal(v.GameRound)).Count(v.GameLength)
}

// describeSetup tells how the table differs from quick play.
func (n *narrator) describeSetup() {
	v := n.table
	if v.Hosting || v.Host != "" {
		n.say(message.New("text-table.host").Who(message.Person{Name: v.Host, You: v.Hosting}))
	}
	if v.Name != "" {
		n.say(message.New("text-table.kept").Text("name", string(v.Name)))
	}
	quickPlay := v.Setup
	quickPlay.Options = table.Options{}
	if options := v.Changes(quickPlay); options != "" {
		n.say(message.New("text-table.options").Text("words", options))
	}
	if v.Next != nil {
		n.say(message.New("text-table.next").Text("words", v.Next.Changes(v.Setup)))
	}
	n.describeSittingOut()
}

func (n *narrator) seatFacts(v *table.View, at engine.Seat) (facts []message.Message) {
	add := func(holds bool, fact message.Message) {
		if holds {
			facts = append(facts, fact)
		}
	}
	seat, place := v.Seats[at], v.Round.Place(at)
	add(seat.Bot, message.New("seat-fact.bot"))
	add(!seat.Bot && seat.Away, message.New("seat-fact.away"))
	add(!seat.Bot && !seat.Away && seat.Awaited, message.New("seat-fact.awaited"))
	add(seat.Rating != 0, message.New("seat-fact.rated").Int("rating", seat.Rating).If(seat.Provisional, "provisional"))
	add(seat.Rank != engine.NoRank, v.Title(seat.Rank))
	add(place != engine.NoRank, message.New("seat-fact.finished").With("title", v.Title(place)))
	add(place == engine.NoRank, message.New("count.cards").Count(seat.Cards))
	add(seat.Points > 0 && n.daily == nil, points(seat.Points))
	add(seat.Unearned, message.New("seat-fact.unearned"))
	add(seat.Hinted, message.New("seat-fact.hinted"))
	add(seat.Ready, message.New("seat-fact.ready"))
	add(seat.Plan == table.SitsOutNext, message.New("seat-fact.will-sit-out"))
	add(seat.Plan == table.LeavesAfter, message.New("seat-fact.will-leave"))
	add(at == v.Round.Turn, message.New("seat-fact.on-turn"))
	return facts
}

func (n *narrator) queuedNames(people []table.Queued) message.Message {
	var names []message.Message
	for _, q := range people {
		name := n.called(q.Name)
		if q.Away {
			name = message.New("seat-fact.name-away").With("name", name)
		}
		names = append(names, name)
	}
	return message.And(names...)
}

func (n *narrator) describeSittingOut() {
	if len(n.table.SittingOut) > 0 {
		n.say(message.New("text-table.sitting-out").With("names", n.queuedNames(n.table.SittingOut)))
	}
}

func (n *narrator) describeQueue() {
	if len(n.table.Queue) == 0 {
		n.say(message.New("text-table.no-queue"))
	} else {
		n.say(message.New("text-table.queue").With("names", n.queuedNames(n.table.Queue)))
	}
	n.describeSittingOut()
	if n.table.Watchers > 0 {
		n.say(message.New("text-table.watchers").Count(n.table.Watchers))
	}
}
