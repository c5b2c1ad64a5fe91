package lines

import (
	"strings"

	"president/engine"
	"president/server/internal/narrate"
	"president/server/protocol"
	"president/table"
)

// inFull spells out a move as people type it, in their language: a word for passing, cards
// alone, or cards in the words that the prompt has for them. Enter alone goes on from results
// that wait for it. Any other line stays as it is.
func inFull(p *narrate.Printer, line string, v *table.View) string {
	named, position, pinned := strings.Cut(narrate.Plainly(line), "@")
	switch named = strings.TrimSpace(named); {
	case p.Means(named, narrate.PassWord): // whose refusal says more than that of an unknown command
	case v == nil:
		return line
	case named == "" && v.AwaitsReady && !v.Scripted() && v.Retry() == nil:
		return "ready"
	case len(v.Round.Hand) == 0, named == "":
		return line
	case p.Means(named, narrate.WaitWord): // a hint's word for letting a flight go
		return ""
	}
	move, meant := moveIn(p, named, v)
	if pinned {
		move += " @" + position
	}
	if _, err := protocol.ParseCommand(move); err != nil && !meant {
		return line
	}
	return move
}

// moveIn reads text as a move, and reports whether it has a word that says so.
func moveIn(p *narrate.Printer, text string, v *table.View) (move string, meant bool) {
	if p.Means(text, narrate.PassWord) {
		return string(protocol.Pass), true
	}
	verb := protocol.Play
	if v.Phase == table.Swapping {
		verb = protocol.Give
	}
	for named, word := range map[protocol.Verb]narrate.Word{protocol.Play: narrate.PlayWord, protocol.Give: narrate.GiveWord} {
		if rest, ok := withoutVerb(p, text, word); ok {
			verb, text, meant = named, rest, true
			break
		}
	}
	return strings.TrimSpace(string(verb) + " " + understood(p, v.Round, text)), meant
}

// withoutVerb takes a word off the start of some text, or off its end, where some languages have it.
func withoutVerb(p *narrate.Printer, text string, word narrate.Word) (string, bool) {
	for _, verb := range p.Spellings(word) {
		if rest, ok := strings.CutPrefix(text+" ", verb+" "); ok {
			return strings.TrimSpace(rest), true
		}
		if rest, ok := strings.CutSuffix(text, verb); ok && rest != "" && (!p.IsLatin() || strings.HasSuffix(rest, " ")) {
			return strings.TrimSpace(rest), true
		}
	}
	return text, false
}

// understood turns the words of a prompt into cards. "With" can be one of those words, as in
// "a pair of 7s with a joker", and otherwise brings in the cards that go with a play.
func understood(p *narrate.Printer, round engine.View, named string) string {
	letters := p.InEnglishLetters(named)
	if cards, ok := p.Understand(round, named); ok && !isWholeGift(letters, round) {
		return cards
	}
	for _, with := range p.Spellings(narrate.WithWord) {
		if at := strings.LastIndex(named, " "+with+" "); at > 0 {
			return understood(p, round, named[:at]) + " with " + understood(p, round, named[at+len(with)+2:])
		}
	}
	return letters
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
