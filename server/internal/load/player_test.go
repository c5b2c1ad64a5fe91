package load

import (
	"context"
	"math/rand/v2"
	"regexp"
	"strings"
	"time"
)

// Where things are on the screen.
const headerRow, promptRow, handRow, footerRow = 0, 12, 14, height - 1

const enter, right = "\r", "\x1b[C"

var (
	inLobby   = rowShows(footerRow, "esc quit")
	gathering = rowShows(footerRow, "enter deal")
	seated    = rowShows(footerRow, "esc leave")
	dealt     = rowShows(headerRow, "round 1")
	tableCode = regexp.MustCompile(`table (\w+)`)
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

// openTable goes through the form, and returns the table's code.
func (c *client) openTable(ctx context.Context) (string, error) {
	if _, err := c.press(ctx, "n"+enter, gathering); err != nil {
		return "", err
	}
	return tableCode.FindStringSubmatch(c.look().row(headerRow))[1], nil
}

// seatParty brings two new people to a new table, and deals.
func seatParty(ctx context.Context, addr string) (party, error) {
	host, err := connect(ctx, addr, "", inLobby)
	if err != nil {
		return party{}, err
	}
	code, err := host.openTable(ctx)
	if err != nil {
		return party{}, err
	}
	friend, err := connect(ctx, addr, "join "+code, seated)
	if err != nil {
		return party{}, err
	}
	_, err = host.press(ctx, enter, dealt)
	return party{code, [...]*client{host, friend}}, err
}

// A situation is what nothing but the player's own move can change on their
// turn: not the clock, the talk, or raising other cards.
type situation struct {
	prompt string
	cards  int
}

// cardIndex is what the top row of a card shows.
var cardIndex = regexp.MustCompile(`JKR|10|[2-9JQKAX]`)

func situationOn(g *fakeTerminal) situation {
	return situation{g.row(promptRow), len(cardIndex.FindAllString(g.row(handRow)+" "+g.row(handRow+1), -1))}
}

// takeTurn waits for a turn, thinks for two seconds on average, and moves. In
// half of the turns it tries another play first. It times the key that moves, which
// comes after the second in which the screen refuses a move in a new round.
func (c *client) takeTurn(ctx context.Context) (time.Duration, error) {
	if err := c.await(ctx, onTurn); err != nil {
		return 0, err
	}
	before := situationOn(c.look())
	pause(ctx, 700*time.Millisecond, 2300*time.Millisecond)
	if rand.N(2) == 0 {
		if err := c.send(right); err != nil {
			return 0, err
		}
	}
	pause(ctx, 400*time.Millisecond, 600*time.Millisecond)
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
