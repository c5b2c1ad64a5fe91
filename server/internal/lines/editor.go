package lines

import (
	"bufio"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/term"
)

// A terminal that claims a width outside these is taken to have the usual one.
const (
	minWidth   = 20
	usualWidth = 80
	maxWidth   = 1000
)

const ctrlC = 3

// editor makes lines of a terminal's keys, with the usual ways to correct them.
type editor struct {
	terminal *term.Terminal
	keys     *keys
	width    func() int
}

func newEditor(in io.Reader, echo io.Writer, width func() int) *editor {
	k := &keys{in: bufio.NewReader(in)}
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

// keys feeds the library one key at a time, and keeps from it what it handles badly:
// a paste without end, an escape sequence without end, and bytes that are not UTF-8.
type keys struct {
	in    *bufio.Reader
	typed int // bytes in this line
}

func (k *keys) Read(p []byte) (int, error) {
	if len(p) < utf8.UTFMax {
		return copy(p, "~"), nil // ends the sequence that has filled its buffer, on which it would spin
	}
	for {
		key, size, err := k.in.ReadRune()
		switch {
		case err != nil && k.typed > 0:
			return copy(p, "\r"), io.EOF // the last line needs no Enter
		case err != nil, key == ctrlC:
			return 0, io.EOF
		case key == '\r', key == '\n':
			return utf8.EncodeRune(p, key), nil
		}
		if k.typed += size; k.typed <= maxLine && key != utf8.RuneError {
			return utf8.EncodeRune(p, key), nil
		}
	}
}
