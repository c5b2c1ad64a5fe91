package lobby

import (
	"context"
	"fmt"
	"math/rand/v2"

	"president/engine"
	"president/engine/bot"
	"president/table"
)

// Verdict is the expert's opinion of one move of a record.
type Verdict struct {
	Move    int // index into the record's moves
	Mistake bool
	Better  bot.Advice // if it is a mistake
}

// Review judges a round's moves in order, each from what its player knew, and
// reports every one. It takes seconds, in the time that live tables leave over,
// and a record always gets the same verdicts. It stops with an error when ctx or
// the session ends, or the player starts another review.
func (s *Session) Review(ctx context.Context, rec engine.Record, report func(Verdict)) error {
	return s.ReviewSeat(ctx, rec, engine.NoSeat, report)
}

// ReviewSeat is [Session.Review] of one seat's moves alone, or of all for [engine.NoSeat].
func (s *Session) ReviewSeat(ctx context.Context, rec engine.Record, seat engine.Seat, report func(Verdict)) error {
	var id table.PlayerID
	if err := s.command(func(_ *Lobby, p *player) error { id = p.TableID(); return nil }); err != nil {
		return err
	}
	ctx, review := s.lobby.pool.StartReview(ctx, id)
	defer review.Close()

	for i, move := range rec.Moves {
		if seat != engine.NoSeat && move.Seat != seat {
			continue
		}
		critique, err := critiqueMove(rec, i)
		if err != nil {
			return fmt.Errorf("this round cannot be reviewed: %w", err)
		}
		if err := review.Judge(ctx, critique); err != nil {
			return err
		}
		select {
		case <-s.done:
			return s.err // never changes once done is closed
		default:
		}
		better, mistake := critique.Better()
		report(Verdict{i, mistake, better})
	}
	return nil
}

// critiqueMove starts to judge a move from the view that its player had.
func critiqueMove(rec engine.Record, i int) (*bot.Critique, error) {
	after, err := rec.Replay(i + 1)
	if err != nil {
		return nil, err
	}
	before, err := rec.Replay(i)
	if err != nil {
		return nil, err
	}
	step := after.View(engine.NoSeat).Steps[i]
	return bot.NewCritique(before.View(step.Seat), step.Play, rand.New(rand.NewPCG(uint64(i), 0)), bot.Playouts), nil
}
