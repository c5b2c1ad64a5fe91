package lines

import (
	"fmt"
	"slices"
	"strings"

	"president/engine"
	"president/engine/english"
	"president/table"
)

var whereaboutsWords = map[table.Whereabouts]string{
	table.Gone: " (gone)", table.InQueue: " (in the queue)", table.SittingOut: " (sitting out)", table.Watching: " (watching)",
}

func (n *narrator) standings(all []table.Standing) {
	if len(all) == 0 {
		n.say("Nobody has finished a round at that table yet.")
		return
	}
	open := slices.ContainsFunc(all, func(s table.Standing) bool { return s.Where != table.Gone })
	n.say("Standings:")
	for i, s := range all {
		switch {
		case !open:
			n.say("%d. %s: %s.", i+1, n.subject(s.Name), lifetime(s))
		case s.Bot:
			n.say("%d. %s: %s.", i+1, n.standingName(s), english.Plural(s.Points, "point"))
		default:
			n.say("%d. %s: %s this game, %d this evening. In all, %s.", i+1, n.standingName(s), english.Plural(s.Points, "point"), s.Evening, lifetime(s))
		}
	}
}

// describeFinalStandings tells a game that is over, and leaves out those who had no part in it.
func (n *narrator) describeFinalStandings() {
	if !n.table.GameOver {
		return
	}
	n.say("Final standings:")
	played := slices.DeleteFunc(slices.Clone(n.table.Standings), func(s table.Standing) bool { return len(s.Places) == 0 })
	rounds := 0
	for _, s := range played {
		rounds = max(rounds, len(s.Places))
	}
	for i, s := range played {
		n.say("%d. %s: %s. Places: %s.", i+1, n.standingName(s), english.Plural(s.Points, "point"), places(s, rounds))
	}
}

func (n *narrator) standingName(s table.Standing) string {
	if s.Bot {
		return s.Name + " (bot)"
	}
	return n.subject(s.Name) + whereaboutsWords[s.Where]
}

func lifetime(s table.Standing) string {
	return fmt.Sprintf("%s from %s, %s, %s won",
		english.Plural(s.Total, "point"), english.Plural(s.Rounds, "round"), english.Plural(s.Firsts, "first place"), english.Plural(s.Games, "game"))
}

// places is a word for each of the game's latest rounds, also those before the player came.
func places(s table.Standing, rounds int) string {
	words := slices.Repeat([]string{"missed"}, rounds)
	for i, place := range s.Places {
		if place != engine.NoRank {
			words[rounds-len(s.Places)+i] = english.Ordinal(int(place) + 1)
		}
	}
	return strings.Join(words, ", ")
}
