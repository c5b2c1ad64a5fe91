package lines

import (
	"bytes"
	"io"
	"regexp"
	"strconv"
)

var cursorMove = regexp.MustCompile(`\x1b\[\d*[A-Z]`)

// dumbEcho rewrites the editing library's escape sequences for a terminal that has none.
type dumbEcho struct{ to io.Writer }

func (d dumbEcho) Write(p []byte) (int, error) {
	_, err := d.to.Write(cursorMove.ReplaceAllFunc(p, func(move []byte) []byte {
		switch last := len(move) - 1; move[last] {
		case 'D':
			columns, _ := strconv.Atoi(string(move[len("\x1b["):last])) // none means one
			return bytes.Repeat([]byte("\b"), max(columns, 1))
		case 'K': // a line being typed cannot be wiped to make room for news, so news goes below
			return []byte("\r\n")
		}
		return nil
	}))
	return len(p), err
}
