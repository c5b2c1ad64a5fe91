package lines

import (
	"testing"
	"testing/synctest"
	"time"

	"president/table"
)

func TestAgainPlaysOnAndKeepsTheSeat(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sit(t, "classic seats=3", time.Minute)
		wantMatch(t, s.enter("again"), `^Error: you have no finished round`)
		for s.await(hasChoice); s.view.Table.Rounds < 2; s.await(hasChoice) {
			s.enter(s.smallest())
		}
		home := s.view.Table
		wantMatch(t, s.enter("again 999"), `^Error: your last round has moves 1 to \d+`)
		wantMatch(t, s.enter("again soon"), `^Error: usage: again`)
		wantMatch(t, s.enter("AGAIN 5"), `^Try it again, against bots`)
		if steps := s.view.Table.Round.Steps; len(steps) != 4 || !hasChoice(s.view.Table) {
			t.Fatalf("move 5 is not the player's, after %v", steps)
		}
		over := func(v *table.View) bool { return !v.Outcome().IsZero() }
		for !over(s.view.Table) {
			s.enter(s.smallest())
			s.await(func(v *table.View) bool { return hasChoice(v) || over(v) })
		}
		wantMatch(t, s.enter("table"), `(Better|Worse|The same): \w+ now, \w+ came \w+. Type again`)
		if s.enter("again"); len(s.view.Table.Round.Steps) != 4 {
			t.Errorf("the second try is at %v", s.view.Table.Round.Steps)
		}
		s.enter("leave")
		wantMatch(t, s.enter("leave"), `^Error: the try is over`)
		if v := s.view.Table; v.Code != home.Code || v.Position != home.Position || v.You != home.You {
			t.Errorf("left %+v, and came back to %+v", home, v)
		}
	})
}
