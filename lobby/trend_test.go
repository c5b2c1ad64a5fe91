package lobby

import (
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"president/engine"
	"president/table"
)

func TestARoundCountsOnceInTheTrendWhetherOrNotItIsReviewed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		l := openIn(t, dir)
		l.locked(func() { l.config.Trends = true })
		ann := keyed(t, l, "ann")
		check(t, ann.Do(QuickPlay{}))
		playRounds(t, 1, ann)
		check(t, ann.Do(Leave{}))
		pass(time.Minute)
		unreviewed, round := ann.profile(t).Accuracy, ann.history(t, "")[0]

		var verdicts []Verdict
		check(t, ann.Review(t.Context(), round.Record, round.Seat, false, func(v Verdict) { verdicts = append(verdicts, v) }))
		pass(time.Minute)
		l.Close()
		percent, ok := Accuracy(verdicts, round.Seat)
		restored := keyed(t, openIn(t, dir), "ann").profile(t).Accuracy
		if want := []int{percent}; !ok || !slices.Equal(unreviewed, want) || !slices.Equal(restored, want) {
			t.Errorf("the review gives %d; the trend was %v before it, and %v after a restart", percent, unreviewed, restored)
		}
	})
}

func TestARoundThatWasPlayedForSomebodyIsNotInTheirTrend(t *testing.T) {
	for _, unrated := range []bool{false, true} {
		inLobby(t, func(t *testing.T, l *Lobby) {
			l.locked(func() { l.config.Trends = true })
			ann, setup := keyed(t, l, "ann"), l.defaults()
			setup.Options.Unrated = unrated
			gus := guest(t, l, "gus")
			check(t, gus.Do(SetUp{Setup: setup}), ann.Do(Join{Table: gus.code()}), gus.Act(table.Deal{}))
			playRounds(t, 1, gus)
			pass(time.Second)
			if trend, rounds := ann.profile(t).Accuracy, ann.history(t, ""); len(trend) > 0 || len(rounds) != 1 {
				t.Errorf("unrated %v: the trend is %v after %d rounds", unrated, trend, len(rounds))
			}
		})
	}
}

func TestTrendsGiveWayToACrowd(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		quiet := l.trendRest(time.Second)
		for i := range 100 {
			check(t, guest(t, l, fmt.Sprint("p", i)).Do(SetUp{Setup: l.defaults()}))
		}
		if crowded := l.trendRest(time.Second); quiet != 9*time.Second || crowded != 20*time.Second {
			t.Errorf("a second's work earns a rest of %s, and %s with 100 tables", quiet, crowded)
		}
	})
}

func TestASeatsOwnVerdictsComeFirst(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		rec := walkover(t)
		seat := rec.Moves[1].Seat
		var own, others, got []int
		for i, move := range rec.Moves {
			if move.Seat == seat {
				own = append(own, i)
			} else {
				others = append(others, i)
			}
		}
		check(t, keyed(t, l, "ana").Review(t.Context(), rec, seat, true, func(v Verdict) { got = append(got, v.Move) }))
		if want := slices.Concat(own, others); !slices.Equal(got, want) {
			t.Errorf("the order is %v, want %v", got, want)
		}
		if _, ok := Accuracy([]Verdict{{Seat: seat}, {Seat: engine.NoSeat, Choice: true, Stake: 1}}, seat); ok {
			t.Error("a seat with no choice has an accuracy")
		}
	})
}
