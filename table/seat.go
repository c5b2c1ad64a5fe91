package table

import (
	"slices"
	"strings"
	"time"

	"president/engine"
)

// timeoutsToAway is how many run-out turns in a row hand a seat to a bot (7.2).
const timeoutsToAway = 2

// botNames are more than a table has seats.
var botNames = []string{
	"Pebble", "Comet", "Maple", "Biscuit", "Juniper", "Otter", "Pepper", "Nimbus",
	"Clover", "Ember", "Marble", "Tango", "Wren", "Pixel", "Saffron", "Domino",
}

// IsBotName reports whether bots use a name, so that no human is given it.
func IsBotName(name string) bool {
	return slices.ContainsFunc(botNames, func(bot string) bool { return strings.EqualFold(bot, name) })
}

// seat is a place at the table. It moves with its rank between rounds.
type seat struct {
	owner    *person // nil for a bot's seat
	bot      string
	rank     engine.Rank
	score    *Score
	taken    int // the count of seatings when its owner sat down
	plan     Plan
	ready    bool // its owner has seen the results
	timeouts int
	away     time.Time // since when a bot plays for the owner; zero if none does

	passesTrick bool // its owner passes until this trick ends (7.6)
}

func (s *seat) name() string {
	if s.owner == nil {
		return s.bot
	}
	return s.owner.Name
}

func (s *seat) isAway() bool { return !s.away.IsZero() }

// attended reports whether a human is playing the seat.
func (s *seat) attended() bool { return s.owner != nil && !s.isAway() }

// isAwaited reports whether its owner has been neither seen nor given up on since a restart.
func (s *seat) isAwaited() bool { return s.attended() && !s.owner.connected() }

func (t *Table) seatOf(id PlayerID) engine.Seat {
	return engine.Seat(slices.IndexFunc(t.seats, func(s *seat) bool { return s.owner != nil && s.owner.ID == id }))
}

func (t *Table) freeBotName() string {
	free := slices.DeleteFunc(slices.Clone(botNames), func(name string) bool {
		return slices.ContainsFunc(t.seats, func(s *seat) bool { return s.bot == name })
	})
	return free[t.rng.IntN(len(free))]
}

// botSeat is a seat for a new bot, which has no points.
func (t *Table) botSeat(rank engine.Rank) *seat {
	name := t.freeBotName()
	return &seat{bot: name, rank: rank, score: &Score{Name: name}}
}

// vacate gives a bot the seat of someone who leaves (8.6).
func (t *Table) vacate(at engine.Seat) {
	was := t.seats[at]
	t.seats[at] = t.botSeat(was.rank)
	t.announce(was.name() + " leaves; " + t.seats[at].name() + " (bot) takes the seat")
}

func (t *Table) goAway(s *seat, why string) {
	if !s.isAway() {
		s.away, s.passesTrick = t.clockTime(t.now), false
		t.announce(s.name() + " " + why + "; a bot plays the seat")
	}
}

func (t *Table) resume(s *seat) {
	s.timeouts = 0
	if s.isAway() {
		s.away = time.Time{}
		t.announce(s.name() + " is back")
	}
}

// attend is the seat of a player who has just shown that they are there (7.2).
func (t *Table) attend(id PlayerID) (engine.Seat, error) {
	at := t.seatOf(id)
	if at == engine.NoSeat {
		return at, ErrNotSeated
	}
	t.resume(t.seats[at])
	return at, nil
}

func (c Attend) apply(t *Table) error {
	_, err := t.attend(c.Player)
	return err
}
