// Package review shows a finished round one moment at a time, with every hand
// open and the expert's marks on the moves.
package review

import (
	"slices"

	"president/engine"
	"president/engine/message"
	"president/lobby"
	"president/server/internal/screen/phrase"
	"president/table"
)

var errBroken = message.New("reel.broken")

// A Reel is a finished round and a place in it.
type Reel struct {
	Words   *phrase.Printer
	record  engine.Record
	titles  table.Titles
	subject engine.Seat // whose round it is looked at as; may be NoSeat
	moments []moment
	opening int // how many moments come before the first move
	at      int
	scoring bool // the accuracies are shown in place of the hands
}

// A moment is the hands just before something happens. With neither a swap nor
// a step it is the deal or the finish.
type moment struct {
	hands   []engine.Cards
	round   engine.View   // what everyone knew; empty before the first move
	trick   []engine.Step // up to and including step
	swap    *engine.Swap
	step    *engine.Step
	verdict *lobby.Verdict // nil until it is judged
}

// New winds a record back to its start: the swap, or the deal if it had none.
func New(words *phrase.Printer, record engine.Record, titles table.Titles, subject engine.Seat) (*Reel, error) {
	whole, err := record.Replay(len(record.Moves))
	if err != nil {
		return nil, errBroken
	}
	story := whole.View(engine.NoSeat)
	r := &Reel{Words: words, record: record, titles: titles, subject: subject}
	now := moment{hands: slices.Clone(record.Hands)}
	for seat, hand := range now.hands {
		now.hands[seat] = record.Rules.Sorted(hand)
	}
	if len(story.Swaps) == 0 {
		r.moments = append(r.moments, now)
	}
	for _, swap := range story.Swaps {
		r.moments = append(r.moments, moment{hands: now.hands, swap: &swap})
		now.hands = without(now.hands, swap.From, swap.Cards)
		now.hands[swap.To] = record.Rules.Sorted(now.hands[swap.To], swap.Cards)
	}
	r.opening = len(r.moments)

	round, err := record.Replay(0)
	if err != nil {
		return nil, errBroken
	}
	lead := 0
	for i, step := range story.Steps {
		now.step, now.trick, now.round = &step, story.Steps[lead:i+1], round.View(engine.NoSeat)
		r.moments = append(r.moments, now)
		if now.hands = without(now.hands, step.Seat, slices.Concat(step.Cards, step.With())); step.Given > 0 {
			now.hands[step.To] = record.Rules.Sorted(now.hands[step.To], step.Give)
		}
		if err := round.Make(step.Move); err != nil {
			return nil, errBroken
		}
		if step.Taker != engine.NoSeat {
			lead = i + 1
		}
	}
	r.moments = append(r.moments, moment{hands: now.hands, round: story})
	return r, nil
}

// without is a copy of hands in which a seat has parted with cards.
func without(hands []engine.Cards, seat engine.Seat, cards engine.Cards) []engine.Cards {
	hand := slices.Clone(hands[seat])
	for _, card := range cards {
		i := slices.Index(hand, card)
		hand = slices.Delete(hand, i, i+1)
	}
	hands = slices.Clone(hands)
	hands[seat] = hand
	return hands
}

// Record is the round on the reel.
func (r *Reel) Record() engine.Record { return r.record }

// Subject is the name of the player whose round it is, or "".
func (r *Reel) Subject() string {
	if r.subject == engine.NoSeat {
		return ""
	}
	return r.record.Players[r.subject]
}

// Seat is the subject's, or NoSeat.
func (r *Reel) Seat() engine.Seat { return r.subject }

// Direction is a way to move along the reel.
type Direction int

// The directions.
const (
	Back    Direction = -1
	Forward Direction = +1
)

func (r *Reel) last() int { return len(r.moments) - 1 }

// Step moves by one moment.
func (r *Reel) Step(d Direction) { r.moveTo(r.at + int(d)) }

func (r *Reel) moveTo(at int) { r.at, r.scoring = max(0, min(at, r.last())), false }

// Wind moves to the start or the end.
func (r *Reel) Wind(d Direction) { r.moveTo(int(d) * r.last()) }

// Trick moves to the nearest lead.
func (r *Reel) Trick(d Direction) {
	r.Step(d)
	for r.at > 0 && r.at < r.last() && len(r.moments[r.at].trick) != 1 {
		r.Step(d)
	}
}

// Mark moves to the nearest marked move, and reports whether there is one.
func (r *Reel) Mark(d Direction) bool { return r.seek(d, moment.marked) }

// OwnMark is Mark, forward, for the subject's moves alone.
func (r *Reel) OwnMark() bool { return r.seek(Forward, r.ownMark) }

func (m moment) marked() bool { return m.verdict != nil && m.verdict.Mistake }

func (r *Reel) ownMark(m moment) bool { return m.marked() && m.verdict.Seat == r.subject }

// seek goes round the end of the reel if it must.
func (r *Reel) seek(d Direction, wanted func(moment) bool) bool {
	n := len(r.moments)
	for i := range n {
		if at := (r.at + n + (i+1)*int(d)) % n; wanted(r.moments[at]) {
			r.moveTo(at)
			return true
		}
	}
	return false
}
