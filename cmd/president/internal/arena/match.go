// Package arena plays bots and programs against each other, and measures them.
//
// A match is a row of games. They come in sets, one game for each seat: a set
// deals the same cards again with the players moved one seat on, so that luck
// cancels. Everything random derives from the seed and a game's number, so the
// result does not depend on how many games run at once.
package arena

import (
	"context"
	"fmt"
	"iter"
	"sync"
	"time"

	"president/engine"
)

// Match is what to play. All its counts are at least 1.
type Match struct {
	Rules      engine.Rules
	Players    []Player // one for each seat
	Rounds     int
	GameLength int
	Seed       uint64
	Playouts   int           // the expert's budget for a move
	Patience   time.Duration // how long a program may take to answer
	Cores      int
}

// Run plays the match, and hands each round's record to played, in order. No
// goroutine or process outlives it.
func (m Match) Run(ctx context.Context, played func(engine.Record) error) (*Standings, error) {
	entrants := make([]entrant, len(m.Players))
	for i, player := range m.Players {
		entrants[i] = entrant{Player: player, name: fmt.Sprint("p", i+1)}
		if player.command == "" {
			entrants[i].choose = player.strategy.chooser(m.Playouts)
			continue
		}
		program, err := start(player.command, m.Patience)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", entrants[i], err)
		}
		defer program.stop()
		entrants[i].choose = program.choose
		m.Cores = 1 // it may remember what it has seen, so it must see one game at a time
	}

	standings := newStandings(entrants, m.GameLength)
	for result := range m.results(ctx, entrants) {
		if result.err != nil {
			return nil, result.err
		}
		if err := played(result.record); err != nil {
			return nil, err
		}
		standings.add(result)
	}
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	return standings, nil
}

// A fixture is a game to be played, and where its rounds are awaited.
type fixture struct {
	number, rounds int
	results        chan result
}

// How far play may run ahead of the reader, which bounds the memory of a match.
const gamesAhead, roundsAhead = 4, 256

// results plays games side by side, and yields their rounds in order.
func (m Match) results(ctx context.Context, entrants []entrant) iter.Seq[result] {
	return func(yield func(result) bool) {
		var running sync.WaitGroup
		defer running.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()

		toPlay, toRead := make(chan fixture), make(chan fixture, gamesAhead*m.Cores)
		running.Go(func() { m.schedule(ctx, toPlay, toRead) })
		for range m.Cores {
			running.Go(func() {
				d := dealer{Match: m, entrants: entrants}
				for f := range toPlay {
					if !d.playGame(ctx, f) {
						return // a program that has failed must not be asked again
					}
				}
			})
		}
		for f := range toRead {
			for r := range f.results {
				if ctx.Err() != nil || !yield(r) {
					return
				}
			}
		}
	}
}

// schedule sends every game to be played and then to be read. The last may be short.
func (m Match) schedule(ctx context.Context, toPlay, toRead chan<- fixture) {
	defer close(toPlay)
	defer close(toRead)
	for number, left := 0, m.Rounds; left > 0; number, left = number+1, left-m.GameLength {
		rounds := min(left, m.GameLength)
		f := fixture{number, rounds, make(chan result, min(rounds, roundsAhead))}
		if !send(ctx, toPlay, f) || !send(ctx, toRead, f) {
			return
		}
	}
}

func send[T any](ctx context.Context, to chan<- T, value T) bool {
	select {
	case to <- value:
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}
