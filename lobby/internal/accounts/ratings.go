package accounts

import (
	"slices"

	"president/engine"
	"president/lobby/internal/rating"
	"president/table"
)

// maxLift is how far above their own rating bots can lift a player's, in points.
const maxLift = 300

// Rate applies placings to ratings and careers, and returns the changes by seat.
func (d *Directory) Rate(setup table.Setup, placings []table.Placing) []table.RatingChange {
	// Everyone is measured against the ratings from before the round.
	changes, after := make([]table.RatingChange, setup.Rules.Seats), make([]rating.Rating, len(placings))
	for i, placing := range placings {
		if a := d.Keyed(placing.Lineup[placing.Seat].Player); a != nil && !setup.Options.Unrated {
			var cause table.Cause
			after[i], cause = d.judge(a, setup, placing)
			changes[placing.Seat] = table.RatingChange{
				Rated: true, Before: a.Rating().Shown(), After: after[i].Shown(),
				Provisional: after[i].Provisional(), Absent: placing.Absent, Cause: cause,
			}
		}
	}

	for i, placing := range placings {
		switch a := d.Keyed(placing.Lineup[placing.Seat].Player); {
		case a == nil:
		case changes[placing.Seat].Rated:
			d.update(a, func() {
				a.Mu, a.Sigma = after[i].Mu, after[i].Sigma
				a.Career.add(placing)
			})
		case setup.Options.Unrated && !placing.Forfeit:
			a.Career.Unrated++
			d.Keep(a)
		}
	}
	return changes
}

// judge is a player's rating after a round, and why.
func (d *Directory) judge(a *Account, setup table.Setup, placing table.Placing) (rating.Rating, table.Cause) {
	people, bots := d.field(a, setup, placing)
	cause := table.ByPlace
	switch {
	case len(people)+len(bots) == 1:
		cause = table.NoRivals
	case placing.Rushed && len(bots) > 0 && !placing.Forfeit && !placing.Absent: // those are last however the bots play
		bots, cause = nil, table.BotsRushed
	}
	before, after := a.Rating(), rating.Update(setup.Rules, slices.Concat(people, bots))[0]

	// Above the ceiling, only what was won from people counts.
	ceiling := rating.OfBot(setup.Bots).Plus(maxLift)
	if most := max(before.Mu, ceiling.Mu, rating.Update(setup.Rules, people)[0].Mu); len(bots) > 0 && after.Mu > most {
		after.Mu, cause = most, table.BotsTooWeak
	}
	if after.Mu > before.Mu && placing.Hinted {
		after, cause = before, table.TookHint
	}

	switch {
	case placing.Forfeit:
		cause = table.Forfeited
	case placing.Absent:
		cause = table.MostlyAway
	}
	return after, cause
}

// field is who a player is measured against. People starts with the player, and leaves
// out guests and whoever shares a key with them, as anyone can play those seats to lose.
func (d *Directory) field(a *Account, setup table.Setup, placing table.Placing) (people, bots []rating.Entry) {
	entry := func(r rating.Rating, e table.Entrant) rating.Entry {
		return rating.Entry{Rating: r, Rank: e.Rank, Place: e.Place}
	}
	people = append(people, entry(a.Rating(), placing.Lineup[placing.Seat]))
	for seat, e := range placing.Lineup {
		switch rival := d.Keyed(e.Player); {
		case e.Player == "":
			bots = append(bots, entry(rating.OfBot(setup.Bots), e))
		case engine.Seat(seat) != placing.Seat && rival != nil && !a.sharesKeyWith(rival):
			people = append(people, entry(rival.Rating(), e))
		}
	}
	return people, bots
}

func (a *Account) sharesKeyWith(other *Account) bool {
	return slices.ContainsFunc(a.Credentials, func(own Credential) bool {
		return slices.ContainsFunc(other.Credentials, func(c Credential) bool { return c.Proof() == own.Proof() })
	})
}

// CreditGame counts a game won, if it was by a keyed player.
func (d *Directory) CreditGame(winner table.PlayerID) {
	if a := d.Keyed(winner); a != nil {
		a.Career.Games++
		d.Keep(a)
	}
}

// CreditTournament adds a win to a keyed player's career.
func (d *Directory) CreditTournament(winner table.PlayerID) {
	if a := d.Keyed(winner); a != nil {
		a.Career.Tournaments++
		d.Keep(a)
	}
}
