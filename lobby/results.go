package lobby

import (
	"slices"
	"time"

	"president/engine"
	"president/lobby/internal/store"
	"president/table"
)

// settle rates whoever a step has placed, and records a round that it ended. The
// result goes out with its rating changes.
func (r *room) settle(effects table.Effects) {
	if len(effects.Placings) == 0 && !effects.Milestone {
		return
	}
	changes := r.lobby.accounts.Rate(r.summary.Setup, effects.Placings)
	r.lobby.accounts.CreditGame(effects.Champion)
	for _, placing := range effects.Placings {
		if change := changes[placing.Seat]; placing.Forfeit {
			r.forfeits[placing.Seat] = change.After - change.Before
		}
	}
	for i, event := range effects.Events {
		if result, ok := event.(table.Result); ok {
			result.Ratings = changes
			effects.Events[i] = result
			r.record(result)
			clear(r.forfeits)
		}
	}
}

func (r *room) record(result table.Result) {
	l := r.lobby
	round := store.Round{
		Ended: time.Now(), Table: r.summary.Code, Private: r.summary.Private, Unrated: r.summary.Options.Unrated,
		Number: result.Round, Record: result.Record,
	}
	dealtTo := r.table.DealtTo()
	for seat, id := range dealtTo {
		if p := l.accounts.Keyed(id); p != nil {
			change := result.Ratings[seat]
			round.Present = append(round.Present, store.Attendance{
				Player: p.ID, Seat: engine.Seat(seat), Rating: p.Rating().Shown(),
				Change: change.After - change.Before + r.forfeits[engine.Seat(seat)],
			})
			l.accounts.Keep(p)
		}
	}
	for id, p := range r.members {
		if round.Private && !p.Guest && !slices.Contains(dealtTo, id) {
			round.Present = append(round.Present, store.Attendance{Player: p.ID, Seat: engine.NoSeat})
			l.accounts.Keep(p.Account)
		}
	}
	l.journal.AddRound(round)
}
