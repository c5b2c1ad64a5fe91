// Package bot plays President. A bot gets an [engine.View] and nothing else, so
// it never sees a hidden card. Like the engine it has no clock or goroutine, and
// one seed gives one result on every machine.
package bot

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"president/engine"
)

// Level is how well a bot plays.
type Level uint8

// The levels. The zero Level is Regular.
const (
	Regular Level = iota // rules of thumb
	Casual               // plausible and beatable
	Expert               // search
)

var levelNames = []string{Regular: "regular", Casual: "casual", Expert: "expert"}

// Levels lists the levels, weakest first.
func Levels() []Level { return []Level{Casual, Regular, Expert} }

func (l Level) String() string { return levelNames[l] }

// MarshalText writes the level's name.
func (l Level) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads a level's name in any letter case.
func (l *Level) UnmarshalText(text []byte) error {
	i := slices.Index(levelNames, strings.ToLower(strings.TrimSpace(string(text))))
	if i < 0 {
		return fmt.Errorf("unknown bot level %.40q; choose casual, regular or expert", text)
	}
	*l = Level(i)
	return nil
}

// Choose is the level's gift or move for a view that has one to make. No cards
// are a pass, or out of turn a flight declined.
func (l Level) Choose(view engine.View, rng *rand.Rand) engine.Cards {
	switch l {
	case Casual:
		return casual(&view, rng)
	case Expert:
		return Advise(view, rng, TablePlayouts).Cards
	default:
		return regular(&view)
	}
}
