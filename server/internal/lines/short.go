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
	if rest = understood(p, v.Round, named); pinned {
		rest += " @" + position
	}
	if _, err := protocol.ParseCommand(verb + " " + rest); err != nil {
		return line
	}
	return verb + " " + rest
}

// understood turns the words of a prompt into cards. "With" can be one of those words, as in
// "a pair of 7s with a joker", and otherwise brings in the cards that go with a play.
func understood(p *narrate.Printer, round engine.View, named string) string {
	const with = " with "
	if cards, ok := p.Understand(round, named); ok && !isWholeGift(named, round) {
		return cards
	}
	at := strings.LastIndex(named, with)
	if at < 0 {
		return named
	}
	return understood(p, round, named[:at]) + with + understood(p, round, named[at+len(with):])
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
