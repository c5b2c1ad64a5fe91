package lines

import (
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"president/server/internal/frontend"
	"president/table"
)

// sharedOutput is what a running game writes while its test reads.
type sharedOutput struct {
	mu   sync.Mutex
	text strings.Builder
}

func (o *sharedOutput) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *sharedOutput) take() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	defer o.text.Reset()
	return o.text.String()
}

func TestAMoveForATurnThatRanOutIsNotMadeInTheNext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const turn = 15 * time.Second
		player := connect(t, newLobby(t, "", table.Timing{EvenAlone: true, Turn: turn, Gather: time.Hour, SeatHold: time.Hour}), "ann")
		in, keys := io.Pipe()
		var out sharedOutput
		ended := make(chan error)
		go func() { ended <- Text(t.Context(), frontend.NewSession(player), Stream{In: in, Out: &out}) }()
		answer := func(lines string) string {
			synctest.Wait()
			out.take()
			_, err := io.WriteString(keys, lines)
			must(t, err)
			synctest.Wait()
			return out.take()
		}
		answer("queue\ndeal\n")
		time.Sleep(turn + 100*time.Millisecond)
		const refusal = "this is a new turn"
		if got := answer("pass\n"); !strings.Contains(got, refusal) {
			t.Errorf("a late pass was answered with %q", got)
		}
		if got := answer("pass\n"); strings.Contains(got, refusal) {
			t.Errorf("the same again was answered with %q", got)
		}
		must(t, keys.Close())
		must(t, <-ended)
	})
}
