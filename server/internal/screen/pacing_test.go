package screen

import (
	"io"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"president/engine"
	"president/lobby"
	"president/server/internal/frontend"
)

// pacedScreen is a real session's screen, on a fake clock.
type pacedScreen struct {
	t     *testing.T
	games *lobby.Lobby
	keys  io.Writer
	ended chan struct{}
}

func withPacedScreen(t *testing.T, test func(*testing.T, pacedScreen)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		games, err := lobby.Open(lobby.Config{Rules: engine.DefaultRules(), Timing: usualTiming, Log: slog.New(slog.DiscardHandler)})
		if err != nil {
			t.Fatal(err)
		}
		defer games.Close()
		player, err := games.Connect(t.Context(), lobby.Arrival{User: "ann", Key: "ann"})
		if err != nil {
			t.Fatal(err)
		}
		defer player.Close()
		in, keys := io.Pipe()
		s := pacedScreen{t, games, keys, make(chan struct{})}
		go func() {
			defer close(s.ended)
			if err := Run(t.Context(), frontend.NewSession(player), Terminal{In: in, Out: io.Discard}); err != nil {
				t.Error(err)
			}
		}()
		synctest.Wait()
		test(t, s)
		_ = keys.Close()
		<-s.ended
	})
}

// send returns when the screen has taken all the keys that it may for now.
func (s pacedScreen) send(keys string) {
	if _, err := io.WriteString(s.keys, keys); err != nil {
		s.t.Fatal(err)
	}
	synctest.Wait()
}

func (s pacedScreen) atTable() bool { return s.games.Admin().Players()[0].Table != "" }

// openAndLeave is the keys that open a table and leave it by the menu.
const openAndLeave = "\r" + leaveByMenu

const leaveByMenu = "m1\ry"

func TestAFloodOfKeysIsSlowedAndNotDropped(t *testing.T) {
	withPacedScreen(t, func(t *testing.T, s pacedScreen) {
		const tables, lightKeys = 50, 400
		s.send(strings.Repeat(openAndLeave, tables) + strings.Repeat("z", lightKeys) + "\r")
		due := tables*(2*frontend.HeavyCost+5*frontend.KeyCost) + lightKeys*frontend.KeyCost - frontend.Burst

		time.Sleep(due - frontend.KeyCost)
		synctest.Wait()
		if s.atTable() {
			t.Errorf("the last key was taken before %s", due)
		}
		time.Sleep(frontend.KeyCost)
		synctest.Wait()
		if !s.atTable() {
			t.Errorf("the last key was not taken after %s", due)
		}
	})
}

func TestAFastPlayerNeverWaits(t *testing.T) {
	withPacedScreen(t, func(t *testing.T, s pacedScreen) {
		for i := range 60 { // 8 heavy keys and 24 light ones a second, for 15 seconds
			if s.send("zzz\r"); !s.atTable() {
				t.Fatalf("table %d had to wait", i)
			}
			s.send(leaveByMenu)
			time.Sleep(time.Second / 4)
		}
	})
}

func TestCtrlCDoesNotWaitBehindAFlood(t *testing.T) {
	withPacedScreen(t, func(t *testing.T, s pacedScreen) {
		start := time.Now()
		s.send(strings.Repeat(openAndLeave, 2000))
		s.send("\x03")
		<-s.ended
		if took := time.Since(start); took != 0 {
			t.Errorf("Ctrl+C took %s", took)
		}
	})
}
