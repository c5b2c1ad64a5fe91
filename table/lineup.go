package table

import (
	"slices"

	"president/engine"
)

// entrant is who a seat was dealt to, and how much of the round they have played.
type entrant struct {
	Player      PlayerID `json:"player,omitempty"` // empty for a bot
	Name        string   `json:"name"`
	Own         int      `json:"own,omitempty"`     // moves that they made themselves
	Settled     bool     `json:"settled,omitempty"` // their Placing has been reported
	WentOut     bool     `json:"wentOut,omitempty"` // and then left, so the place is still theirs
	Removed     bool     `json:"removed,omitempty"`
	Interrupted bool     `json:"interrupted,omitempty"` // by a restart, and not back since
}

// Placing is how one human's round ended, for their rating. It is reported once:
// when the round ends, or sooner if they leave with cards or the table closes.
type Placing struct {
	Seat    engine.Seat
	Lineup  []Entrant // by seat
	Absent  bool      // a bot or the clock made most of their moves, so they count as last
	NoGain  bool      // they were removed, so the place is a bot's and can only count against them
	Forfeit bool      // they went with cards in hand, so they count as last
}

// Entrant is one seat of a [Placing].
type Entrant struct {
	Player PlayerID    // empty for a bot
	Rank   engine.Rank // coming in
	Place  engine.Rank
}

// RatingChange is what a round did to a player's rating.
type RatingChange struct {
	Rated         bool // false for bots, guests, and those who left
	Before, After int
	Provisional   bool
	Absent        bool // rated as last, for being away for most of the round
}

// DealtTo is the humans that this round was dealt to, by seat; empty for a bot.
func (t *Table) DealtTo() []PlayerID {
	players := make([]PlayerID, len(t.lineup))
	for at, e := range t.lineup {
		players[at] = e.Player
	}
	return players
}

func (t *Table) dealtNames() []string {
	names := make([]string, len(t.lineup))
	for at, e := range t.lineup {
		names[at] = e.Name
	}
	return names
}

func (t *Table) settleAll() {
	for at := range t.lineup {
		t.settle(engine.Seat(at))
	}
}

// depart notes that a seat's player leaves a round.
func (t *Table) depart(at engine.Seat, how Departure) {
	switch e := &t.lineup[at]; {
	case slices.Contains(t.round.Finish(), at):
		e.WentOut = true
	case how == Chose:
		t.settle(at)
	case how == Removed:
		e.Removed = true
	case how == Excused:
		e.Settled = true
	}
}

func (t *Table) settle(at engine.Seat) {
	e := &t.lineup[at]
	if e.Player == "" || e.Settled {
		return
	}
	e.Settled = true

	view, moves := t.round.View(engine.NoSeat), 0
	for _, step := range view.Steps {
		if step.Seat == at {
			moves++
		}
	}
	placing := Placing{Seat: at, Forfeit: !slices.Contains(view.Finish, at), Lineup: make([]Entrant, len(t.seats))}
	placing.Absent, placing.NoGain = !placing.Forfeit && !e.Removed && 2*e.Own < moves, e.Removed
	if e.Interrupted && (placing.Forfeit || placing.Absent) {
		return // the server left them, and not they the round
	}

	counted := view.Finish
	if placing.Absent {
		counted = slices.DeleteFunc(counted, func(s engine.Seat) bool { return s == at })
	}
	for seat, e := range t.lineup {
		place := slices.Index(counted, engine.Seat(seat))
		if place < 0 {
			place = len(counted) // those still playing share the next place
		}
		placing.Lineup[seat] = Entrant{e.Player, t.seats[seat].rank, engine.Rank(place)}
	}
	if placing.Forfeit || placing.Absent {
		placing.Lineup[at].Place = t.config.Rules.LastRank()
	}
	t.effects.Placings = append(t.effects.Placings, placing)
}
