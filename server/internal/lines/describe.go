package lines

import (
	"slices"
	"strings"

	"president/engine"
	"president/table"
	"president/table/narrate"
	"president/table/narrate/english"
)

// maxListed is the most tables that are read out.
const maxListed = 20

func (n *narrator) describeHand() {
	switch v := n.table; {
	case v.You == engine.NoSeat:
		n.say("You have no seat, and so no cards.")
	case len(v.Round.Hand) == 0:
		n.say("You have no cards.")
	default:
		n.say("You have %s: %s.", english.Plural(len(v.Round.Hand), "card"), narrate.Cards(v.Rules, v.Round.Hand))
	}
}

func (n *narrator) describeTable() {
	v := n.table
	kind := "Table"
	if v.Private {
		kind = "Private table"
	}
	n.say("%s %s, spelt %s. Rules: %s.", kind, v.Code, spelt(v.Code), v.Rules.Summary())
	if v.Phase == table.Gathering {
		var humans []string
		for _, seat := range v.Seats {
			if !seat.Bot {
				humans = append(humans, seat.Name)
			}
		}
		n.say("Seated: %s, with %s.", english.Series(humans, "and"), english.Plural(len(v.Seats)-len(humans), v.Bots.String()+" bot"))
		return
	}

	n.say("Round %d. In turn order:", v.Rounds)
	c := narrate.CastOf(v)
	for seat := range engine.Seat(len(v.Seats)) {
		n.say("%s: %s.", c.Who(seat), strings.Join(seatFacts(v, seat), ", "))
	}
	switch trick := v.Round.Trick; {
	case v.Phase == table.Between:
		n.say("The round is over.")
	case trick.Open():
		n.say("%s played %s.", c.Who(trick.Maker), narrate.Play(v.Rules, trick.Top))
	case v.Phase == table.Playing:
		n.say("The pile is empty.")
	}
}

func seatFacts(v *table.View, at engine.Seat) []string {
	var facts []string
	seat := v.Seats[at]
	switch {
	case seat.Bot:
		facts = append(facts, "bot")
	case seat.Away:
		facts = append(facts, "away")
	}
	if seat.Rank != engine.NoRank {
		facts = append(facts, v.Rules.Title(seat.Rank))
	}
	if place := slices.Index(v.Round.Finish, at); place >= 0 {
		facts = append(facts, "finished as "+v.Rules.Title(engine.Rank(place)))
	} else {
		facts = append(facts, english.Plural(seat.Cards, "card"))
	}
	if seat.Points > 0 {
		facts = append(facts, english.Plural(seat.Points, "point"))
	}
	if at == v.Round.Turn {
		facts = append(facts, "on turn")
	}
	return facts
}

func (n *narrator) describeQueue() {
	var names []string
	for _, q := range n.table.Queue {
		if q.Away {
			q.Name += " (away)"
		}
		names = append(names, q.Name)
	}
	if len(names) == 0 {
		n.say("Nobody is in the queue.")
	} else {
		n.say("In the queue, front first: %s.", english.Series(names, "and"))
	}
	if n.table.Watchers > 0 {
		n.say("The table has %s.", english.Plural(n.table.Watchers, "watcher"))
	}
}

func (n *narrator) tables(list []table.Summary) {
	if len(list) == 0 {
		n.say("There are no public tables. Type queue or new to open one.")
	}
	for _, t := range list[:min(len(list), maxListed)] {
		n.say("Table %s, spelt %s: %s. Playing: %s. %s, %d waiting.",
			t.Code, spelt(t.Code), t.Rules.Summary(), english.Series(t.Humans, "and"), english.Plural(t.Free, "free seat"), t.Waiting)
	}
	if more := len(list) - maxListed; more > 0 {
		n.say("And %s.", english.Plural(more, "more table"))
	}
}
