package screen

import (
	"testing"
	"testing/synctest"
	"time"

	"president/lobby"

	tea "charm.land/bubbletea/v2"
)

func TestAFieldHasTheUsualKeys(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for keys, want := range map[string]string{
			"ac\x1b[Db\x1b[Cd":          "abcd▌",
			"ac\x1b|[|Db":               "ab▌c",
			"b\x1b[Ha\x1b[Fc":           "abc▌",
			"b\x01a\x05c":               "abc▌",
			"one two\x17":               "one ▌",
			"one two\x1b\x7f":           "one ▌",
			"one two\x1bb9 ":            "one 9 ▌two",
			"one two\x1b[1;5D\x0b":      "one ▌",
			"one two\x01\x1bf!":         "one!▌ two",
			"one two\x1bb\x15":          "▌two",
			"aé大\b\x01\x1b[3~":          "▌é",
			"a\x1by\x1b[15~\x16\x1b[A":  "a▌",
			"\x1b[D\x17\x7f\x1bbup end": "up end▌",
		} {
			r := newRig(t, "")
			play(r)
			r.seen()
			r.staysPut(keys, func() { r.send(time.Second, "/"+keys) })
			r.shows("say: " + want + " ")
		}
	})
}

func TestTypingOutlastsWhatHappensAroundIt(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for name, happen := range map[string]func(*rig){
			"the clock": func(r *rig) { r.wait() },
			"results":   func(r *rig) { r.until(r.step, finished) },
			"removal":   func(r *rig) { r.do(me, lobby.Leave{}) },
			"a shrink":  func(r *rig) { r.Update(tea.WindowSizeMsg{Width: 40, Height: 10}) },
		} {
			r := newRig(t, "")
			play(r)
			r.send(0, "/good")
			happen(r)
			r.staysPut(name, func() { r.send(0, " nine") })
			r.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
			r.shows("say: good nine▌")
		}
	})
}
