package lobby

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"president/engine"
	"president/engine/message"
	"president/table"
)

// ErrNoRound answers a player who has not finished a round.
var ErrNoRound = message.New("refusal.no-round")

// LastRound is the round that a player finished last.
type LastRound struct {
	Round  int // at its table
	Seat   engine.Seat
	Record engine.Record
	Titles table.Titles // the usual ones, if the round comes from the history
}

// remember makes a result the last round of those who played in it, connected or not.
func (l *Lobby) remember(r *room, result table.Result) {
	seats := r.table.View("").Seats
	for seat, id := range r.table.DealtTo() {
		if p := r.members[id]; p != nil && !seats[seat].Uncounted {
			p.last = &LastRound{result.Round, engine.Seat(seat), result.Record, l.titlesFor(r, p, result.Titles)}
		}
	}
}

// LastRound is the round that the player finished last, on any connection, under the name
// that they have now. A guest's is kept while they are connected or their place is held.
// It may read the disk.
func (r Reader) LastRound(ctx context.Context) (LastRound, error) {
	var last LastRound
	var name string
	r.lobby.locked(func() {
		if a := r.who(); a != nil {
			name = a.Name
			if p := r.lobby.players[a.TableID()]; p != nil && p.last != nil {
				last = *p.last
			}
		}
	})
	if last.Record.Players == nil {
		rounds, err := r.History(ctx, "", 0, 1)
		if errors.Is(err, ErrGuest) {
			err = nil
		}
		if err != nil || len(rounds) == 0 {
			return last, cmp.Or[error](err, ErrNoRound)
		}
		last = LastRound{Round: rounds[0].Round, Seat: rounds[0].Seat, Record: rounds[0].Record}
	}
	last.Record.Players = slices.Clone(last.Record.Players)
	last.Record.Players[last.Seat] = name
	return last, nil
}
