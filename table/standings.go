package table

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"president/engine"
)

// Standing is one row of a table's standings.
type Standing struct {
	Score
	Where Whereabouts
	Bot   bool // listed for as long as it has its seat
	Won   bool // the game that has just ended
}

// Whereabouts is where someone in the standings is now.
type Whereabouts uint8

// The places to be.
const (
	Gone Whereabouts = iota
	InSeat
	InQueue
	SittingOut
	Watching
)

// Whereabouts is where a person is at this table.
func (t *Table) Whereabouts(id PlayerID) Whereabouts {
	switch {
	case t.seatOf(id) != engine.NoSeat:
		return InSeat
	case slices.ContainsFunc(t.queue, is(id)):
		return InQueue
	case slices.ContainsFunc(t.sittingOut, is(id)):
		return SittingOut
	case slices.ContainsFunc(t.watchers, is(id)):
		return Watching
	}
	return Gone
}

// Standings is everyone who has played here or is about to, and the seated bots, in
// the order of this game (8.15).
func (t *Table) Standings() []Standing {
	var all []Standing
	for _, s := range t.scores {
		if where := t.Whereabouts(s.Player); where != Gone || s.Rounds+s.Away > 0 {
			all = append(all, Standing{Score: *s, Where: where, Won: s == t.champion})
		}
	}
	for _, s := range t.seats {
		if s.owner == nil {
			all = append(all, Standing{Score: *s.score, Where: InSeat, Bot: true, Won: s.score == t.champion})
		}
	}
	slices.SortStableFunc(all, byGame)
	return all
}

func byGame(a, b Standing) int {
	switch {
	case a.Won:
		return -1
	case b.Won:
		return 1
	}
	return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(a.lastPlace(), b.lastPlace()), byTotal(a, b))
}

func byTotal(a, b Standing) int {
	return cmp.Or(cmp.Compare(b.Total, a.Total), cmp.Compare(b.Games, a.Games), cmp.Compare(b.Firsts, a.Firsts))
}

// lastPlace puts someone who missed the latest round after all who played it, and
// someone who has missed the whole game after those.
func (s *Score) lastPlace() engine.Rank {
	switch {
	case len(s.Places) == 0:
		return engine.MaxSeats + 1
	case s.Places[len(s.Places)-1] == engine.NoRank:
		return engine.MaxSeats
	}
	return s.Places[len(s.Places)-1]
}

// Name is what a standing table is kept under, as its keeper wrote it.
type Name string

// Kept is what a standing table carries from one opening to the next (8.18). Its JSON is stored.
type Kept struct {
	Name   Name     `json:"name"`
	Keeper PlayerID `json:"keeper"`
	Setup  Setup    `json:"setup"`
	Scores []Score  `json:"scores,omitempty"` // over its whole life only

	Evenings []Evening `json:"evenings,omitempty"` // oldest first
}

// Kept is what the table would open with next time. It has no name unless somebody keeps it.
func (t *Table) Kept() Kept {
	k := Kept{Name: t.name, Keeper: t.keeper, Setup: t.Coming(), Evenings: t.evenings}
	if t.keptSetup != nil {
		k.Setup = *t.keptSetup
	}
	for _, s := range t.scores {
		if s.Rounds > 0 {
			lasting := *s
			lasting.newGame()
			lasting.Evening = 0
			k.Scores = append(k.Scores, lasting)
		}
	}
	return k
}

// Renamed is the same with a player's new name. It shares nothing that it changes.
func (k Kept) Renamed(id PlayerID, name string) Kept {
	k.Scores, k.Evenings = slices.Clone(k.Scores), renameIn(k.Evenings, id, Player{ID: id, Name: name})
	for i, s := range k.Scores {
		if s.Player == id {
			k.Scores[i].Name = name
		}
	}
	return k
}

// Standings is those of the table while it is closed.
func (k Kept) Standings() []Standing {
	all := make([]Standing, len(k.Scores))
	for i, s := range k.Scores {
		all[i].Score = s
	}
	slices.SortStableFunc(all, byTotal)
	return all
}

// Reopen is [New] for a standing table. Its own setup takes the place of config's.
func (k Kept) Reopen(config Config, rng *rand.Rand, now time.Time) *Table {
	config.Setup = k.Setup
	t := New(config, rng, now)
	t.name, t.keeper, t.evenings = k.Name, k.Keeper, k.Evenings
	for _, s := range k.Scores {
		t.scores = append(t.scores, &s)
	}
	return t
}
