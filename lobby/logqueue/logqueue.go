// Package logqueue writes a log in the background, so that nobody waits for it.
package logqueue

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"
)

const (
	maxWaiting = 4096        // lines; later ones are dropped
	closeWait  = time.Second // how long Close waits for them to be written
)

// Handler passes lines on to another handler, in order, and never blocks its caller.
// Lines that do not fit in the queue or cannot be written are dropped, and their
// count is logged when writing has caught up.
//
// A line's values are formatted later, so they must not change once they are logged.
type Handler struct {
	// next adds this handler's attributes and groups to the root. Only the queue's
	// goroutine calls it, as a handler may wait there for a write to end.
	next  func() slog.Handler
	queue *queue
}

type queue struct {
	root    slog.Handler
	lines   chan *line // pointers, so that an empty queue is small
	dropped atomic.Int64
	stop    func()
	done    chan struct{}
}

type line struct {
	handler func() slog.Handler
	record  slog.Record
}

// Logger never makes its caller wait for next, which may be a queue already. Call stop when done.
func Logger(next slog.Handler) (log *slog.Logger, stop func()) {
	if _, queued := next.(*Handler); queued {
		return slog.New(next), func() {}
	}
	h := New(next)
	return slog.New(h), h.Close
}

// New starts the goroutine that writes to next. Close ends it.
func New(next slog.Handler) *Handler {
	stopping := make(chan struct{})
	q := &queue{
		root:  next,
		lines: make(chan *line, maxWaiting),
		stop:  sync.OnceFunc(func() { close(stopping) }),
		done:  make(chan struct{}),
	}
	go q.run(stopping)
	return &Handler{next: func() slog.Handler { return next }, queue: q}
}

// Enabled reports whether the next handler takes lines of this level.
func (h *Handler) Enabled(ctx context.Context, level slog.Level) bool {
	return h.queue.root.Enabled(ctx, level)
}

// Handle queues the line, or drops it.
func (h *Handler) Handle(_ context.Context, record slog.Record) error {
	select {
	case h.queue.lines <- &line{h.next, record.Clone()}:
	default:
		h.queue.dropped.Add(1)
	}
	return nil
}

// WithAttrs returns a handler on the same queue.
func (h *Handler) WithAttrs(attrs []slog.Attr) slog.Handler {
	return h.with(func() slog.Handler { return h.next().WithAttrs(attrs) })
}

// WithGroup returns a handler on the same queue.
func (h *Handler) WithGroup(name string) slog.Handler {
	return h.with(func() slog.Handler { return h.next().WithGroup(name) })
}

func (h *Handler) with(next func() slog.Handler) *Handler {
	return &Handler{next: sync.OnceValue(next), queue: h.queue}
}

// Close waits up to a second for the queued lines to be written. Later lines are lost.
func (h *Handler) Close() {
	h.queue.stop()
	select {
	case <-h.queue.done:
	case <-time.After(closeWait):
	}
}

func (q *queue) run(stopping <-chan struct{}) {
	defer close(q.done)
	for {
		select {
		case l := <-q.lines:
			if q.write(l) && len(q.lines) == 0 {
				q.reportDropped()
			}
		case <-stopping:
			for range len(q.lines) {
				q.write(<-q.lines)
			}
			q.reportDropped()
			return
		}
	}
}

func (q *queue) write(l *line) (written bool) {
	err := l.handler().Handle(context.Background(), l.record)
	if err != nil {
		q.dropped.Add(1)
	}
	return err == nil
}

func (q *queue) reportDropped() {
	dropped := q.dropped.Load()
	if dropped == 0 {
		return
	}
	record := slog.NewRecord(time.Now(), slog.LevelWarn, "the log could not be written, and lines were dropped", 0)
	record.AddAttrs(slog.Int64("dropped", dropped))
	if q.root.Handle(context.Background(), record) == nil {
		q.dropped.Add(-dropped)
	}
}
