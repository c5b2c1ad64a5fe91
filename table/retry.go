package table

import (
	"errors"
	"fmt"
	"slices"

	"president/engine"
	"president/engine/bot"
	"president/engine/message"
)

// Retry is a position in a finished round, and the seat to play on from it.
type Retry struct {
	Record engine.Record
	Titles Titles
	Seat   engine.Seat

	// How many swaps and moves have been made, in the order of the record's replay. Moves
	// come after every swap.
	Swaps, Moves int
}

// understudy names the bot in the player's own seat, while they try another.
const understudy = "Understudy"

// Practice is the rest of the round, for the player of this name against bots.
func (r Retry) Practice(player string, bots bot.Level) (Practice, error) {
	rec := r.Record
	whole, err := rec.Replay(len(rec.Moves))
	switch {
	case err != nil:
		return Practice{}, fmt.Errorf("this round cannot be tried again: %w", err)
	case !whole.Over():
		return Practice{}, message.New("refusal.unfinished-retry")
	case r.Moves < 0 || r.Moves >= len(rec.Moves):
		return Practice{}, message.New("refusal.no-such-move").Count(len(rec.Moves))
	case r.Swaps < 0 || r.Swaps > len(rec.Swaps):
		return Practice{}, errors.New("that round has no such swap")
	}
	r.Record.Finish = whole.Finish()
	start := whole.Snapshot(rec.Players)
	start.Record.Moves, start.Record.Finish = start.Record.Moves[:r.Moves], nil
	if r.Moves == 0 {
		start.Record.Swaps = start.Record.Swaps[:r.Swaps]
	}
	if own := slices.Index(rec.Players, player); own >= 0 {
		start.Record.Players[own] = understudy
	}
	return Practice{Title: message.New("lesson.retry"), Bots: bots, Exercises: []Exercise{{Start: start, Seat: r.Seat}}, retry: &r}, nil
}

// madeBefore is what had been done from the player's seat when they took it up.
func madeBefore(e Exercise) (made engine.Covered) {
	rec := e.Start.Record
	gave := slices.ContainsFunc(rec.Swaps, func(s engine.Swap) bool { return s.From == e.Seat })
	if gave && slices.ContainsFunc(rec.Pairs(), func(p engine.Pair) bool { return p.High == e.Seat }) {
		made.Gifts = []engine.Seat{e.Seat}
	}
	for i, move := range rec.Moves {
		if move.Seat == e.Seat {
			made.Moves = append(made.Moves, i)
		}
	}
	return made
}

// Retry is where the table's round was taken up, or nil if it is not being tried again.
func (v *View) Retry() *Retry {
	if v == nil || v.Guide == nil {
		return nil
	}
	return v.Guide.retry
}

// Outcome sets the place of a finished try against that seat's place in the real round.
// It is zero at any other time.
func (v *View) Outcome() message.Message {
	r := v.Retry()
	if r == nil || v.Phase != Between || v.You == engine.NoSeat {
		return message.Message{}
	}
	now, then := slices.Index(v.Round.Finish, r.Seat), slices.Index(r.Record.Finish, r.Seat)
	name := r.Record.Players[r.Seat]
	return message.New("lesson.outcome").If(now < then, "better").If(now > then, "worse").
		Who(message.Person{Name: name, You: name == v.Seats[v.You].Name}).
		With("now", message.Ordinal(now+1)).With("then", message.Ordinal(then+1))
}
