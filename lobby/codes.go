package lobby

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"president/table"
)

// codeLetters has no vowels, so that no code spells a rude word, and nothing
// that reads as a digit.
const codeLetters = "BCDFGHJKLMNPQRSTVWXZ"

// ErrNoSuchTable answers a code that no open table has.
var ErrNoSuchTable = errors.New("there is no table")

func (l *Lobby) freeCode() table.Code {
	rng := rand.New(l.seeds)
	for {
		var code [table.CodeLength]byte
		for i := range code {
			code[i] = codeLetters[rng.IntN(len(codeLetters))]
		}
		if code := table.Code(code[:]); l.rooms[code] == nil {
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
