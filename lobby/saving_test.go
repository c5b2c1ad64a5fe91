package lobby

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"president/lobby/internal/journal"
	"president/lobby/internal/store"
	"president/table"
)

// faultyDisk makes saves fail or hang while a test says so.
type faultyDisk struct {
	*store.Store
	full atomic.Bool
	slow atomic.Int64 // a time.Duration
}

func (d *faultyDisk) Save(ctx context.Context, b store.Batch) error {
	select {
	case <-time.After(time.Duration(d.slow.Load())):
	case <-ctx.Done():
		return ctx.Err()
	}
	if d.full.Load() {
		return errors.New("disk full")
	}
	return d.Store.Save(ctx, b)
}

func onFaultyDisk(t *testing.T, test func(*testing.T, *Lobby, *faultyDisk)) {
	synctest.Test(t, func(t *testing.T) {
		disk := new(faultyDisk)
		l, err := openOn(usualConfig(), func(s *store.Store) journal.Disk { disk.Store = s; return disk })
		check(t, err)
		defer l.Close()
		test(t, l, disk)
	})
}

func savedRounds(t *testing.T, l *Lobby) store.RoundID {
	t.Helper()
	last, err := l.store.LastRound(t.Context())
	check(t, err)
	return last
}

func TestAResultIsSavedBeforeItIsSeen(t *testing.T) {
	onFaultyDisk(t, func(t *testing.T, l *Lobby, disk *faultyDisk) {
		disk.slow.Store(int64(900 * time.Millisecond))
		ann := keyed(t, l, "ann")
		check(t, ann.Do(QuickPlay{}))
		for len(ann.results()) == 0 {
			<-ann.Changed()
			check(t, ann.act())
		}
		result, history := ann.results()[0], ann.history(t, "")
		if savedRounds(t, l) != 1 || len(history) != 1 || !reflect.DeepEqual(history[0].Record, result.Record) {
			t.Fatalf("the history is %+v\nwant %+v", history, result.Record)
		}
		if change := result.Ratings[history[0].Seat]; !change.Rated || history[0].Change != change.After-change.Before {
			t.Errorf("announced %+v, and stored a change of %d", change, history[0].Change)
		}
	})
}

func TestPlayGoesOnWhileSavingFails(t *testing.T) {
	for name, fail := range map[string]func(*faultyDisk){
		"full": func(d *faultyDisk) { d.full.Store(true) },
		"hung": func(d *faultyDisk) { d.slow.Store(int64(time.Hour)) },
	} {
		t.Run(name, func(t *testing.T) {
			onFaultyDisk(t, func(t *testing.T, l *Lobby, disk *faultyDisk) {
				fail(disk)
				ann := keyed(t, l, "ann")
				check(t, ann.Do(QuickPlay{}))
				if playRounds(t, 2, ann); !ann.look().CannotSave || savedRounds(t, l) != 0 {
					t.Errorf("trouble %t, and %d rounds saved", ann.look().CannotSave, savedRounds(t, l))
				}

				check(t, ann.Do(Leave{}))
				disk.full.Store(false)
				disk.slow.Store(0)
				if pass(time.Hour); ann.look().CannotSave || savedRounds(t, l) != 2 {
					t.Errorf("once mended: trouble %t, and %d rounds saved", ann.look().CannotSave, savedRounds(t, l))
				}
			})
		})
	}
}

func TestSavingGoesOnAfterASaveThatEndsAsItTimesOut(t *testing.T) {
	onFaultyDisk(t, func(t *testing.T, l *Lobby, disk *faultyDisk) {
		ann := keyed(t, l, "ann")
		for range 20 { // the two timers fire together, in either order
			disk.slow.Store(int64(journal.MaxStall))
			check(t, ann.Do(SetUp{Setup: l.defaults()}), ann.Act(table.Deal{}), ann.Do(Leave{}))
			pass(journal.MaxStall)
			disk.slow.Store(0)
			if pass(2 * journal.RetryDelay); !l.Admin().Status().Saving {
				t.Fatal("saving has stopped")
			}
		}
	})
}

func TestUnsavedRoundsAreInTheHistory(t *testing.T) {
	onFaultyDisk(t, func(t *testing.T, l *Lobby, disk *faultyDisk) {
		ann, bob, stranger := keyed(t, l, "ann"), keyed(t, l, "bob"), keyed(t, l, "stranger")
		check(t, ann.Do(SetUp{Setup: table.Setup{Rules: l.config.Rules, Private: true}}), bob.Do(Join{Table: ann.code()}), ann.Act(table.Deal{}))
		playRounds(t, 2, ann, bob)
		disk.full.Store(true)
		playRounds(t, 4, ann, bob)
		if err := l.Admin().Erase("bob"); !errors.Is(err, errNotSaved) || savedRounds(t, l) != 2 {
			t.Fatalf("got %v, with %d rounds saved", err, savedRounds(t, l))
		}

		newest, err := ann.Reader().History(t.Context(), "", 0, 3)
		check(t, err)
		oldest, err := ann.Reader().History(t.Context(), "", newest[2].ID, 3)
		check(t, err)
		var numbers, ratings []int
		for _, round := range slices.Backward(append(newest, oldest...)) {
			numbers, ratings = append(numbers, round.Round), append(ratings, round.Rating)
		}
		chart, err := ann.Reader().Chart(t.Context(), "", 3)
		if check(t, err); !slices.Equal(numbers, []int{1, 2, 3, 4}) || !slices.Equal(chart, ratings[1:]) {
			t.Errorf("rounds %v with ratings %v, and the chart %v", numbers, ratings, chart)
		}
		if slices.Contains(newest[0].Record.Players, "bob") || len(stranger.history(t, "ann")) != 0 {
			t.Error("an unsaved round shows an erased name, or is not private")
		}
	})
}

func TestClosingTriesOnceMoreAndSaysWhatIsUnsaved(t *testing.T) {
	const lost = "stopped without saving results (1), changes to players (1), changes to tables (1), changes to bans (1), changes to mutes (1): "
	for want, atClose := range map[string]func(*faultyDisk){
		"<nil>":                            func(d *faultyDisk) { d.full.Store(false) },
		lost + "disk full":                 func(*faultyDisk) {},
		lost + "context deadline exceeded": func(d *faultyDisk) { d.slow.Store(int64(time.Hour)); pass(journal.RetryDelay) },
	} {
		onFaultyDisk(t, func(t *testing.T, l *Lobby, disk *faultyDisk) {
			disk.full.Store(true)
			ann := keyed(t, l, "ann")
			check(t, ann.Do(QuickPlay{}))
			playRounds(t, 1, ann)
			if _, err := l.Admin().Ban("192.0.2.1"); !errors.Is(err, errNotSaved) {
				t.Errorf("the ban got %v", err)
			}
			if err := l.Admin().Mute("ann", true); !errors.Is(err, errNotSaved) {
				t.Errorf("the mute got %v", err)
			}
			atClose(disk)
			if l.Close(); fmt.Sprint(l.Unsaved()) != want {
				t.Errorf("got %v, want %s", l.Unsaved(), want)
			}
		})
	}
}
