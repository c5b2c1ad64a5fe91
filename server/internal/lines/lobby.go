package lines

import (
	"cmp"
	"slices"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/frontend"
	"president/table"
)

// maxListed is the most tables or people that are read out.
const maxListed = 20

func (n *narrator) greet(v *lobby.View) {
	n.say(message.New("text-lobby.welcome").Text("server", n.serverName()).Text("name", v.Name))
	n.print(n.venue.MOTD)
	if v.Guest {
		n.print(n.printer.Sentence(n.printer.Key("notice.guest")))
	}
	present := n.present
	if n.present = nil; !inLobby(v) {
		return
	}
	var others []message.Value
	for _, p := range present {
		if p.Name != v.Name {
			others = append(others, message.Text(p.Name))
		}
	}
	if more := len(others) - maxListed; more > 0 {
		others = append(others[:maxListed], message.New("text-lobby.others").Count(more))
	}
	if len(others) > 0 {
		n.say(message.New("text-lobby.also-here").With("names", message.And(others...)))
	}
	if v.New {
		n.say(message.New("text-lobby.new"))
	} else {
		n.offerDaily(v.Today)
	}
	if n.say(message.New("text-lobby.start")); v.New && v.Choices.Language == "" {
		n.offerLanguages()
	}
}

func (n *narrator) serverName() string { return cmp.Or(n.venue.Name, n.printer.Key("text-lobby.game")) }

var doings = [...]message.Key{
	lobby.InLobby:    "text-lobby.in-lobby",
	lobby.Seated:     "text-lobby.seated",
	lobby.Queued:     "text-lobby.queued",
	lobby.Watching:   "text-lobby.watching",
	lobby.SittingOut: "text-lobby.sitting-out",
}

func (n *narrator) who(present []lobby.Presence) {
	n.say(message.New("text-lobby.present").Text("server", n.serverName()).Count(len(present)))
	n.print(n.venue.MOTD)
	for _, p := range present[:min(len(present), maxListed)] {
		n.say(message.New(doings[p.Doing]).With("name", n.subject(p.Name)).Text("code", string(p.Table)).If(p.Table == "", "private"))
	}
	if more := len(present) - maxListed; more > 0 {
		n.say(message.New("text-lobby.more-players").Count(more))
	}
}

// invitation ends with no full stop, so that the command can be copied.
func (n *narrator) invitation() {
	if n.venue.Solo {
		n.say(message.New(frontend.SoloNote))
	} else {
		n.say(message.New("text-lobby.invitation").Text("command", n.invited))
		n.say(message.New("text-lobby.fingerprint").Text("key", n.venue.Fingerprint))
	}
}

func (n *narrator) tables(v *lobby.View) {
	list, standing := v.Tables, v.Standing
	n.listTournaments(v.Tournaments)
	listed := list[:min(len(list), maxListed)]
	for _, t := range standing {
		if slices.ContainsFunc(listed, func(open table.Summary) bool { return open.Name == t.Name }) {
			continue
		}
		now := message.New("text-lobby.nobody-seated")
		if len(t.Players) > 0 {
			now = message.New("text-lobby.playing").With("names", message.And(message.Texts(t.Players)...))
		}
		kept := message.New("text-lobby.standing").Who(n.person(t.Keeper)).With("rules", listedSetup(t.Setup))
		n.say(message.Sentences(kept.Text("name", string(t.Name)), now, message.New("text-lobby.join").Text("name", string(t.Name))))
	}
	if len(list) == 0 {
		n.say(message.New("text-lobby.no-tables"))
	}
	for _, t := range listed {
		name := message.New("text-lobby.table").If(t.Name != "", "kept").Text("name", string(t.Name))
		n.say(message.Sentences(
			withCode(name, t.Code).With("rules", listedSetup(t.Setup)),
			message.New("text-lobby.playing").With("names", ratedHumans(t)),
			message.New("text-lobby.room").Count(t.Free).Int("waiting", t.Waiting),
		))
	}
	if more := len(list) - maxListed; more > 0 {
		n.say(message.New("text-lobby.more-tables").Count(more))
	}
}

func listedSetup(s table.Setup) message.Message {
	if s.Options.Unrated {
		return message.New("text-lobby.unrated").With("rules", s.Rules.Summary())
	}
	return s.Rules.Summary()
}

func ratedHumans(t table.Summary) message.Message {
	names := make([]message.Message, len(t.Humans))
	for i, name := range t.Humans {
		names[i] = message.Just(message.Text(name))
	}
	for i, rating := range t.Ratings {
		names[i] = withRating(names[i], rating)
	}
	return message.And(names...)
}

func withRating(name message.Message, rating int) message.Message {
	if rating == 0 {
		return name
	}
	return message.New("seat-fact.name-rated").With("name", name).Int("rating", rating)
}
