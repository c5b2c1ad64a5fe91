package server

import (
	"errors"
	"fmt"
	"io"
	"time"

	"president/server/internal/frontend"
)

const (
	maxAdminInput = 256 << 10
	inputPatience = time.Second // before saying what the command waits for
)

// readKeys is all of an admin's standard input.
func (c *client) readKeys() (string, error) {
	if c.conn.terminal != nil { // its input has no end
		return "", frontend.UsageError{Why: errors.New("paste the key after admin allow, or leave out -t to send it as standard input")}
	}
	defer afterRunning(inputPatience, func() {
		_, _ = c.write(c.errorStream(), []byte("Paste public keys, one on a line, and then press Ctrl+D.\n"))
	})()
	text, err := io.ReadAll(io.LimitReader(c.session, maxAdminInput+1))
	if len(text) > maxAdminInput {
		return "", frontend.UsageError{Why: fmt.Errorf("that is over %d KiB; send fewer keys at once", maxAdminInput>>10)}
	}
	return string(text), err
}
