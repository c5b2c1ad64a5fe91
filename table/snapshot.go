package table

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"president/engine"
)

// Snapshot is all of a table that outlasts a restart: everything but its clocks.
// Its JSON is stored, so fields may be added and never changed.
type Snapshot struct {
	Code     Code             `json:"code"`
	Setup    Setup            `json:"setup"`
	Quick    bool             `json:"quick,omitempty"`
	Seats    []savedSeat      `json:"seats"`
	Queue    []savedPerson    `json:"queue,omitempty"`
	Watchers []savedPerson    `json:"watchers,omitempty"`
	Rounds   int              `json:"rounds"`
	Position Position         `json:"position"`
	Round    *engine.Snapshot `json:"round,omitempty"`
	Lineup   []entrant        `json:"lineup,omitempty"`
	Winner   engine.Seat      `json:"winner"`
}

type savedSeat struct {
	Owner  *savedPerson `json:"owner,omitempty"`
	Bot    string       `json:"bot,omitempty"`
	Rank   engine.Rank  `json:"rank"`
	Points int          `json:"points"`
	Away   bool         `json:"away,omitempty"`
}

type savedPerson struct {
	ID    PlayerID `json:"id"`
	Name  string   `json:"name"`
	Quick bool     `json:"quick,omitempty"`
}

func (p *person) save() savedPerson { return savedPerson{p.ID, p.Name, p.quick} }

// Snapshot is the table now. It shares nothing that the table will change.
func (t *Table) Snapshot() Snapshot {
	s := Snapshot{
		Code: t.config.Code, Setup: t.config.Setup, Quick: t.config.Quick,
		Rounds: t.rounds, Position: t.position, Lineup: slices.Clone(t.lineup), Winner: t.winner,
	}
	if t.round != nil {
		s.Round = new(t.round.Snapshot(t.dealtNames()))
	}
	for _, seat := range t.seats {
		saved := savedSeat{Bot: seat.bot, Rank: seat.rank, Points: seat.points, Away: seat.isAway()}
		if seat.owner != nil {
			saved.Owner = new(seat.owner.save())
		}
		s.Seats = append(s.Seats, saved)
	}
	for _, p := range t.queue {
		s.Queue = append(s.Queue, p.save())
	}
	for _, p := range t.watchers {
		s.Watchers = append(s.Watchers, p.save())
	}
	return s
}

// Restore brings a table back with nobody connected, and every clock and hold
// starting afresh. Those who were playing are not yet away: each is waited for
// until their clock or their hold runs out.
func (s Snapshot) Restore(timing Timing, rng *rand.Rand, now time.Time) (*Table, error) {
	if !s.fitsItsRules() {
		return nil, errors.New("its seats do not fit its rules")
	}
	t := &Table{
		config: Config{Setup: s.Setup, Code: s.Code, Quick: s.Quick, Timing: timing}, rng: rng,
		lineup: slices.Clone(s.Lineup), rounds: s.Rounds, position: s.Position, winner: s.Winner,
		now: now, since: now, paused: true, thinking: engine.NoSeat,
	}
	restore := func(p savedPerson) *person { return &person{Player{p.ID, p.Name}, p.Quick, now} }
	for at, saved := range s.Seats {
		seat := &seat{bot: saved.Bot, rank: saved.Rank, points: saved.Points}
		if saved.Owner != nil {
			seat.owner = restore(*saved.Owner)
		}
		if saved.Away {
			seat.away = now
		} else if saved.Owner != nil && s.Round != nil {
			t.lineup[at].Interrupted = true
		}
		t.seats = append(t.seats, seat)
	}
	for _, p := range s.Queue {
		t.queue = append(t.queue, restore(p))
	}
	for _, p := range s.Watchers {
		t.watchers = append(t.watchers, restore(p))
	}

	var err error
	if s.Round != nil {
		t.round, err = s.Round.Restore()
	}
	return t, err
}

func (s Snapshot) fitsItsRules() bool {
	rules := s.Setup.Rules
	badRank := func(seat savedSeat) bool { return seat.Rank < engine.NoRank || seat.Rank > rules.LastRank() }
	return rules.Seats > 0 && len(s.Seats) == rules.Seats && !slices.ContainsFunc(s.Seats, badRank) &&
		s.Winner >= engine.NoSeat && int(s.Winner) < rules.Seats &&
		(s.Round == nil || len(s.Lineup) == rules.Seats && s.Round.Record.Rules == rules)
}

// Everyone is all who are at the table: seated, queued or watching.
func (t *Table) Everyone() []Player {
	var players []Player
	for _, p := range t.everyone() {
		players = append(players, p.Player)
	}
	return players
}
