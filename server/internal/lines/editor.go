package lines

import (
	"errors"
	"io"

	"golang.org/x/term"
)

// A terminal that claims a width outside these is taken to have the usual one.
const (
	minWidth   = 20
	usualWidth = 80
	maxWidth   = 1000
)

// editor makes lines of a terminal's keys, with the usual ways to correct them.
type editor struct {
	terminal *term.Terminal
	keys     *keys
	width    func() int
}

func newEditor(s Stream, echo io.Writer) *editor {
	k, width := newKeys(s.In, s.Dumb), s.Width
	if s.Dumb {
		echo, width = dumbEcho{echo}, func() int { return maxWidth } // it cannot go up a row
	}
	return &editor{keys: k, width: width, terminal: term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{k, echo}, "")}
}

func (e *editor) readLine() (string, error) {
	width := e.width()
	if width < minWidth || width > maxWidth {
		width = usualWidth
	}
	if err := e.terminal.SetSize(width, 0); err != nil {
		return "", err
	}
	e.keys.typed = 0
	line, err := e.terminal.ReadLine()
	switch {
	case err != nil && !errors.Is(err, term.ErrPasteIndicator):
		return "", err
	case e.keys.typed > maxLine:
		return "", errTooLong
	}
	return line, nil
}
