package lobby

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"president/engine"
	"president/engine/bot"
	"president/lobby/internal/think"
)

// wastedJoker is a round's first move, which throws away the hand's only card above an ace.
func wastedJoker(t *testing.T) engine.Record {
	t.Helper()
	for rng := rand.New(rand.NewPCG(1, 0)); ; {
		round := engine.Deal(engine.DefaultRules(), false, rng)
		hand := round.View(round.Turn()).Hand
		if hand[len(hand)-2].Face() >= engine.Two || round.Play(round.Turn(), engine.Cards{engine.ColourJokerCard}) != nil {
			continue
		}
		return round.Record(make([]string, 4))
	}
}

// walkover is a round until the seat with the best 13 cards is out. No move needs a search.
func walkover(t *testing.T) engine.Record {
	t.Helper()
	rules, err := engine.ParseRules("classic")
	check(t, err)
	rec := engine.Deal(rules, false, rand.New(rand.NewPCG(1, 0))).Record(make([]string, 4))
	rec.Hands = slices.Collect(slices.Chunk(rules.Deck(), 13))
	slices.Reverse(rec.Hands)
	round, err := rec.Replay(0)
	check(t, err)
	for len(round.Finish()) == 0 {
		check(t, round.Play(round.Turn(), bot.Regular.Choose(round.View(round.Turn()), nil)))
	}
	return round.Record(rec.Players)
}

func verdictsOn(t *testing.T, c *client, rec engine.Record) (verdicts []Verdict) {
	t.Helper()
	check(t, c.Review(t.Context(), rec, engine.NoSeat, true, func(v Verdict) { verdicts = append(verdicts, v) }))
	return verdicts
}

func TestAReviewMarksABlunderFromWhatThePlayerKnew(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ana, rec := keyed(t, l, "ana"), wastedJoker(t)
		verdicts := verdictsOn(t, ana, rec)
		if len(verdicts) != 1 || !verdicts[0].Mistake || len(verdicts[0].Better.Cards) == 0 {
			t.Fatalf("the verdicts on %v are %+v", rec.Moves, verdicts)
		}

		a, b := (rec.Moves[0].Seat+1)%4, (rec.Moves[0].Seat+2)%4
		rec.Hands[a][0], rec.Hands[b][12] = rec.Hands[b][12], rec.Hands[a][0]
		if again := verdictsOn(t, ana, rec); !reflect.DeepEqual(again, verdicts) {
			t.Errorf("with other hidden cards the verdict is %+v, and was %+v", again, verdicts[0])
		}
	})
}

func TestAReviewReportsEveryMoveInOrder(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		rec := walkover(t)
		want := make([]Verdict, len(rec.Moves))
		for i := range want {
			before, err := rec.Replay(i)
			check(t, err)
			seat := rec.Moves[i].Seat
			want[i] = Verdict{Move: i, Seat: seat, Choice: len(before.View(seat).Legal) > 1}
		}
		if got := verdictsOn(t, keyed(t, l, "ana"), rec); !reflect.DeepEqual(got, want) {
			t.Errorf("the verdicts on %v are %+v", rec.Moves, got)
		}
	})
}

func TestAReviewStops(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ana, rec := keyed(t, l, "ana"), walkover(t)
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		for _, tc := range []struct {
			ctx       context.Context
			interrupt func()
			want      error
		}{
			{ctx, cancel, context.Canceled},
			{t.Context(), func() { verdictsOn(t, ana, engine.Record{}) }, think.ErrNewerReview},
			{t.Context(), func() { keyed(t, l, "ana") }, ErrReplaced},
		} {
			reports := 0
			err := ana.Review(tc.ctx, rec, engine.NoSeat, true, func(Verdict) { reports++; tc.interrupt() })
			if !errors.Is(err, tc.want) || reports != 1 {
				t.Errorf("stopped after %d verdicts with %v, want 1 and %v", reports, err, tc.want)
			}
		}
	})
}

func TestAnIllegalMoveCannotBeReviewed(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		rec := wastedJoker(t)
		rec.Moves[0].Seat = engine.MaxSeats
		if err := keyed(t, l, "ana").Review(t.Context(), rec, engine.NoSeat, true, func(v Verdict) { t.Errorf("reported %+v", v) }); err == nil {
			t.Error("no error")
		}
	})
}
