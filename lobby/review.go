package lobby

import (
	"context"
	"fmt"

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
	Choice  bool    // the player chose it, and could have done something else
	Loss    float64 // how many places worse than the expert's choice, on average
	Stake   float64 // how many places another choice than the expert's loses, on average
}

// Accuracy is how well a seat chose, from 0 to 100, by all of its verdicts in a round.
// Those of other seats are passed over. A seat that had nothing at stake has none.
func Accuracy(verdicts []Verdict, seat engine.Seat) (percent int, ok bool) {
	var tally review.Tally
	for _, v := range verdicts {
		if v.Seat == seat && v.Choice {
			tally.Add(v.Loss, v.Stake)
		}
	}
	return tally.Accuracy()
}

// Review judges a round's gifts and moves, each from what its player knew, and reports
// every one: first those of a seat, which may be [engine.NoSeat], and then with all the
// others'. It takes seconds, in the time that live tables leave over, and a record always
// gets the same verdicts. It stops with an error when ctx or the session ends, or the player
// starts another review. What has been judged is kept for the round's next review.
func (s *Session) Review(ctx context.Context, rec engine.Record, seat engine.Seat, all bool, report func(Verdict)) error {
	var id table.PlayerID
	if err := s.withPlayer(func(_ *Lobby, p *player) error { id = p.TableID(); return nil }); err != nil {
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
	defer s.lobby.locked(func() { s.lobby.updateTrendNext(s.player.Account) })
	own, others := splitBySeat(decisions, seat)
	if all {
		own = append(own, others...)
	}
	for _, d := range own {
		opinion, err := pool.Opinion(ctx, opinions, d)
		if err != nil {
			return err
		}
		select {
		case <-s.done:
			return s.err // never changes once done is closed
		default:
		}
		verdict := Verdict{Move: d.Index, Seat: d.Seat, Gift: d.Gift, Choice: d.Choice, Loss: opinion.Loss, Stake: opinion.Stake, Mistake: opinion.Marked}
		if opinion.Marked {
			verdict.Better = opinion.Best
		}
		report(verdict)
	}
	return nil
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
