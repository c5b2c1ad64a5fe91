// Package bot plays President. A bot gets an [engine.View] and nothing else, so
// it never sees a hidden card.
package bot

import (
	"fmt"
	"slices"
	"strings"
)

// Level is how well a bot plays.
type Level uint8

// The levels.
const (
	Regular Level = iota
)

var levelNames = []string{"regular"}

// Levels lists the levels, weakest first.
func Levels() []Level { return []Level{Regular} }

func (l Level) String() string { return levelNames[l] }

// MarshalText writes the level's name.
func (l Level) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads a level's name in any letter case.
func (l *Level) UnmarshalText(text []byte) error {
	i := slices.Index(levelNames, strings.ToLower(strings.TrimSpace(string(text))))
	if i < 0 {
		return fmt.Errorf("unknown bot level %.40q; choose %s", text, strings.Join(levelNames, ", "))
	}
	*l = Level(i)
	return nil
}
