package lines

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"president/lobby"
	"president/server/internal/frontend"
	"president/server/internal/narrate"
	"president/table"
)

// sitThrough is all that a mode says to someone who types some lines and then only waits.
func sitThrough(t *testing.T, play mode, input string, wait time.Duration) (said string) {
	synctest.Test(t, func(t *testing.T) {
		ann := connect(t, newLobby(t, "proletario", table.Timing{EvenAlone: true, Turn: 15 * time.Second, SeatHold: time.Hour, Pace: 1}), "ann")
		silence, hangUp := io.Pipe()
		time.AfterFunc(wait, func() { _ = hangUp.Close() })
		var out strings.Builder
		must(t, play(t.Context(), frontend.NewSession(ann), Stream{In: io.MultiReader(strings.NewReader(input), silence), Out: &out}))
		said = out.String()
	})
	return said
}

func TestTextIsCoachedOnceAndWarnedOnceATurn(t *testing.T) {
	said := sitThrough(t, Text, "new\ndeal\n", 50*time.Second)
	tips := slices.DeleteFunc(slices.Sorted(strings.Lines(said)), func(l string) bool { return !strings.HasPrefix(l, "Coach: ") })
	if n := len(tips); n < 2 || len(slices.Compact(tips)) != n {
		t.Errorf("want several tips, and none twice:\n%s", said)
	}
	if strings.Count(said, "\n5 seconds left.\a\n") != 2 {
		t.Errorf("want a warning for each of the two turns before a bot steps in:\n%s", said)
	}
}

func TestNoCoachWhenOffOrForAProgram(t *testing.T) {
	for _, said := range []string{
		sitThrough(t, Text, "COACH  Off\r\nnew\ndeal\n", 50*time.Second),
		sitThrough(t, JSON, "new\ndeal\n", 50*time.Second),
	} {
		if strings.Contains(said, "Coach: ") || !strings.Contains(said, "ran out of time") {
			t.Errorf("want play without tips:\n%s", said)
		}
	}
}

func TestTheCoachCommand(t *testing.T) {
	converse(t, connect(t, newLobby(t, "proletario", slow), "ann"), false, []exchange{
		{"coach", `first rounds`},
		{"coach loud", `^Error: coach takes on, off or auto`},
		{"coach off", `^The coach is off.\n$`},
		{"coach", `^The coach is off.\n$`},
	})
}

func TestALongAnswerStopsTheClockUntilTheNextLine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sit(t, "proletario", 15*time.Second)
		s.await(hasChoice)
		<-time.After(4 * time.Second)
		wantMatch(t, s.enter("rules"), `\nThe clock is stopped until you press Enter.\n$`)
		s.enter("help")
		<-time.After(time.Hour)
		wantMatch(t, s.enter(""), `^The clock runs again.\nYour .* 11 seconds.\n$`)
	})
}

func TestALongAnswerStopsNothingInCompany(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		games := newLobby(t, "proletario", slow)
		g := &game{player: frontend.NewSession(connect(t, games, "ann"))}
		n := &narrator{printer: narrate.English, out: &g.said}
		g.voice, g.dialect = n, textDialect(n)
		ann, bob := sitter{g, t}, connect(t, games, "bob")
		ann.enter("queue")
		wantMatch(t, ann.enter("help"), `clock is stopped`)
		must(t, bob.Do(lobby.QuickPlay{}))
		wantMatch(t, ann.heard(), `The clock runs again`)
		ann.enter("help")
		must(t, bob.Do(lobby.Leave{}))
		if said := ann.heard(); ann.view.Table.Stopped {
			t.Errorf("stopped:\n%s", said)
		}
	})
}
