package lines

import (
	"president/engine"
	"president/server/internal/narrate"
	"president/table"
)

// authorship works out who made the listener's moves, which a view does not say.
type authorship struct {
	sent     bool // the table has taken a move from them, which is yet to be told
	timedOut bool // the clock has made one, likewise
	away     bool // in the last view or the one being told
}

func (a *authorship) hear(news table.News, listener table.PlayerID) {
	a.timedOut = a.timedOut || news.Who.ID == listener && (news.Kind == table.TimedOut || news.Kind == table.TimedOutTwice)
}

// credit is the cast for telling the next move or chosen gift of a seat.
func (a *authorship) credit(c narrate.Cast, seat engine.Seat) narrate.Cast {
	switch {
	case seat != c.You:
	case a.timedOut:
		a.timedOut, c.StandIn = false, "text-turn.clock"
	case a.sent:
		a.sent = false
	case a.away:
		c.StandIn = "text-turn.bot"
	}
	return c
}

func isAway(v *table.View) bool { return v != nil && v.You != engine.NoSeat && v.Seats[v.You].Away }
