package lines

import (
	"slices"

	"president/engine"
	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/internal/pages"
	"president/table"
)

var whereaboutsWords = map[table.Whereabouts]message.Key{
	table.Gone: "seat-fact.name-gone", table.InQueue: "seat-fact.name-queued",
	table.SittingOut: "seat-fact.name-sitting-out", table.Watching: "seat-fact.name-watching",
}

func (n *narrator) standings(standings lobby.Standings) {
	all := standings.Rows
	if len(all) == 0 {
		n.say(message.New("cell.no-standings"))
		return
	}
	if b := standings.Tournament; b != nil {
		n.say(narrate.TournamentStage(b, n.name))
		for i := range b.Standings {
			n.tournamentRow(b, i)
		}
		return
	}
	open := slices.ContainsFunc(all, func(s table.Standing) bool { return s.Where != table.Gone })
	n.say(message.New("text-standings.heading"))
	for i, s := range all {
		m, name := message.New("text-standings.person"), n.standingName(s)
		switch {
		case !open:
			m, name = message.New("text-standings.closed"), n.subject(s.Name)
		case s.Bot:
			m = message.New("text-standings.bot")
		}
		m = m.Int("number", i+1).With("name", name).With("points", points(s.Points)).Int("evening", s.Evening).With("lifetime", lifetime(s))
		n.say(message.Sentences(m, roundsAway(s)))
	}
}

// describeFinalStandings tells a game that is over, and leaves out those who had no part in it.
func (n *narrator) describeFinalStandings() {
	if !n.table.GameOver {
		return
	}
	n.say(message.New("text-standings.final"))
	played := slices.DeleteFunc(slices.Clone(n.table.Standings), func(s table.Standing) bool { return len(s.Places) == 0 })
	rounds := 0
	for _, s := range played {
		rounds = max(rounds, len(s.Places))
	}
	for i, s := range played {
		m := message.New("text-standings.places").Int("number", i+1).With("name", n.standingName(s))
		n.say(message.Sentences(m.With("points", points(s.Points)).With("places", places(s, rounds)), roundsAway(s)))
	}
}

func (n *narrator) standingName(s table.Standing) message.Message {
	if s.Bot {
		return message.New("seat-fact.name-bot").Text("name", s.Name)
	}
	if key, ok := whereaboutsWords[s.Where]; ok {
		return message.New(key).With("name", n.subject(s.Name))
	}
	return n.subject(s.Name)
}

func roundsAway(s table.Standing) message.Message {
	if s.Away == 0 {
		return message.Message{}
	}
	return message.New("text-standings.away").Count(s.Away)
}

func (n *narrator) evenings(all []table.Evening) {
	if len(all) == 0 {
		n.say(message.New("cell.no-evenings"))
	}
	for _, e := range all[:min(len(all), maxListed)] {
		n.say(message.New("text-standings.evening").Text("date", e.Date()).With("came", pages.Names(e.Came)).With("winners", pages.Names(e.Winners)))
	}
}

func lifetime(s table.Standing) message.Message {
	return message.New("text-standings.lifetime").
		With("points", points(s.Total)).
		With("rounds", message.New("count.rounds").Count(s.Rounds)).
		With("firsts", message.New("text-standings.firsts").Count(s.Firsts)).
		With("games", message.New("text-standings.games").Count(s.Games))
}

// places is a word for each of the game's latest rounds, also those before the player came.
func places(s table.Standing, rounds int) message.Message {
	words := slices.Repeat([]message.Value{message.New("text-standings.missed")}, rounds)
	for i, place := range s.Places {
		if place != engine.NoRank {
			words[rounds-len(s.Places)+i] = message.Ordinal(place + 1)
		}
	}
	return message.Commas(words...)
}
