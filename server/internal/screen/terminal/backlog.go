package terminal

import (
	"bytes"
	"context"
	"io"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
)

const (
	chunkSize  = 256
	maxBacklog = 64 << 10 // bytes; more are dropped, so that Ctrl+C is always seen
)

// backlog is the input that has been read and not yet decoded.
type backlog struct {
	grew chan struct{} // closes when the input ends

	mu      sync.Mutex
	waiting []byte
	since   time.Time // when the first of them came
}

// readInput fills a backlog until Ctrl+C or the end of the input. It then calls
// ended, and discards anything more.
func readInput(in io.Reader, ended context.CancelFunc) *backlog {
	b := &backlog{grew: make(chan struct{}, 1)}
	go func() {
		defer io.Copy(io.Discard, in) //nolint:errcheck // nobody is left to tell
		defer close(b.grew)
		defer ended()
		buf := make([]byte, chunkSize)
		for {
			n, err := in.Read(buf)
			chunk, _, interrupted := bytes.Cut(buf[:n], []byte{ansi.ETX})
			b.add(chunk)
			if interrupted || err != nil {
				return
			}
		}
	}()
	return b
}

func (b *backlog) add(chunk []byte) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.waiting) == 0 {
		b.since = time.Now()
	}
	b.waiting = append(b.waiting, chunk[:min(len(chunk), maxBacklog-len(b.waiting))]...)
	select {
	case b.grew <- struct{}{}:
	default:
	}
}

func (b *backlog) take() (all []byte, since time.Time) {
	b.mu.Lock()
	defer b.mu.Unlock()
	all, b.waiting = b.waiting, nil
	return all, b.since
}
