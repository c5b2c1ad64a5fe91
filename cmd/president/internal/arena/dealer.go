package arena

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"president/engine"
	"president/engine/bot"
	"president/table"
)

// A dealer runs one game after another, as a table would without its clocks.
type dealer struct {
	Match
	entrants []entrant

	seats    []seat       // in turn order
	habits   []bot.Habits // of the same seats
	ranks    engine.Ranks
	round    *engine.Round
	number   int // of the round, from 1 across the match
	position table.Position
}

// A seat is an entrant in the course of a game.
type seat struct {
	entrant int
	rng     *rand.Rand
	rank    engine.Rank
	points  int
	effort  effort // in this round
}

// effort is what some choices cost.
type effort struct {
	moves int
	time  time.Duration
}

// A result is a finished round, or why there is none.
type result struct {
	record engine.Record
	seats  []seat // with the ranks that they have just won
	err    error
}

// playGame reports whether the game was played to its end.
func (d *dealer) playGame(ctx context.Context, f fixture) bool {
	defer close(f.results)
	seats := d.Rules.Seats
	deals := d.stream(f.number/seats, 0)
	d.seats, d.habits = make([]seat, seats), make([]bot.Habits, seats)
	for i := range seats {
		d.seats[(i+f.number)%seats] = seat{entrant: i, rng: d.stream(f.number, 1+i), rank: engine.NoRank}
	}

	d.ranks = nil
	for i := range f.rounds {
		d.round, d.number = engine.DealTo(d.Rules, d.ranks, deals), f.number*d.GameLength+i+1
		d.position++
		if err := d.playRound(ctx); err != nil {
			send(ctx, f.results, result{err: fmt.Errorf("round %d: %w", d.number, err)})
			return false
		}
		if !send(ctx, f.results, d.score()) {
			return false
		}
	}
	return true
}

// stream is the match's source of randomness for one use in one game or set.
func (m Match) stream(number, use int) *rand.Rand {
	var key [32]byte
	for i, word := range []uint64{m.Seed, uint64(number), uint64(use)} {
		binary.LittleEndian.PutUint64(key[8*i:], word)
	}
	return rand.New(rand.NewChaCha8(key))
}

func (d *dealer) playRound(ctx context.Context) error {
	for !d.round.Over() {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		for _, at := range d.candidates() {
			acted, err := d.ask(ctx, at)
			if err != nil {
				return fmt.Errorf("%s: %w", d.entrants[d.seats[at].entrant], err)
			}
			if acted {
				d.position++
				break
			}
		}
	}
	if !slices.ContainsFunc(d.Players, func(p Player) bool { return p.studies }) {
		return nil
	}
	return bot.Study(d.round.Record(make([]string, len(d.seats))), d.habits)
}

// candidates is who may act next, in the order that they are asked.
func (d *dealer) candidates() []engine.Seat {
	for at := range engine.Seat(len(d.seats)) {
		if d.round.Giving().Has(at) {
			return []engine.Seat{at}
		}
	}
	return append(d.round.Flyers(), d.round.Turn())
}

// ask makes a seat's gift or move, unless it declines a flight.
func (d *dealer) ask(ctx context.Context, at engine.Seat) (acted bool, err error) {
	s, view := &d.seats[at], d.round.View(at)
	began := time.Now()
	a, err := d.entrants[s.entrant].choose(ctx, question{view, d.habits, s.rng, d.tableView})
	s.effort.time += time.Since(began)
	s.effort.moves++

	switch {
	case err != nil:
		return false, err
	case view.Give > 0:
		err = d.round.Give(at, a.cards)
	case view.Turn != at && len(a.cards) == 0:
		return false, nil
	default:
		err = d.round.Make(view.Move(a.cards, a.with))
	}
	if err != nil {
		return false, fmt.Errorf("illegal answer %q: %w", cmp.Or(a.cards.String(), "pass"), err)
	}
	return true, nil
}

// tableView is a view of the round as a real table would give it.
func (d *dealer) tableView(round engine.View) *table.View {
	view := &table.View{
		Setup: table.Setup{Rules: d.Rules, Options: table.Options{Turn: table.NoClock, Unrated: true}},
		Code:  "DUEL", Phase: table.Playing,
		GameRound: (d.number-1)%d.GameLength + 1,
		Rounds:    d.number, Position: d.position, You: round.Seat, Round: round, Winner: engine.NoSeat,
	}
	if round.Giving.Len() > 0 {
		view.Phase = table.Swapping
	}
	for at, s := range d.seats {
		e := d.entrants[s.entrant]
		view.Seats = append(view.Seats, table.SeatView{
			Name: e.name, Bot: e.command == "", Rank: s.rank, Cards: round.Counts[at], Points: s.points,
		})
	}
	return view
}

// score ends a round, and moves everyone to the seat of their new rank (3.3).
func (d *dealer) score() result {
	played, habits, names := d.seats, d.habits, make([]string, len(d.seats))
	d.seats, d.habits = make([]seat, len(played)), make([]bot.Habits, len(played))
	d.ranks = d.Rules.Reseat(d.round.Finish())
	for place, at := range d.round.Finish() {
		s := &played[at]
		s.rank, names[at] = engine.Rank(place), d.entrants[s.entrant].name
		d.habits[d.ranks.SeatOf(s.rank)] = habits[at]
		d.seats[d.ranks.SeatOf(s.rank)] = seat{entrant: s.entrant, rng: s.rng, rank: s.rank, points: s.points + d.Rules.Points(s.rank)}
	}
	return result{record: d.round.Record(names), seats: played}
}
