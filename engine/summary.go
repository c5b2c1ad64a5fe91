package engine

import (
	"slices"
	"strconv"
	"strings"

	"president/engine/message"
)

// Summary is r at a glance, with house rules by name: "classic, 6 seats, flying".
func (r Rules) Summary() message.Message {
	parts := []message.Message{message.Just(message.Text(r.Preset.String()))}
	usual := r.unnamed()
	moreRanks := r.has("titles=full swap=1,2") // the one house rule of two settings
	for _, s := range settings {
		switch value := s.get(&r); {
		case moreRanks && s.name == "titles":
			parts = append(parts, message.New("rule-summary.more-ranks"))
		case moreRanks && s.name == "swap", value == s.get(&usual):
		default:
			parts = append(parts, s.phrase(value))
		}
	}
	return message.Commas(parts...)
}

// phrase is a value of the setting as players say it.
func (s *setting) phrase(value string) message.Message {
	if s.ofCards && value != s.values[0] {
		return keyed("rule-summary.", s.name).With("card", cardsNamed(value))
	}
	if !s.isNumber() {
		return keyed("rule-summary.", s.name+"-"+strings.ToLower(value))
	}
	n, _ := strconv.Atoi(value)
	return keyed("rule-summary.", s.name).Count(n).With("counts", swapCounts(value)).If(value == "0", "none")
}

// cardsNamed is "the 3 of clubs" for a card, and "5" for a face.
func cardsNamed(value string) message.Message {
	if card, err := ParseCard(value); err == nil {
		return card.Name()
	}
	return Face(slices.Index(faceNames, value)).Name()
}
