package table

import (
	"fmt"
	"slices"
	"time"

	"president/engine"
	"president/engine/bot"
	"president/engine/message"
)

// Setup is what the person who opens a table chooses.
type Setup struct {
	Rules   engine.Rules `json:"rules"`
	Bots    bot.Level    `json:"bots"`
	Private bool         `json:"private,omitempty"` // reached only by its code or name
	Options Options      `json:"options,omitzero"`
}

// Options is how a table is run (8.11). The zero Options are those of quick play.
type Options struct {
	Turn    TurnTime `json:"turn,omitempty"`
	Pace    Pace     `json:"pace,omitempty"`
	Unrated bool     `json:"unrated,omitempty"`
	Hosted  bool     `json:"hosted,omitempty"` // only the host deals, and a game's end waits for them
	Titles  Titles   `json:"titles,omitempty"`

	// AutoSeats gives each deal a seat for everyone who wants to play (8.22).
	AutoSeats bool `json:"autoSeats,omitempty"`
}

// TurnTime is how long a table gives for a turn.
type TurnTime time.Duration

// The turn times that are no length.
const (
	ServersTurn TurnTime = 0
	NoClock     TurnTime = -1
)

const minTurn, maxTurn = TurnTime(time.Second), TurnTime(time.Hour)

// String is the value of turn=.
func (t TurnTime) String() string {
	switch d := time.Duration(t); {
	case t == ServersTurn:
		return "default"
	case t == NoClock:
		return "off"
	case d%time.Minute == 0:
		return fmt.Sprintf("%dm", d/time.Minute)
	default:
		return fmt.Sprintf("%gs", d.Seconds())
	}
}

// Pace is how long a table's pauses are, against the server's. The numbers are stored.
type Pace uint8

// The paces.
const (
	NormalPace Pace = iota
	SlowPace
	FastPace
)

var (
	paceNames   = []string{NormalPace: "normal", SlowPace: "slow", FastPace: "fast"}
	paceFactors = []float64{NormalPace: 1, SlowPace: 1.6, FastPace: 0.5}
)

// String is the value of pace=.
func (p Pace) String() string { return paceNames[p] }

// timing is the server's timing under these options. The swap never gets less time than a turn.
func (o Options) timing(server Timing) Timing {
	tm := server
	tm.Pace *= paceFactors[o.Pace]
	switch o.Turn {
	case ServersTurn:
	case NoClock:
		tm.Turn, tm.Swap = 0, 0
	default:
		if tm.Turn = time.Duration(o.Turn); tm.Swap > 0 {
			tm.Swap = max(tm.Swap, tm.Turn)
		}
	}
	return tm
}

// Check says why a table cannot have this setup, or is nil if it can.
func (s Setup) Check() error {
	switch o := s.Options; {
	case !slices.Contains(bot.Levels(), s.Bots):
		return fmt.Errorf("there is no bot level %d", s.Bots)
	case int(o.Pace) >= len(paceNames):
		return fmt.Errorf("there is no pace %d", o.Pace)
	case o.Turn != ServersTurn && o.Turn != NoClock && (o.Turn < minTurn || o.Turn > maxTurn):
		return errTurnTime
	}
	if err := s.Options.Titles.check(); err != nil {
		return err
	}
	if err := s.Rules.Check(); err != nil || !s.Options.AutoSeats {
		return err
	}
	if _, err := withSeats(s.Rules, engine.MaxSeats); err != nil {
		return ErrFixedSeats
	}
	_, err := withSeats(s.Rules, fewestAutoSeats)
	return err
}

// Title names a rank: in the group's own word if it has one, and else by the rules.
func (s Setup) Title(rank engine.Rank) message.Message { return s.Options.Titles.Of(s.Rules, rank) }
