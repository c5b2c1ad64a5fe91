package lines

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"president/server/internal/frontend"
	"president/table"
)

func TestAMoveForATurnThatRanOutIsNotMadeInTheNext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const turn = 15 * time.Second
		player := connect(t, newLobby(t, "", table.Timing{Turn: turn, Gather: time.Hour, SeatHold: time.Hour}), "ann")
		in, keys := io.Pipe()
		var out strings.Builder
		ended := make(chan error)
		go func() { ended <- Text(t.Context(), frontend.NewSession(player), Stream{In: in, Out: &out}) }()
		answer := func(lines string) string {
			synctest.Wait()
			out.Reset()
			_, err := io.WriteString(keys, lines)
			must(t, err)
			synctest.Wait()
			return out.String()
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
