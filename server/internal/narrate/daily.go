package narrate

import (
	"president/engine"
	"president/engine/message"
	"president/lobby"
)

// AgainstPar says how a total stands to par.
func AgainstPar(places, par lobby.DailyPlaces) message.Message {
	m, over := message.New("daily.at-par"), places.Total()-par.Total()
	if over > 0 {
		m = message.New("daily.over-par")
	} else if over < 0 {
		m = message.New("daily.under-par")
	}
	return m.Count(max(over, -over))
}

// Share is a line to copy into a chat. It tells nothing of any one round.
func Share(r lobby.DailyResult) message.Message {
	return message.New("daily.share").Text("date", string(r.Date)).Int("total", r.Places.Total()).
		With("against", AgainstPar(r.Places, r.Par)).Count(r.Streak)
}

// Leaders says who is first on a day's board. It is zero if nobody is.
func Leaders(first []lobby.DailyEntry, reader string) message.Message {
	if len(first) == 0 {
		return message.Message{}
	}
	m := message.New("daily.leads")
	if len(first) > 1 {
		m = message.New("daily.share-lead").Count(len(first))
	}
	return m.Who(message.Person{Name: first[0].Name, You: first[0].Name == reader}).Int("total", first[0].Places.Total())
}

// Parting says where a round of the daily deal parted from a friend's, or with no name the expert's.
func Parting(c lobby.Comparison, friend string) message.Message {
	choice := func(move engine.Move) message.Message {
		switch rules := c.Own.Rules; {
		case len(move.Cards) == 0:
			return message.New("daily.a-pass")
		case len(move.With()) > 0:
			return playedWith(CardsName(rules, move.Cards), CardsName(rules, move.With()))
		default:
			return CardsName(rules, move.Cards)
		}
	}
	m := message.New("daily.alike")
	if c.Gift {
		m = message.New("daily.parted-gift")
	} else if c.Parted {
		m = message.New("daily.parted").Int("move", c.From.Moves+1)
	}
	return m.If(friend == "", "expert").Text("name", friend).With("yours", choice(c.Yours)).With("theirs", choice(c.Theirs))
}
