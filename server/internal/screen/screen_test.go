package screen

import (
	"io"
	"log/slog"
	"strings"
	"sync"
	"testing"

	"president/engine"
	"president/lobby"
	"president/server/internal/frontend"
)

// tape keeps what a terminal was sent.
type tape struct {
	grew *sync.Cond
	text strings.Builder
}

func (t *tape) Write(p []byte) (int, error) {
	t.grew.L.Lock()
	defer t.grew.L.Unlock()
	t.grew.Broadcast()
	return t.text.Write(p)
}

func (t *tape) await(text string) {
	t.grew.L.Lock()
	defer t.grew.L.Unlock()
	for !strings.Contains(t.text.String(), text) {
		t.grew.Wait()
	}
}

func TestRunPlaysUntilTheSessionEnds(t *testing.T) {
	hall, err := lobby.Open(lobby.Config{Rules: engine.DefaultRules(), Log: slog.New(slog.DiscardHandler), Seed: [32]byte{1}})
	if err != nil {
		t.Fatal(err)
	}
	session, err := hall.Connect(t.Context(), lobby.Arrival{User: "ann", Key: "key"})
	if err != nil {
		t.Fatal(err)
	}
	defer session.Close()
	in, keys := io.Pipe()
	t.Cleanup(func() { _ = keys.Close() })
	out := &tape{grew: sync.NewCond(new(sync.Mutex))}
	done := make(chan error)
	go func() {
		done <- Run(t.Context(), frontend.NewSession(session), Terminal{In: in, Out: out, Environ: []string{"TERM=xterm"}})
	}()

	// The keys arrive at once, so the last must meet the private table.
	if _, err := io.WriteString(keys, "p\r\r"); err != nil {
		t.Fatal(err)
	}
	out.await("\a")
	if _, err := io.WriteString(keys, "\f"); err != nil { // only a repaint is sure to send whole words
		t.Fatal(err)
	}
	out.await("turn:")
	hall.Close()
	if err := <-done; err != nil {
		t.Error(err)
	}
}
