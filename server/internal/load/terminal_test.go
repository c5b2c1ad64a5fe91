package load

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"
)

const width, height = 80, 24

// fakeTerminal is as much of a terminal as a player needs to read the game. A thousand
// full emulators would cost more than the server that they measure.
type fakeTerminal struct {
	cells   [height][width]rune
	x, y    int
	pending []byte // the start of a sequence or a character
	err     error  // it was sent something that it cannot follow

	bytes, frames int
}

func (g *fakeTerminal) feed(p []byte) {
	g.bytes, g.frames = g.bytes+len(p), g.frames+1
	g.pending = append(g.pending, p...)
	rest := g.pending
	for len(rest) > 0 {
		n := g.next(rest)
		if n == 0 {
			break
		}
		rest = rest[n:]
	}
	g.pending = append(g.pending[:0], rest...)
}

// next follows the start of p, and returns its length: 0 if it is not all there.
func (g *fakeTerminal) next(p []byte) int {
	if p[0] == '\x1b' {
		for i := 2; i < len(p); i++ {
			if p[i] >= '@' {
				g.control(p[2:i], p[i])
				return i + 1
			}
		}
		return 0
	}
	if !utf8.FullRune(p) {
		return 0
	}
	r, size := utf8.DecodeRune(p)
	switch {
	case r == '\b':
		g.x--
	case r == '\r':
		g.x = 0
	case r == '\n':
		g.y++
	case r >= ' ' && g.x < width:
		g.cells[g.y][g.x] = r
		g.x++
	}
	return size
}

func (g *fakeTerminal) control(parameters []byte, final byte) {
	switch final {
	case 'm', 'h', 'l': // colours and modes
	case 'H':
		row, column, _ := bytes.Cut(parameters, []byte{';'})
		g.x, g.y = count(column)-1, count(row)-1
	case 'C':
		g.x += count(parameters)
	case 'D':
		g.x -= count(parameters)
	case 'A':
		g.y -= count(parameters)
	case 'X':
		clear(g.cells[g.y][g.x:][:count(parameters)])
	case 'B':
		g.y += count(parameters)
	case '@':
		rest, n := g.cells[g.y][g.x:], count(parameters)
		copy(rest[n:], rest)
		clear(rest[:n])
	case 'P':
		rest := g.cells[g.y][g.x:]
		clear(rest[copy(rest, rest[min(count(parameters), len(rest)):]):])
	case 'K':
		clear(g.cells[g.y][g.x:])
	case 'J':
		clear(g.cells[:])
	default:
		g.err = fmt.Errorf("cannot follow the sequence %s%c", parameters, final)
	}
}

// count reads a parameter, which is 1 if it is left out.
func count(digits []byte) (n int) {
	for _, digit := range digits {
		n = 10*n + int(digit-'0')
	}
	return max(n, 1)
}

func (g *fakeTerminal) row(y int) string {
	row := g.cells[y]
	for x := range row {
		row[x] = max(row[x], ' ')
	}
	return string(row[:])
}

func (g *fakeTerminal) String() string {
	var all strings.Builder
	for y := range height {
		all.WriteString(g.row(y) + "\n")
	}
	return all.String()
}

// A condition is something to wait for on the fakeTerminal.
type condition func(*fakeTerminal) bool

func rowShows(y int, text string) condition {
	return func(g *fakeTerminal) bool { return strings.Contains(g.row(y), text) }
}
