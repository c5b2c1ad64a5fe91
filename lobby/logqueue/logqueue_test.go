package logqueue

import (
	"log/slog"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"
)

// output is where a log goes. It can be stopped like a terminal, or full like a disk.
type output struct {
	resumed chan struct{}
	full    bool
	lines   []string
}

func (o *output) Write(line []byte) (int, error) {
	<-o.resumed
	if o.full {
		return 0, syscall.ENOSPC
	}
	o.lines = append(o.lines, strings.TrimSpace(string(line)))
	return len(line), nil
}

func stoppedLog() (*slog.Logger, *Handler, *output) {
	out := &output{resumed: make(chan struct{})}
	handler := New(slog.NewTextHandler(out, nil))
	return slog.New(handler), handler, out
}

func (o *output) wantEnd(t *testing.T, count int, endings ...string) {
	t.Helper()
	if len(o.lines) != count {
		t.Fatalf("got %d lines, want %d", len(o.lines), count)
	}
	for i, line := range o.lines[count-len(endings):] {
		if !strings.HasSuffix(line, endings[i]) {
			t.Errorf("got %q, want it to end with %q", line, endings[i])
		}
	}
}

func TestCloseWritesWhatWaitsInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log, handler, out := stoppedLog()
		log.With("name", "ann").Info("joined")
		log.WithGroup("table").Info("dealt", "round", 1)
		log.Debug("below the level")
		time.AfterFunc(closeWait/2, func() { close(out.resumed) })
		handler.Close()
		out.wantEnd(t, 2, "joined name=ann", "dealt table.round=1")

		log.Info("too late")
		handler.Close()
		out.wantEnd(t, 2)
	})
}

func TestStoppedOutputDropsAndCounts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log, handler, out := stoppedLog()
		defer handler.Close()
		log.Info("being written")
		synctest.Wait()
		for range maxWaiting + 7 {
			log.Info("waiting")
		}
		close(out.resumed)
		synctest.Wait()
		log.Info("after")
		synctest.Wait()
		out.wantEnd(t, maxWaiting+3, "waiting", "dropped=7", "after")
	})
}

func TestFailedWritesAreCounted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log, handler, out := stoppedLog()
		defer handler.Close()
		out.full = true
		close(out.resumed)
		log.Info("one")
		log.Info("two")
		synctest.Wait()
		out.full = false
		log.Info("three")
		synctest.Wait()
		out.wantEnd(t, 2, "three", "dropped=2")
	})
}

func TestCloseGivesUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log, handler, out := stoppedLog()
		defer close(out.resumed)
		log.Info("never written")
		start := time.Now()
		handler.Close()
		if waited := time.Since(start); waited != time.Second {
			t.Errorf("waited %v, want a second", waited)
		}
	})
}

// slowWith is a handler whose WithAttrs waits for its output, as the program's text log does.
type slowWith struct {
	slog.Handler
	out *output
}

func (h slowWith) WithAttrs(attrs []slog.Attr) slog.Handler {
	<-h.out.resumed
	return h.Handler.WithAttrs(attrs)
}

func TestWithDoesNotWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		out := &output{resumed: make(chan struct{})}
		handler := New(slowWith{slog.NewTextHandler(out, nil), out})
		slog.New(handler).With("name", "ann").Info("joined")
		close(out.resumed)
		handler.Close()
		out.wantEnd(t, 1, "joined name=ann")
	})
}
