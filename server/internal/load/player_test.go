package load

import (
	"context"
	"math/rand/v2"
	"strings"
	"time"
)

// Where things are on the screen, of this program and of the last release.
const headerRow, handRow, footerRow = 0, 13, height - 1

const enter, right = "\r", "\x1b[C"

var (
	inLobby   = rowShows(footerRow, "esc quit")
	gathering = rowShows(footerRow, "enter deal")
	dealt     = rowShows(headerRow, "round 1")
)

func onTurn(g *fakeTerminal) bool {
	footer := g.row(footerRow)
	return strings.Contains(footer, "enter play") || strings.Contains(footer, "enter pass") || strings.Contains(footer, "enter give")
}

// A party is two people at a public table of four, with bots in the other seats.
type party struct {
	code   string
	people [2]*client
}

const partySize = len(party{}.people)

// seatParty brings two new people to a new table, and deals. A program opens the table and
// leaves it to them, so that this takes no keys that a release could change.
func seatParty(ctx context.Context, addr string) (p party, err error) {
	opener, err := connectProgram(addr)
	if err != nil {
		return p, err
	}
	defer opener.close()
	opened, err := opener.ask("new", func(s state) bool { return s.Table != "" })
	for i := 0; i < partySize && err == nil; i++ {
		p.code = opened.Table
		p.people[i], err = connect(ctx, addr, "join "+p.code, gathering)
	}
	if err == nil {
		_, err = opener.ask("leave", func(s state) bool { return s.Phase == "lobby" })
	}
	if err == nil {
		_, err = p.people[0].press(ctx, enter, dealt)
	}
	return p, err
}

// A situation is what nothing but the player's own keys can change on their turn.
type situation struct {
	footer string
	pips   int
}

func situationOn(g *fakeTerminal) situation {
	s := situation{footer: g.row(footerRow)}
	for _, row := range g.cells[handRow:footerRow] {
		for _, cell := range row {
			if cell >= '★' && cell <= '♦' {
				s.pips++
			}
		}
	}
	return s
}

// takeTurn waits for a turn, thinks for two seconds on average, and moves. In
// half of the turns it tries another play first. It times the key that moves, which
// comes after the second in which the screen refuses a move in a new round.
func (c *client) takeTurn(ctx context.Context) (time.Duration, error) {
	if err := c.await(ctx, onTurn); err != nil {
		return 0, err
	}
	pause(ctx, 700*time.Millisecond, 2300*time.Millisecond)
	if rand.N(2) == 0 {
		if err := c.send(right); err != nil {
			return 0, err
		}
	}
	pause(ctx, 400*time.Millisecond, 600*time.Millisecond)
	before := situationOn(c.look())
	return c.press(ctx, enter, func(g *fakeTerminal) bool { return situationOn(g) != before })
}

// echoKey presses a key at the echo server, about as often as a player does.
func (c *client) echoKey(ctx context.Context) (time.Duration, error) {
	pause(ctx, 0, 8*time.Second)
	return c.pressForAnything(ctx, enter)
}

// pressForAnything times a key until the next output.
func (c *client) pressForAnything(ctx context.Context, key string) (time.Duration, error) {
	before := c.look().bytes
	return c.press(ctx, key, func(g *fakeTerminal) bool { return g.bytes > before })
}
