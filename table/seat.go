package table

import (
	"slices"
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

// BotNames is names for the seats of a [Practice].
func BotNames(seats int) []string { return slices.Clone(botNames[:seats]) }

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

// player is a seat's owner, or its bot, which has only a name.
func (s *seat) player() Player {
	if s.owner == nil {
		return Player{Name: s.bot}
	}
	return s.owner.Player
}

func (s *seat) name() string { return s.player().Name }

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
	if t.Coming().Options.AutoSeats && !t.inRound() { // the bot may never play
		t.announce(leftTable, was.player())
	} else {
		t.report(News{Kind: leftSeat, Who: was.player(), Whom: t.seats[at].player()})
	}
}

func (t *Table) goAway(s *seat, why Kind) {
	if !s.isAway() {
		s.away, s.passesTrick = t.clockTime(t.now), false
		t.announce(why, s.player())
	}
}

func (t *Table) resume(s *seat) {
	s.timeouts = 0
	if s.isAway() {
		s.away = time.Time{}
		t.announce(cameBack, s.player())
	}
}

// attend is the seat of a player who has just shown that they are there (7.2).
func (t *Table) attend(id PlayerID) (engine.Seat, error) {
	at := t.seatOf(id)
	if at == engine.NoSeat {
		return at, ErrNotSeated
	}
	t.resume(t.seats[at])
	t.noteReturn(at)
	return at, nil
}

func (Attend) act(t *Table, id PlayerID) error {
	_, err := t.attend(id)
	return err
}
