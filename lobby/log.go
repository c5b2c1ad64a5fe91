package lobby

import (
	"log/slog"

	"president/lobby/internal/logqueue"
)

// QueueLog returns a logger that never makes its caller wait for next. Lines that
// cannot be written are dropped, and their count is logged when writing works again.
// Call stop when done: it waits up to a second for the lines still queued.
func QueueLog(next slog.Handler) (log *slog.Logger, stop func()) {
	queue := logqueue.New(next)
	return slog.New(queue), queue.Close
}
