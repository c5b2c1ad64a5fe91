package lines

import (
	"fmt"
	"strings"

	"president/engine"
	"president/engine/english"
	"president/server/internal/narrate"
	"president/table"
)

func (n *narrator) describeHand() {
	switch v := n.table; {
	case v.You == engine.NoSeat:
		n.say("You have no seat, and so no cards.")
	case len(v.Round.Hand) == 0:
		n.say("You have no cards.")
	default:
		n.tell(narrate.Hand(v.Round))
	}
}

// nameTable says which table this is, and how it is run.
func (n *narrator) nameTable() {
	v := n.table
	if v.Guide != nil {
		n.say("%s, against bots and with no clock. Type leave to stop.", narrate.English.Text(v.Guide.Title))
		return
	}
	kind := "Table"
	if v.Private {
		kind = "Private table"
	}
	n.say("%s %s, spelt %s. Rules: %s.", kind, v.Code, spelt(v.Code), narrate.English.Text(v.Rules.Summary()))
	n.describeSetup()
}

func (n *narrator) describeTable() {
	v := n.table
	n.nameTable()
	if v.Phase == table.Gathering {
		var humans []string
		for _, seat := range v.Seats {
			if !seat.Bot {
				humans = append(humans, withRating(n.called(seat.Name), seat.Rating))
			}
		}
		n.say("Seated: %s, with %s.", english.Series(humans, "and"), english.Plural(len(v.Seats)-len(humans), v.Bots.String()+" bot"))
		return
	}

	n.say("Round %d.%s In turn order:", v.Rounds, gameProgress(v))
	c := narrate.CastOf(v)
	for seat := range engine.Seat(len(v.Seats)) {
		n.say("%s: %s.", c.Who(seat), strings.Join(seatFacts(v, seat), ", "))
	}
	switch trick := v.Round.Trick; {
	case v.Phase == table.Between:
		n.say("The round is over.")
		n.describeFinalStandings()
	case trick.Open() && trick.Maker == v.You: // which may have been a bot's move
		n.say("The pile is %s, from your hand.", narrate.Play(v.Rules, trick.Top))
	case trick.Open():
		n.say("%s played %s.", c.Who(trick.Maker), narrate.Play(v.Rules, trick.Top))
	case v.Phase == table.Playing:
		n.say("The pile is empty.")
	}
	if v.Phase == table.Playing && (v.Round.Turn != v.You || len(v.Round.Legal) == 0) { // else the prompt tells it
		for _, w := range narrate.InForce(v.Round.Trick) {
			n.tell(w)
		}
	}
}

// gameProgress is a sentence to follow the round's number, in a game of so many rounds.
func gameProgress(v *table.View) string {
	if v.GameLength == 0 || v.Retry() != nil {
		return ""
	}
	return fmt.Sprintf(" It is the game's %s of %d.", english.Ordinal(v.GameRound), v.GameLength)
}

// describeSetup tells how the table differs from quick play.
func (n *narrator) describeSetup() {
	v := n.table
	switch {
	case v.Hosting:
		n.say("You are the host.")
	case v.Host != "":
		n.say("%s is the host.", v.Host)
	}
	if v.Name != "" {
		n.say("This table is kept as %s.", v.Name)
	}
	quickPlay := v.Setup
	quickPlay.Options = table.Options{}
	if options := v.Changes(quickPlay); options != "" {
		n.say("Options: %s.", options)
	}
	if v.Next != nil {
		n.say("From the next deal: %s.", v.Next.Changes(v.Setup))
	}
	n.describeSittingOut()
}

var planWords = map[table.Plan]string{table.SitsOutNext: "sitting out from the next deal", table.LeavesAfter: "leaving after this round"}

func seatFacts(v *table.View, at engine.Seat) []string {
	var facts []string
	seat := v.Seats[at]
	switch {
	case seat.Bot:
		facts = append(facts, "bot")
	case seat.Away:
		facts = append(facts, "away")
	case seat.Awaited:
		facts = append(facts, "yet to reconnect")
	}
	switch {
	case seat.Provisional:
		facts = append(facts, fmt.Sprint("provisionally rated ", seat.Rating))
	case seat.Rating != 0:
		facts = append(facts, fmt.Sprint("rated ", seat.Rating))
	}
	if seat.Rank != engine.NoRank {
		facts = append(facts, narrate.English.Text(v.Title(seat.Rank)))
	}
	if place := v.Round.Place(at); place != engine.NoRank {
		facts = append(facts, "finished as "+narrate.English.Text(v.Title(place)))
	} else {
		facts = append(facts, english.Plural(seat.Cards, "card"))
	}
	if seat.Points > 0 {
		facts = append(facts, english.Plural(seat.Points, "point"))
	}
	if seat.Hinted {
		facts = append(facts, "took a hint")
	}
	if seat.Ready {
		facts = append(facts, "ready")
	}
	if seat.Plan != table.PlaysOn {
		facts = append(facts, planWords[seat.Plan])
	}
	if at == v.Round.Turn {
		facts = append(facts, "on turn")
	}
	return facts
}

func (n *narrator) queuedNames(people []table.Queued) string {
	var names []string
	for _, q := range people {
		if q.Name = n.called(q.Name); q.Away {
			q.Name += " (away)"
		}
		names = append(names, q.Name)
	}
	return english.Series(names, "and")
}

func (n *narrator) describeSittingOut() {
	if len(n.table.SittingOut) > 0 {
		n.say("Sitting out: %s.", n.queuedNames(n.table.SittingOut))
	}
}

func (n *narrator) describeQueue() {
	if len(n.table.Queue) == 0 {
		n.say("Nobody is in the queue.")
	} else {
		n.say("In the queue, front first: %s.", n.queuedNames(n.table.Queue))
	}
	n.describeSittingOut()
	if n.table.Watchers > 0 {
		n.say("The table has %s.", english.Plural(n.table.Watchers, "watcher"))
	}
}
