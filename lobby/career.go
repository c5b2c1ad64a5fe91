package lobby

import (
	"slices"
	"time"

	"president/engine"
	"president/lobby/internal/rating"
	"president/lobby/internal/store"
	"president/table"
)

// career is a keyed player's figures.
type career struct {
	Places       []int `json:"places,omitempty"` // how often each, first place first
	Lasts        int   `json:"lasts,omitempty"`
	Forfeits     int   `json:"forfeits,omitempty"`
	Reign        int   `json:"reign,omitempty"` // first places in a row, up to now
	LongestReign int   `json:"longestReign,omitempty"`
	Climbs       int   `json:"climbs,omitempty"` // from the last rank to first place in one round
}

func (c *career) rounds() (rounds int) {
	for _, n := range c.Places {
		rounds += n
	}
	return rounds
}

func (c *career) rated() bool { return len(c.Places) > 0 || c.Forfeits > 0 }

func (c *career) add(placing table.Placing) {
	if placing.Forfeit {
		c.Forfeits++
		c.Reign = 0
		return
	}
	me, last := placing.Lineup[placing.Seat], engine.Rank(len(placing.Lineup)-1)
	// A fresh slice, as a copy of the profile may be on its way to the store.
	c.Places = slices.Concat(c.Places, make([]int, max(0, int(me.Place)+1-len(c.Places))))
	c.Places[me.Place]++
	if me.Place == last {
		c.Lasts++
	}
	if me.Place != 0 {
		c.Reign = 0
		return
	}
	c.Reign++
	c.LongestReign = max(c.LongestReign, c.Reign)
	if me.Rank == last {
		c.Climbs++
	}
}

// keyed is a player's profile, or nil for a bot or a guest.
func (l *Lobby) keyed(id table.PlayerID) *profile {
	if p := l.profiles.byID[id]; p != nil && !p.Guest {
		return p
	}
	return nil
}

// rate applies placings to ratings and careers, and returns the changes by seat.
func (l *Lobby) rate(setup table.Setup, placings []table.Placing) []table.RatingChange {
	// Everyone is measured against the ratings from before the round.
	after := make([]rating.Rating, len(placings))
	for i, placing := range placings {
		entries := make([]rating.Entry, len(placing.Lineup))
		for seat, e := range placing.Lineup {
			entries[seat] = rating.Entry{Rating: rating.New(), Rank: e.Rank, Place: e.Place}
			if p := l.keyed(e.Player); p != nil {
				entries[seat].Rating = p.rating()
			} else if e.Player == "" {
				entries[seat].Rating = rating.OfBot(setup.Bots)
			}
		}
		after[i] = rating.Update(setup.Rules, entries)[placing.Seat]
	}

	changes := make([]table.RatingChange, setup.Rules.Seats)
	for i, placing := range placings {
		if p := l.keyed(placing.Lineup[placing.Seat].Player); p != nil && (!placing.NoGain || after[i].Mu < p.Mu) {
			changes[placing.Seat] = table.RatingChange{
				Rated: true, Before: p.rating().Shown(), After: after[i].Shown(),
				Provisional: after[i].Provisional(), Absent: placing.Absent,
			}
			p.setRating(after[i])
			p.Career.add(placing)
			l.keep(p)
		}
	}
	return changes
}

// settle rates whoever a step has placed, and records a round that it ended. The
// result goes out with its rating changes.
func (l *Lobby) settle(r *room, effects table.Effects) {
	if len(effects.Placings) == 0 && !effects.Milestone {
		return
	}
	changes := l.rate(r.summary.Setup, effects.Placings)
	for _, placing := range effects.Placings {
		if change := changes[placing.Seat]; placing.Forfeit {
			r.forfeits[placing.Seat] = change.After - change.Before
		}
	}
	for i, event := range effects.Events {
		if result, ok := event.(table.Result); ok {
			result.Ratings = changes
			effects.Events[i] = result
			l.record(r, result)
			clear(r.forfeits)
		}
	}
}

func (l *Lobby) record(r *room, result table.Result) {
	round := store.Round{
		Ended: time.Now(), Table: r.summary.Code, Private: r.summary.Private, Number: result.Round, Record: result.Record,
	}
	dealtTo := r.table.DealtTo()
	for seat, id := range dealtTo {
		if p := l.keyed(id); p != nil {
			change := result.Ratings[seat]
			round.Present = append(round.Present, store.Attendance{
				Player: p.ID, Seat: engine.Seat(seat), Rating: p.rating().Shown(),
				Change: change.After - change.Before + r.forfeits[engine.Seat(seat)],
			})
			l.keep(p)
		}
	}
	for id, p := range r.members {
		if round.Private && !p.Guest && !slices.Contains(dealtTo, id) {
			round.Present = append(round.Present, store.Attendance{Player: p.ID, Seat: engine.NoSeat})
			l.keep(p.profile)
		}
	}
	l.journal.addRound(round)
}
