package lines

import (
	"cmp"
	"fmt"
	"slices"

	"president/engine/english"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/internal/narrate"
	"president/table"
)

// maxListed is the most tables or people that are read out.
const maxListed = 20

func (n *narrator) greet(v *lobby.View) {
	n.say("Welcome to %s, %s.", n.serverName(), v.Name)
	n.tellMotd()
	if v.Guest {
		n.say("%s", sentence(narrate.English.Key("notice.guest")))
	}
	present := n.present
	if n.present = nil; v.Table != nil {
		return
	}
	var others []string
	for _, p := range present {
		if p.Name != v.Name {
			others = append(others, p.Name)
		}
	}
	if len(others) > 0 {
		n.say("Also here: %s.", shortSeries(others))
	}
	if v.New {
		n.say("New here? Type learn for a first lesson.")
	}
	n.say("Type queue to play, or help for all commands.")
}

func (n *narrator) serverName() string { return cmp.Or(n.venue.Name, "President") }

func (n *narrator) tellMotd() {
	if n.venue.MOTD != "" {
		n.say("%s", n.venue.MOTD)
	}
}

func shortSeries(names []string) string {
	if more := len(names) - maxListed; more > 0 {
		names = append(slices.Clip(names[:maxListed]), english.Plural(more, "other"))
	}
	return english.Series(names, "and")
}

func (n *narrator) who(present []lobby.Presence) {
	n.say("%s has %s.", n.serverName(), english.Plural(len(present), "player"))
	n.tellMotd()
	for _, p := range present[:min(len(present), maxListed)] {
		switch p.Name = n.subject(p.Name); {
		case p.Table != "":
			n.say("%s: %s at table %s.", p.Name, p.Doing, p.Table)
		case p.Private:
			n.say("%s: %s at a private table.", p.Name, p.Doing)
		default:
			n.say("%s: in the lobby.", p.Name)
		}
	}
	if more := len(present) - maxListed; more > 0 {
		n.say("And %s.", english.Plural(more, "more player"))
	}
}

// invitation ends with no full stop, so that the command can be copied.
func (n *narrator) invitation() {
	if n.venue.Solo {
		n.say("%s", frontend.SoloNote)
	} else {
		n.say("Friends join with: %s", n.invited)
		n.say("The server's fingerprint is %s", n.venue.Fingerprint)
	}
}

func (n *narrator) tables(list []table.Summary, standing []lobby.StandingTable) {
	listed := list[:min(len(list), maxListed)]
	for _, t := range standing {
		if slices.ContainsFunc(listed, func(open table.Summary) bool { return open.Name == t.Name }) {
			continue
		}
		now := "Nobody is seated"
		if len(t.Players) > 0 {
			now = "Playing: " + english.Series(t.Players, "and")
		}
		n.say("Standing table %s, kept by %s: %s. %s. Type join %s.", t.Name, n.called(t.Keeper), listedSetup(t.Setup), now, t.Name)
	}
	if len(list) == 0 {
		n.say("There are no public tables. Type queue or new to open one.")
	}
	for _, t := range listed {
		name := fmt.Sprintf("Table %s, spelt %s", t.Code, spelt(t.Code))
		if t.Name != "" {
			name += ", kept as " + string(t.Name)
		}
		n.say("%s: %s. Playing: %s. %s, %d waiting.",
			name, listedSetup(t.Setup), english.Series(ratedHumans(t), "and"), english.Plural(t.Free, "free seat"), t.Waiting)
	}
	if more := len(list) - maxListed; more > 0 {
		n.say("And %s.", english.Plural(more, "more table"))
	}
}

func listedSetup(s table.Setup) string {
	if s.Options.Unrated {
		return narrate.English.Text(s.Rules.Summary()) + ", unrated"
	}
	return narrate.English.Text(s.Rules.Summary())
}

func ratedHumans(t table.Summary) []string {
	names := slices.Clone(t.Humans)
	for i, rating := range t.Ratings {
		names[i] = withRating(names[i], rating)
	}
	return names
}

func withRating(name string, rating int) string {
	if rating == 0 {
		return name
	}
	return fmt.Sprintf("%s (rated %d)", name, rating)
}
