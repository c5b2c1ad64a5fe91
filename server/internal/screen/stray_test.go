package screen

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"

	"president/server/internal/keyboard"
	"president/table"
)

// send types bytes as a terminal does, a frame after each key. A | is a gap.
func (r *rig) send(gap time.Duration, pieces string) {
	decoder := keyboard.Decoder{Emit: func(event uv.Event) bool {
		if press, ok := event.(uv.KeyPressEvent); ok {
			event = tea.KeyPressMsg(press)
		}
		r.Update(event)
		r.sync()
		r.Paint(nil)
		return true
	}}
	for piece := range strings.SplitSeq(pieces, "|") {
		r.sleep(gap)
		decoder.Feed([]byte(piece), time.Now())
	}
	decoder.Flush()
}

// seen paints a frame, and gives the player time to take it in.
func (r *rig) seen() {
	r.Paint(nil)
	r.sleep(strayTime)
}

// staysPut fails if do makes a move, leaves the table or quits.
func (r *rig) staysPut(what string, do func()) {
	r.t.Helper()
	place := func() string {
		if t := r.truth(); t != nil {
			return fmt.Sprint(t.Code, t.Position)
		}
		return ""
	}
	before := place()
	if do(); r.quitting || place() != before {
		r.t.Errorf("%q moved, left or quit:\n%s", what, r.text())
	}
}

func TestAKeyWaitsUntilItsTurnCanHaveBeenSeen(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for _, move := range []string{"\r", " ", "s"} {
			r := newRig(t, "")
			play(r)
			r.Paint(nil)
			r.staysPut(move, func() { r.send(keyboard.ReactionTime/2, move) })
			r.shows("again to go on")
			at := r.view.Table.Position
			if r.send(keyboard.ReactionTime/2, move); r.view.Table.Position == at {
				t.Errorf("%q made no move in its time", move)
			}
		}
	})
}

func TestATapWaitsUntilItsTurnCanHaveBeenSeen(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		play(r)
		r.Paint(nil)
		tapAll := func() {
			for x := range r.size.Width / 4 {
				r.Update(tea.MouseClickMsg{X: x, Y: r.draw().footer.Y, Button: tea.MouseLeft})
			}
		}
		r.staysPut("a tap", tapAll)
		r.seen()
		at := r.view.Table.Position
		if tapAll(); r.truth().Position == at {
			t.Error("a tap made no move in its time")
		}
	})
}

func TestAKeyForATurnThatRanOutDoesNotPlayTheNext(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for keys, late := range map[string]time.Duration{"\r": 100 * time.Millisecond, " ": strayTime - 1, "\x1b[C|\r": 400 * time.Millisecond} {
			r := newRig(t, "")
			r.seat("cy", "dee") // who move at once
			play(r)
			r.seen()
			r.wait()
			r.until(r.step, mustAct)
			r.Paint(nil)
			r.staysPut(keys, func() { r.send(late, keys) })
			r.shows("Your time ran out")
		}
	})
}

func TestALateKeyDoesNotSkipTheResults(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.keys("enter enter")
		r.until(r.step, finished)
		if r.send(100*time.Millisecond, "s|\r"); !mayBeReady(r.view.Table) {
			t.Errorf("the results were skipped:\n%s", r.text())
		}
	})
}

func TestAFlightWaitsUntilItsPileCanHaveBeenSeen(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "classic flying=on")
		flightOutOfTurn(r)
		r.Paint(nil)
		r.staysPut("f", func() { r.send(0, "f") })
		r.shows("A new pile")
	})
}

func TestNoStrayOrSplitKeyLeavesQuitsOrPlays(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		places := map[string]func(*rig){"the lobby": func(*rig) {}, "gathering": scenes["gathering"].reach, "a turn": play}
		for place, reach := range places {
			for _, keys := range []string{"\x1bb", "\x1by", "\x1b\r", "\x1b ", "\x1b", "\x1b|\r", "\x1b|\r\n", "\x1b|\x1b|\x1b", "\x1b[15~", "\x1b|[|1;5|D"} {
				r := newRig(t, "")
				reach(r)
				r.seen()
				r.staysPut(place+": "+keys, func() { r.send(120*time.Millisecond, keys) })
			}
		}
	})
}

func TestASplitArrowIsAnArrow(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		after := func(gap time.Duration, keys string) string {
			r := newRig(t, "")
			play(r)
			r.seen()
			r.send(gap, keys)
			return r.view.Table.Round.Hand.String()
		}
		for _, gap := range []time.Duration{120 * time.Millisecond, time.Second} {
			if got, want := after(gap, "\x1b|[|C|\r"), after(gap, "\x1b[C|\r"); got != want {
				t.Errorf("%v apart: kept %s, want %s", gap, got, want)
			}
		}
	})
}

func TestASplitArrowLeavesNoTraceOfAnEsc(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for _, before := range []string{"right", "h", "m", "?", "esc"} {
			after := func(keys string) string {
				r := newRig(t, "")
				play(r)
				r.keys(before)
				r.send(time.Second, keys)
				return r.text()
			}
			if got, want := after("\x1b|[B"), after("|\x1b[B"); got != want {
				t.Errorf("after %s: got\n%s\nwant\n%s", before, got, want)
			}
		}
	})
}

func TestCRLFIsOneEnter(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		if r.send(time.Second, "\r|\n"); r.view.Table.Phase != table.Gathering {
			t.Error("it dealt as well")
		}
	})
}

func TestEnterIsTheSafeAnswer(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for _, name := range []string{"leave", "people-remove"} {
			r := newRig(t, "")
			scenes[name].reach(r)
			question := r.top()
			r.staysPut(name, func() { r.keys("enter") })
			if r.top() == question || name == "people-remove" && !r.seated("cy") {
				t.Errorf("%s: enter was not a no:\n%s", name, r.text())
			}
		}
		r := newRig(t, "")
		r.keys("esc")
		r.shows("Quit the game?")
		r.staysPut("enter", func() { r.keys("enter") })
		if r.keys("esc y"); !r.quitting {
			t.Error("y did not quit")
		}
	})
}

func TestASecondEnterForAPageMakesNoMove(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		play(r)
		r.seen()
		r.staysPut("two enters", func() { r.send(100*time.Millisecond, "/hi|\r|\r") })
	})
}

func TestCtrlLRepaintsEverywhere(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for _, name := range []string{"welcome", "play", "chat", "form"} {
			r := newRig(t, "")
			scenes[name].reach(r)
			whole := string(r.Paint(nil))
			r.Update(tea.KeyPressMsg{Code: 'l', Mod: tea.ModCtrl})
			if got := string(r.Paint(nil)); len(got) < len(whole)*9/10 {
				t.Errorf("%s: sent %d bytes of a frame of %d", name, len(got), len(whole))
			}
		}
	})
}
