// Package table is one table: seats, the queue, the clocks, bots' turns, chat
// and watchers (sections 7 and 8 of docs/specification.md).
//
// A [Table] is a state machine with no goroutine or clock of its own. A
// [Command] and the time go in; [Effects] come out, and say when to call again.
package table

import (
	"math/rand/v2"
	"time"

	"president/engine"
)

// Code is the four capital letters that name a table.
type Code string

// CodeLength is how many letters a code has.
const CodeLength = 4

// Position counts a table's deals, gifts and moves, so that a move can name the
// one it answers.
type Position int

// AnyPosition makes a move answer whatever the position is when it arrives.
const AnyPosition Position = -1

// Phase is what a table is doing.
type Phase uint8

// The phases.
const (
	Gathering Phase = iota // waiting for players before the first deal
	Swapping
	Playing
	Between // a round's results are showing
)

// String is the phase's name in the JSON protocol.
func (p Phase) String() string { return [...]string{"gather", "swap", "play", "between"}[p] }

// Config is what a table opens with.
type Config struct {
	Setup
	Code   Code
	Quick  bool   // opened by quick play, so it deals when the gather wait is up (8.2)
	Timing Timing // the server's, which the options may change
}

// Table is the state of one table. It is not safe for concurrent use.
type Table struct {
	config Config // with the setup in force
	asSet  Setup  // that too, but under seats=auto with the rules for the fewest seats
	next   *Setup // from the next deal; nil if that is the same
	rng    *rand.Rand

	practice *practice // nil at a real table
	match    *match    // nil unless it is a tournament's

	name         Name // of a standing table
	keeper, host PlayerID
	handedOver   bool      // the keeper has made another the host
	dealAsked    time.Time // when someone asked the host to deal; zero once the host has stirred
	evenings     []Evening // oldest first
	tonight      bool      // the last of those is this opening
	keptSetup    *Setup    // the keeper's, once another host has changed it; else nil

	seats      []*seat // in turn order
	queue      []*person
	sittingOut []*person
	watchers   []*person
	seatings   int      // how often a person has taken a seat
	scores     []*Score // of people; a bot's goes with its seat

	round      *engine.Round  // nil while gathering
	lineup     []entrant      // by seat, as at the deal
	covered    engine.Covered // in this round
	champion   *Score         // of the game, once its last round is over
	winner     engine.Seat    // the champion's, or NoSeat
	rounds     int
	gameRounds int  // finished in this game
	finishing  bool // the round in play, or else the next, is the game's last (8.23)
	position   Position

	now      time.Time
	since    time.Time // when the running clock started
	pause    pause
	company  bool           // two people or more have a seat or wait for one (7.8)
	run      int            // first places in a row of someone alone, against these bots (8.26)
	stopped  bool           // its only human has a page over it (7.4)
	deserted bool           // nobody is connected (8.8)
	thinking engine.Seat    // the bot whose answer is awaited, or NoSeat
	answer   *BotMove       // one that waits for its pause to end, or nil
	declined engine.SeatSet // bots that have let a flight go at this position
	moment   time.Duration  // that a pass for the player on turn takes; 0 until it is drawn
	skipping bool           // there are no pauses until the next deal (8.21)

	effects Effects // gathered during one command
}

// New is a table of bots that waits for its first [Join]. It shuffles with rng.
func New(config Config, rng *rand.Rand, now time.Time) *Table {
	config.Setup = config.seating(fewestAutoSeats)
	t := &Table{config: config, asSet: config.Setup, rng: rng, since: now, winner: engine.NoSeat, thinking: engine.NoSeat}
	for range config.Rules.Seats {
		t.seats = append(t.seats, t.botSeat(engine.NoRank))
	}
	return t
}

// Do carries out a command. The effects count even with an error, because a
// refused move still resumes its player (7.2).
func (t *Table) Do(now time.Time, command Command) (Effects, error) {
	t.effects = Effects{}
	t.countHoldUp(now)
	t.passTime(now)
	err := command.apply(t)

	if t.phase() == Gathering {
		t.gather()
	}
	t.noteWhoIsThere()
	t.noteCompany()
	t.skipping = t.skipping && t.hasOnePerson()
	t.drawMoment()
	t.noteCover()
	t.chooseHost()
	t.offerFlights()
	if t.effects.Closed = t.abandoned(); t.effects.Closed {
		t.effects.Paused = t.paused()
		t.settleAll()
	} else {
		t.effects.Wake = t.nextAlarm().at
	}
	return t.effects, err
}

func (t *Table) phase() Phase {
	switch {
	case t.round == nil:
		return Gathering
	case t.round.Over():
		return Between
	case t.round.Giving() != 0:
		return Swapping
	}
	return Playing
}
