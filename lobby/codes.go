package lobby

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"president/table"
)

// codeLetters has no vowels, so that no code spells a rude word.
const codeLetters = "BCDFGHJKLMNPQRSTVWXZ"

// An address may try this many wrong codes within the window, so that a private
// table cannot be found by trying them all.
const (
	maxCodeGuesses  = 60
	codeGuessWindow = time.Minute
)

// ErrNoSuchTable answers a code that no open table has.
var ErrNoSuchTable = errors.New("there is no table")

func (l *Lobby) randomLetters(n int) string {
	rng, letters := rand.New(l.seeds), make([]byte, n)
	for i := range letters {
		letters[i] = codeLetters[rng.IntN(len(codeLetters))]
	}
	return string(letters)
}

func (l *Lobby) freeCode() table.Code {
	for {
		if code := table.Code(l.randomLetters(table.CodeLength)); l.rooms[code] == nil {
			return code
		}
	}
}

func (l *Lobby) roomByCode(typed string) (*room, error) {
	code := table.Code(strings.ToUpper(table.Clean(typed)))
	if r := l.rooms[code]; r != nil {
		return r, nil
	}
	return nil, fmt.Errorf("%w %.12q; a code is four letters, shown at the top of the table", ErrNoSuchTable, code)
}

// guessRoom is roomByCode for a player, whose wrong guesses are limited.
func (s *Session) guessRoom(typed string) (*room, error) {
	l, now := s.lobby, time.Now()
	r, err := l.roomByCode(typed)
	switch {
	case r != nil && !r.summary.Private:
	case l.codeGuesses.spent(s.arrival.Addr, now):
		return nil, errTooManyTries
	case err != nil:
		l.codeGuesses.miss(s.arrival.Addr, now)
	}
	return r, err
}
