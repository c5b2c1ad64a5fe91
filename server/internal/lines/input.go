package lines

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"president/engine/message"
)

// maxLine is the longest command, in bytes without its line ending.
const maxLine = 4096

var errTooLong = message.New("input.too-long").Count(maxLine)

// lineReader yields a player's lines. It can go on after errTooLong, and after no
// other error.
type lineReader interface {
	readLine() (string, error)
}

// open is the stream's lines, and a writer to echo that spares a line being typed.
func (s Stream) open(echo io.Writer) (lineReader, io.Writer) {
	if s.Width == nil {
		return &pipe{in: bufio.NewReaderSize(s.In, maxLine+len("\r\n"))}, echo
	}
	e := newEditor(s, echo)
	return e, e.terminal
}

// pipe reads lines that come whole.
type pipe struct {
	in       *bufio.Reader
	skipping bool // in the rest of a line that was refused
}

func (p *pipe) readLine() (string, error) {
	line, err := p.in.ReadSlice('\n')
	if len(line) == 0 {
		return "", err
	}
	refused := p.skipping
	p.skipping = errors.Is(err, bufio.ErrBufferFull)
	line = bytes.TrimSuffix(bytes.TrimSuffix(line, []byte("\n")), []byte("\r"))
	switch {
	case refused:
		return "", nil // as a blank line, so that an endless one is paced too
	case len(line) > maxLine:
		return "", errTooLong
	}
	return string(line), nil
}
