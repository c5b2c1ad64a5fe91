package lobby

import (
	"slices"
	"time"

	"president/engine"
	"president/lobby/internal/rating"
	"president/lobby/internal/store"
	"president/table"
)

// openRound is what has been recorded of the round in progress. It is stored with its table.
type openRound struct {
	ID      store.RoundID      `json:"id"`      // 0 until somebody has been placed
	Present []store.Attendance `json:"present"` // those who have; added to and never edited
}

// settle rates whoever a step has placed, and records that. A result goes out with its
// rating changes.
func (l *Lobby) settle(r *room, effects table.Effects) {
	result := slices.IndexFunc(effects.Events, func(e table.Event) bool { _, ok := e.(table.Result); return ok })
	if len(effects.Placings) == 0 && result < 0 {
		return
	}
	accounts, placed := l.accounts, len(r.open.Present)
	l.countRounds(r, effects.Placings)
	changes := accounts.Rate(r.summary.Setup, effects.Placings)
	accounts.CreditGame(effects.Champion)
	for _, placing := range effects.Placings {
		a, change := accounts.Keyed(placing.Lineup[placing.Seat].Player), changes[placing.Seat]
		if placing.Forfeit && change.Rated {
			l.tellForfeit(a, change)
		}
		if a != nil && (change.Rated || r.summary.Options.Unrated && !placing.Forfeit) {
			r.open.Present = append(r.open.Present, store.Attendance{
				Player: a.ID, Seat: placing.Seat, Rating: a.Rating().Shown(), Change: change.After - change.Before, Cause: change.Cause,
			})
		}
	}

	switch {
	case result >= 0:
		finished := effects.Events[result].(table.Result)
		finished.Ratings, r.ratings = changes, changes
		effects.Events[result] = finished
		if r.rated {
			id := l.record(r, store.Round{Record: finished.Record, Present: l.witnesses(r)})
			l.passOverAbsent(id, effects.Placings)
		}
		r.open = openRound{}
		r.purpose.hear(l, r, finished)
	case len(r.open.Present) > placed: // the round may never end, and its cards are still hidden
		r.open.ID = l.record(r, store.Round{Record: engine.Record{Rules: r.summary.Rules}, Unfinished: true})
		l.passOverAbsent(r.open.ID, effects.Placings)
	}
}

// record adds the round in progress to the history of those who have been placed in it.
func (l *Lobby) record(r *room, round store.Round) store.RoundID {
	round.ID, round.Ended, round.Number = r.open.ID, time.Now(), r.summary.Rounds
	round.Table, round.Private, round.Unrated = r.summary.Code, r.summary.Private, r.summary.Options.Unrated
	for _, a := range r.open.Present {
		if account := l.accounts.ByID(a.Player.TableID()); account != nil { // or they have been erased since
			round.Present = append(round.Present, a)
			l.updateTrend(account)
		}
	}
	return l.journal.AddRound(round)
}

// witnesses is the keyed players who were not placed in a round, but whose names are in
// its record, or who saw a private one and so may see it again.
func (l *Lobby) witnesses(r *room) []store.Attendance {
	var witnesses []store.Attendance
	add := func(id table.PlayerID, seat engine.Seat) {
		a := l.accounts.Keyed(id)
		if a != nil && !slices.ContainsFunc(r.open.Present, func(placed store.Attendance) bool { return placed.Player == a.ID }) {
			witnesses = append(witnesses, store.Attendance{Player: a.ID, Seat: seat, Uncounted: true})
			l.accounts.Keep(a)
		}
	}
	dealtTo := r.table.DealtTo()
	for seat, id := range dealtTo {
		add(id, engine.Seat(seat))
	}
	for id := range r.members {
		if r.summary.Private && !slices.Contains(dealtTo, id) {
			add(id, engine.NoSeat)
		}
	}
	return witnesses
}

// viewOf is what a player may know of their table, with the ratings that the table does not keep.
func (l *Lobby) viewOf(p *player) *table.View {
	r := p.room
	v := r.table.View(p.TableID())
	if !r.rated {
		return &v
	}
	if v.Phase == table.Between && len(r.ratings) == len(v.Seats) {
		v.Ratings = r.ratings
	}
	for at, id := range r.table.Owners() {
		v.Seats[at].Rating, v.Seats[at].Provisional = l.ratingOf(r, id)
	}
	return &v
}

// summarise is the table as the lobby lists it.
func (l *Lobby) summarise(r *room, now time.Time) table.Summary {
	s := r.table.Summary(now)
	for _, id := range r.table.Owners() {
		if id != "" {
			shown, _ := l.ratingOf(r, id)
			s.Ratings = append(s.Ratings, shown)
		}
	}
	return s
}

// ratingOf is 0 for a guest. An empty id is a bot's.
func (l *Lobby) ratingOf(r *room, id table.PlayerID) (shown int, provisional bool) {
	if id == "" {
		return rating.OfBot(r.summary.Bots).Shown(), false
	}
	if a := l.accounts.Keyed(id); a != nil {
		return a.Rating().Shown(), a.Rating().Provisional()
	}
	return 0, false
}
