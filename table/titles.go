package table

import (
	"errors"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"president/engine"
	"president/engine/message"
)

// MaxTitle is the widest title, in cells.
const MaxTitle = 16

// Titles is a group's own words for the ranks, from the highest, with commas between
// them (8.17). A rank whose word is empty keeps the title that the rules give it.
type Titles string

// NewTitles cleans a word for each rank, as names are cleaned. A space becomes a hyphen.
// It refuses a word that could pass for a tag such as (bot).
func NewTitles(words ...string) (Titles, error) {
	visible := make([]string, len(words))
	for i, word := range words {
		visible[i] = Clean(asWritten(word))
	}
	titles, err := joinTitles(visible)
	if err != nil {
		return "", err
	}
	for _, word := range visible {
		if CleanName(word) != word || looksLike(word, tagLooks) {
			return "", message.New("setup.title-like-tag").Typed(word)
		}
	}
	return titles, nil
}

// joinTitles holds words to the limits that stored titles also meet.
func joinTitles(words []string) (Titles, error) {
	if len(words) > engine.MaxSeats {
		return "", message.New("setup.too-many-titles").Count(engine.MaxSeats)
	}
	cleaned := make([]string, len(words))
	for i, word := range words {
		cleaned[i] = strings.ReplaceAll(Clean(word), " ", "-")
		if strings.ContainsAny(cleaned[i], ",=") || ansi.StringWidth(cleaned[i]) > MaxTitle {
			return "", message.New("setup.title-too-long").Typed(cleaned[i]).Count(MaxTitle)
		}
	}
	if strings.Join(cleaned, "") == "" {
		return "", nil
	}
	return Titles(strings.Join(cleaned, ",")), nil
}

func (ts Titles) check() error {
	cleaned, err := joinTitles(strings.Split(string(ts), ","))
	if err == nil && cleaned != ts {
		return errors.New("these titles have not been cleaned")
	}
	return err
}

// Words is the group's word for each rank at a table of some size, or "". If they were
// chosen for another size, the upper half count from the top and the rest from the bottom.
func (ts Titles) Words(seats int) []string {
	own, words := strings.Split(string(ts), ","), make([]string, seats)
	n := min(len(own), seats)
	upper, lower := (n+1)/2, n/2
	copy(words, own[:upper])
	copy(words[seats-lower:], own[len(own)-lower:])
	return words
}

// Of is the title of a rank. NoRank has none.
func (ts Titles) Of(rules engine.Rules, rank engine.Rank) message.Message {
	if ts == "" || rank == engine.NoRank || ts.Words(rules.Seats)[rank] == "" {
		return rules.Title(rank)
	}
	return message.Just(message.Text(ts.Words(rules.Seats)[rank]))
}
