package protocol

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"president/engine"
	"president/engine/message"
	"president/engine/spelling"
	"president/table"
)

// Verb is the first word of a command, in lower case.
type Verb string

// The verbs that make a move. What others mean is up to the caller.
const (
	Play Verb = "play"
	Pass Verb = "pass"
	Give Verb = "give"
)

// say is the one command whose words keep the full-width letters of an input method.
const say Verb = "say"

// withWord parts a play from the cards that go with it.
var withWord = regexp.MustCompile(`(?i)\bwith\b`)

// Command is one line from a player.
type Command struct {
	Verb Verb           // empty for a blank line
	Args string         // the rest of the line
	At   table.Position // the position that a move answers, or [table.AnyPosition]

	named, with []named
}

// ParseCommand reads a line. Only a move can be wrong here, and the command that
// comes with the error still has its verb.
func ParseCommand(line string) (Command, error) {
	line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
	end := strings.IndexFunc(line, func(r rune) bool { return unicode.IsSpace(r) || r == '@' || r == '＠' })
	if end <= 0 {
		end = len(line)
	}
	c := Command{Verb: Verb(strings.ToLower(spelling.Narrow(line[:end]))), Args: strings.TrimSpace(line[end:]), At: table.AnyPosition}
	if c.Verb != say {
		c.Args = spelling.Narrow(c.Args)
	}
	if c.Verb != Play && c.Verb != Pass && c.Verb != Give {
		return c, nil
	}
	err := c.parseMove()
	return c, err
}

func (c *Command) parseMove() (err error) {
	cards, position, pinned := strings.Cut(c.Args, "@")
	if pinned {
		n, err := strconv.ParseUint(position, 10, strconv.IntSize-1)
		if err != nil {
			return message.New("input.no-position").Text("typed", fmt.Sprintf("%.20q", "@"+position))
		}
		c.At = table.Position(n)
	}
	parts := withWord.Split(cards, 2)
	if c.named, err = parseCards(parts[0]); err == nil && len(parts) > 1 {
		c.with, err = parseCards(parts[1])
	}
	switch {
	case err == nil && len(parts) > 1 && (c.Verb != Play || len(c.with) == 0):
		return message.New("input.with")
	case c.Verb == Pass && strings.TrimSpace(cards) != "":
		return message.New("input.pass-with-cards")
	case c.Verb != Pass && err == nil && len(c.named) == 0:
		return message.New("input.no-cards").With("command", engine.Typed(c.Verb))
	}
	return err
}
