package access

import (
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

var guesser, friend = netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2")

func wrong() bool { return false }
func right() bool { return true }

func TestParallelGuessesTakeTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, start := newPasswordBackoff(), time.Now()
		var lookedAt []int
		var guesses sync.WaitGroup
		for range 7 {
			guesses.Go(func() {
				err := b.try(t.Context(), guesser, func() bool {
					lookedAt = append(lookedAt, int(time.Since(start).Seconds()))
					return false
				})
				if !errors.Is(err, errWrongPassword) {
					t.Errorf("a guess gave %v", err)
				}
			})
		}
		synctest.Wait()
		if err := b.try(t.Context(), friend, right); err != nil || time.Since(start) > 0 {
			t.Errorf("another address got %v after %s", err, time.Since(start))
		}
		guesses.Wait()
		if want := []int{0, 1, 3, 7, 15, 31, 47}; !slices.Equal(lookedAt, want) {
			t.Errorf("guesses were looked at after %v seconds, want %v", lookedAt, want)
		}
	})
}

func TestHangingUpSavesNoTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, start := newPasswordBackoff(), time.Now()
		gone, hangUp := context.WithCancel(t.Context())
		hangUp()
		if err := b.try(gone, guesser, wrong); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v, want no wait", err)
		}
		if err := b.try(t.Context(), guesser, right); err != nil || time.Since(start) != firstPause {
			t.Errorf("the next try got %v after %s", err, time.Since(start))
		}
	})
}

func TestSuspectsAreBoundedAndForgiven(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newPasswordBackoff()
		gone, hangUp := context.WithCancel(t.Context())
		hangUp()
		addr := netip.MustParseAddr("10.0.0.0")
		for range maxPauses + 10 {
			addr = addr.Next()
			_ = b.try(gone, addr, wrong) // only the count matters
		}
		if got := len(b.pauses); got != maxPauses+1 {
			t.Errorf("%d pauses are kept, want %d and a shared one", got, maxPauses)
		}
		<-time.After(firstPause + forgetAfter)
		if err := b.try(t.Context(), friend, right); err != nil || len(b.pauses) > 0 {
			t.Errorf("got %v, with %d pauses kept", err, len(b.pauses))
		}
	})
}

func TestRefusalsAreLoggedOnceAMinuteAndCounted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var logged strings.Builder
		r := NewRefusals(slog.New(slog.NewTextHandler(&logged, nil)))
		for range 5 {
			r.Note(errWrongPassword, guesser)
		}
		r.Note(errUnlisted, guesser)
		<-time.After(refusalLogGap)
		r.Note(errWrongPassword, guesser)
		if log := logged.String(); strings.Count(log, "\n") != 3 || !strings.HasSuffix(log, "times=5\n") {
			t.Errorf("got\n%s", log)
		}
	})
}
