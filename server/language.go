package server

import (
	"errors"

	"president/server/internal/narrate"
)

// English is an error in words for the host. The game's refusals have none of their own.
func English(err error) string { return narrate.English.Error(err) }

// Language is one that the game speaks. The zero Language is English.
type Language struct{ printer *narrate.Printer }

// UnmarshalText reads a language's code or name.
func (l *Language) UnmarshalText(text []byte) (err error) {
	if l.printer, err = narrate.FindLanguage(string(text)); err != nil {
		return errors.New(English(err))
	}
	return nil
}
