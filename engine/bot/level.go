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

// Decide is the level's gift or move for a view that has one to make, and the cards that go
// with a play, the gift first. No cards are a pass, or out of turn a flight declined.
func (l Level) Decide(view engine.View, rng *rand.Rand) (cards, with engine.Cards) {
	switch l {
	case Casual:
		if cards = casual(&view, rng); view.Give == 0 {
			with = view.Move(cards, nil).With()
		}
		return cards, with
	case Expert:
		advice := Advise(view, rng, TablePlayouts(&view.Rules))
		return advice.Cards, advice.With
	default:
		return regular(&view)
	}
}

// Choose is [Level.Decide] for a player with whose plays the weakest cards go.
func (l Level) Choose(view engine.View, rng *rand.Rand) engine.Cards {
	cards, _ := l.Decide(view, rng)
	return cards
}
