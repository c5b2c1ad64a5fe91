package lines

import (
	"strconv"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/internal/pages"
	"president/server/protocol"
)

type dailyMessage struct {
	Type   string            `json:"type"`
	Date   string            `json:"date"`
	Places lobby.DailyPlaces `json:"places"`
	Par    lobby.DailyPlaces `json:"par"`
	Streak int               `json:"streak"`
	Share  string            `json:"share"`
}

func newDailyMessage(r lobby.DailyResult) dailyMessage {
	return dailyMessage{"daily", string(r.Date), r.Places, r.Par, r.Streak, narrate.English.Text(narrate.Share(r))}
}

func (g *game) daily(protocol.Command) error { return g.player.Daily() }

func today(g *game, _ protocol.Command) error {
	return pages.Today(&g.said, g.dialect.printer, g.player.Reader(), pages.Text)
}

// offerDaily is the greeting's line on the daily deal.
func (n *narrator) offerDaily(t lobby.Today) {
	offer := message.New("text-daily.offer").If(t.Streak > 0, "streak").Count(t.Streak)
	if t.Begun != nil {
		offer = message.New("text-daily.begun").Int("round", t.Begun.Round)
	} else if t.Result != nil {
		offer = message.New("text-daily.played")
	}
	n.say(message.Sentences(offer, narrate.Leaders(t.Leaders, n.name)))
}

// afterDailyRound is the score so far, and what Enter does.
func afterDailyRound(d *lobby.DailyRound) (said, ask message.Message) {
	if d.Round == d.Rounds {
		return said, message.New("text-daily.done")
	}
	return message.New("text-daily.so-far").Int("total", d.Places.Total()), message.New("text-daily.next").Int("round", d.Round+1).Int("rounds", d.Rounds)
}

func (n *narrator) dailyResult(r lobby.DailyResult) {
	places := make([]message.Value, len(r.Places))
	for i, place := range r.Places {
		places[i] = message.Ordinal(place)
	}
	n.say(message.New("text-daily.result").With("places", message.And(places...)).Int("total", r.Places.Total()).Int("par", r.Par.Total()))
	n.say(message.New("text-daily.more"))
	n.say(message.New("text-daily.share").With("line", narrate.Share(r)))
}

func (n *narrator) compare(g *game, c protocol.Command) error {
	rounds, err := g.player.Reader().Compare(c.Args)
	if err != nil {
		return err
	}
	g.friend = c.Args
	for i, round := range rounds {
		friend := ""
		if c.Args != "" {
			friend = round.Other.Players[round.Seat]
		}
		own, other := round.Places()
		places := message.New("text-daily.places").If(friend == "", "expert").Int("round", i+1).Text("name", friend)
		n.say(message.Sentences(places.With("own", message.Ordinal(own)).With("other", message.Ordinal(other)), narrate.Parting(round, friend)))
	}
	n.say(message.New("text-daily.again"))
	return nil
}

// againDaily tries a round of the daily deal from where it parted in the last comparison.
func (g *game) againDaily(number string) error {
	rounds, err := g.player.Reader().Compare(g.friend)
	if err != nil {
		return err
	}
	round, err := strconv.Atoi(number)
	if err != nil || round < 1 || round > len(rounds) {
		return message.New("input.no-daily-round").Count(len(rounds))
	}
	return g.player.Do(lobby.TryAgain{From: rounds[round-1].From})
}
