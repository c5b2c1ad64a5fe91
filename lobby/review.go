package lobby

import (
	"context"
	"fmt"
	"slices"

	"president/engine"
	"president/engine/bot"
	"president/engine/bot/review"
	"president/table"
)

// Verdict is the expert's opinion of one move or gift of a record.
type Verdict struct {
	Move    int // index into the record's moves, or for a gift into its swaps
	Mistake bool
	Better  bot.Advice // if it is a mistake
	Seat    engine.Seat
	Gift    bool
	Choice  bool    // the player could have done something else
	Loss    float64 // how many places worse than the expert's choice, on average
}

// Accuracy is how well a seat chose, from 0 to 100, by all of its verdicts in a round.
// Those of other seats are passed over. A seat that never had a choice has none.
func Accuracy(verdicts []Verdict, seat engine.Seat, rules engine.Rules) (percent int, ok bool) {
	var tally review.Tally
	for _, v := range verdicts {
		if v.Seat == seat && v.Choice {
			tally.Add(v.Loss, rules.Seats)
		}
	}
	return tally.Accuracy(), tally.Choices > 0
}

// Review judges a round's moves in order, each from what its player knew, and
// reports every one. It takes seconds, in the time that live tables leave over,
// and a record always gets the same verdicts. It stops with an error when ctx or
// the session ends, or the player starts another review. What has been judged is
// kept for the round's next review, whoever asks for it.
func (s *Session) Review(ctx context.Context, rec engine.Record, report func(Verdict)) error {
	return s.review(ctx, rec, report, func(all []review.Decision) []review.Decision {
		return slices.DeleteFunc(all, func(d review.Decision) bool { return d.Gift })
	})
}

// ReviewSeat is [Session.Review] of one seat's gift and moves alone.
func (s *Session) ReviewSeat(ctx context.Context, rec engine.Record, seat engine.Seat, report func(Verdict)) error {
	return s.review(ctx, rec, report, func(all []review.Decision) []review.Decision {
		own, _ := splitBySeat(all, seat)
		return own
	})
}

// ReviewFrom is [Session.ReviewSeat], and then everyone else's gifts and moves. So the
// seat's verdicts are all in at the first of another's. The seat may be [engine.NoSeat].
func (s *Session) ReviewFrom(ctx context.Context, rec engine.Record, seat engine.Seat, report func(Verdict)) error {
	return s.review(ctx, rec, report, func(all []review.Decision) []review.Decision {
		return slices.Concat(splitBySeat(all, seat))
	})
}

func splitBySeat(all []review.Decision, seat engine.Seat) (own, others []review.Decision) {
	for _, d := range all {
		if d.Seat == seat {
			own = append(own, d)
		} else {
			others = append(others, d)
		}
	}
	return own, others
}

// review reports on the decisions that pick returns, in that order.
func (s *Session) review(ctx context.Context, rec engine.Record, report func(Verdict), pick func([]review.Decision) []review.Decision) error {
	var id table.PlayerID
	if err := s.command(func(_ *Lobby, p *player) error { id = p.TableID(); return nil }); err != nil {
		return err
	}
	pool := s.lobby.pool
	ctx, claim := pool.StartReview(ctx, id)
	defer claim.Close()
	if len(rec.Moves) == 0 {
		return nil
	}

	decisions, err := review.Decisions(rec)
	if err != nil {
		return fmt.Errorf("this round cannot be reviewed: %w", err)
	}
	opinions := pool.OpinionsOn(rec)
	defer s.lobby.locked(func() { s.lobby.trends.updateNext(s.player.Account) })
	for _, d := range pick(decisions) {
		opinion, err := pool.Opinion(ctx, opinions, d)
		if err != nil {
			return err
		}
		select {
		case <-s.done:
			return s.err // never changes once done is closed
		default:
		}
		verdict := Verdict{Move: d.Index, Seat: d.Seat, Gift: d.Gift, Choice: d.Choice, Loss: opinion.Loss, Mistake: opinion.Marked}
		if opinion.Marked {
			verdict.Better = opinion.Best
		}
		report(verdict)
	}
	return nil
}
