package lines

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"president/lobby"
	"president/table"
)

func TestTheDailyDealInText(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s, other := inPseudo(t)
		must(t, s.player.Do(lobby.UseChoices{}))
		heard := s.enterAll("compare", "today", "DAILY", "hint")
		due := func(v *table.View) bool { return v.AwaitsReady || hasChoice(v) }
		names := s.names()
		for s.view.Table != nil {
			if s.await(due); s.view.Table.AwaitsReady {
				heard += s.enter("")
			} else {
				heard += s.enter(s.smallest())
			}
			time.Sleep(time.Millisecond) // the bubble's clock
			heard += s.enter("repeat")
		}
		if points := s.dialect.printer.Text(points(2)); strings.Contains(heard, points) {
			t.Errorf("%q is told, though the score is the places", points)
		}
		heard += s.enterAll("daily", "today", "compare", "compare боря", "again round 5")
		wantNoEnglish(t, heard, names...)
		if s.enter("Again Round 2"); s.view.Table.Retry() == nil {
			t.Error("a round cannot be tried again")
		}
		converse(t, other.Session, true, []exchange{
			{"", `"phase":"lobby","daily":null`},
			{"daily", `"daily":{"date":"(1999-12-31|2000-01-01)","round":1,"rounds":4}.*"ms_left":null`},
		})
		converse(t, s.player.Session, true, []exchange{
			{"daily", `{"type":"daily","date":"[-\d]+","places":\[\d,\d,\d,\d\],"par":\[\d,\d,\d,\d\],"streak":1,"share":"President daily [-\d]+: \d+, \d over par"}`},
		})
	})
}
