package accounts

import (
	"president/lobby/internal/rating"
	"president/table"
)

// Rate applies placings to ratings and careers, and returns the changes by seat.
func (d *Directory) Rate(setup table.Setup, placings []table.Placing) []table.RatingChange {
	changes := make([]table.RatingChange, setup.Rules.Seats)
	if setup.Options.Unrated {
		d.countUnrated(placings)
		return changes
	}

	// Everyone is measured against the ratings from before the round.
	after := make([]rating.Rating, len(placings))
	for i, placing := range placings {
		entries := make([]rating.Entry, len(placing.Lineup))
		for seat, e := range placing.Lineup {
			entries[seat] = rating.Entry{Rating: rating.New(), Rank: e.Rank, Place: e.Place}
			if a := d.Keyed(e.Player); a != nil {
				entries[seat].Rating = a.Rating()
			} else if e.Player == "" {
				entries[seat].Rating = rating.OfBot(setup.Bots)
			}
		}
		after[i] = rating.Update(setup.Rules, entries)[placing.Seat]
	}

	for i, placing := range placings {
		if a := d.Keyed(placing.Lineup[placing.Seat].Player); a != nil && (!placing.NoGain || after[i].Mu < a.Mu) {
			changes[placing.Seat] = table.RatingChange{
				Rated: true, Before: a.Rating().Shown(), After: after[i].Shown(),
				Provisional: after[i].Provisional(), Absent: placing.Absent,
			}
			d.update(a, func() {
				a.Mu, a.Sigma = after[i].Mu, after[i].Sigma
				a.Career.add(placing)
			})
		}
	}
	return changes
}

func (d *Directory) countUnrated(placings []table.Placing) {
	for _, placing := range placings {
		if a := d.Keyed(placing.Lineup[placing.Seat].Player); a != nil && !placing.Forfeit {
			a.Career.Unrated++
			d.Keep(a)
		}
	}
}

// CreditGame counts a game won, if it was by a keyed player.
func (d *Directory) CreditGame(winner table.PlayerID) {
	if a := d.Keyed(winner); a != nil {
		a.Career.Games++
		d.Keep(a)
	}
}
