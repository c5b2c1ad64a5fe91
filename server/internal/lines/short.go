package lines

import (
	"strings"

	"president/engine"
	"president/server/internal/narrate"
	"president/server/protocol"
	"president/table"
)

// inFull spells out a move as people type it: p, cards alone, or cards in the words that
// the prompt has for them. Enter alone goes on from results that wait for it. Any other
// line stays as it is.
func inFull(p *narrate.Printer, line string, v *table.View) string {
	verb, rest, _ := strings.Cut(strings.Join(strings.Fields(strings.ToLower(line)), " "), " ")
	switch {
	case v == nil:
		return line
	case verb == "" && v.AwaitsReady && !v.Scripted() && v.Retry() == nil:
		return "ready"
	case len(v.Round.Hand) == 0:
		return line
	case verb == "p" && rest == "":
		return string(protocol.Pass)
	case verb == "wait" && rest == "": // a hint's word for letting a flight go
		return ""
	case verb != string(protocol.Play) && verb != string(protocol.Give):
		if verb, rest = string(protocol.Play), line; v.Phase == table.Swapping {
			verb = string(protocol.Give)
		}
	}
	named, position, pinned := strings.Cut(rest, "@")
	if cards, ok := p.Understand(v.Round, named); ok && !isWholeGift(named, v.Round) {
		if rest = cards; pinned {
			rest += " @" + position
		}
	}
	if _, err := protocol.ParseCommand(verb + " " + rest); err != nil {
		return line
	}
	return verb + " " + rest
}

// isWholeGift reports whether a word for each card makes the gift, as "a 2" does one of two.
func isWholeGift(named string, round engine.View) bool {
	c, err := protocol.ParseCommand(string(protocol.Give) + " " + named)
	if err != nil {
		return false
	}
	cards, err := c.Cards(round.Hand)
	return err == nil && len(cards) == round.Give
}
