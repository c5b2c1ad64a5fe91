// Package lesson reads lessons, which are text files, as a [table.Practice].
//
// A line is blank, a comment that starts with #, or one of these:
//
//	rules LINE       a rule line, for the rounds that follow
//	round [ranked]   starts a round; a ranked one begins with the swap
//	NAME holds CARDS a seat and its deal, in turn order from whoever leads; the learner is "you"
//	NAME plays CARDS also "NAME gives CARDS" and "NAME passes"; where these end, play is free
//	say NAME         the key of what the learner reads until the next say or their next move
package lesson

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"

	"president/engine"
	"president/engine/bot"
	"president/engine/message"
	"president/table"
)

//go:embed first.txt
var first string

// First is the lesson for someone who has never played.
func First() (table.Practice, error) { return parse(first, "lesson.first-") }

const learner = "you"

// reader is a lesson as far as it has been read.
type reader struct {
	table.Practice
	rules  engine.Rules
	prefix message.Key
}

// parse reads a lesson whose keys start with a prefix.
func parse(text string, prefix message.Key) (table.Practice, error) {
	r := reader{Practice: table.Practice{Title: message.New(prefix + "title"), Bots: bot.Casual}, prefix: prefix}
	for i, line := range strings.Split(text, "\n") {
		if words := strings.Fields(line); len(words) > 0 && !strings.HasPrefix(words[0], "#") {
			if err := r.read(words[0], words[1:]); err != nil {
				return table.Practice{}, fmt.Errorf("line %d of the lesson: %w", i+1, err)
			}
		}
	}
	return r.Practice, nil
}

func (r *reader) read(first string, rest []string) (err error) {
	switch text := strings.Join(rest, " "); {
	case first == "rules":
		r.rules, err = engine.ParseRules(text)
	case first == "round" && (text == "" || text == "ranked"):
		r.startRound(text == "ranked")
	case len(r.Exercises) == 0:
		return errors.New("expected rules or round")
	case first == "say":
		r.round().After = r.prefix + message.Key(text) // until the learner moves
	case len(rest) == 0:
		return fmt.Errorf("%s does nothing", first)
	default:
		return r.readSeat(first, rest[0], rest[1:])
	}
	return err
}

func (r *reader) round() *table.Exercise { return &r.Exercises[len(r.Exercises)-1] }

func (r *reader) startRound(ranked bool) {
	record := engine.Record{Version: engine.RecordVersion, Rules: r.rules}
	if ranked {
		for seat := range engine.Seat(r.rules.Seats) {
			record.Ranks = append(record.Ranks, r.rules.Ranks()[seat])
		}
	}
	r.Exercises = append(r.Exercises, table.Exercise{Start: engine.Snapshot{Record: record}, Seat: engine.NoSeat})
}

func (r *reader) readSeat(name, verb string, words []string) error {
	var cards engine.Cards
	for _, word := range words {
		card, err := engine.ParseCard(word)
		if err != nil {
			return err
		}
		cards = append(cards, card)
	}

	round := r.round()
	record := &round.Start.Record
	switch seat := engine.Seat(slices.Index(record.Players, name)); {
	case verb == "holds":
		if name == learner {
			round.Seat = engine.Seat(len(record.Players))
		}
		record.Players, record.Hands = append(record.Players, name), append(record.Hands, cards)
	case !slices.Contains([]string{"plays", "gives", "passes"}, verb):
		return fmt.Errorf("expected holds, plays, gives or passes, and found %q", verb)
	case seat == engine.NoSeat:
		return fmt.Errorf("%s holds no cards", name)
	default:
		round.Script = append(round.Script, table.Cue{Move: engine.Move{Seat: seat, Cards: cards}, Say: round.After})
		if name == learner {
			round.After = ""
		}
	}
	return nil
}
