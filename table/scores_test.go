package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// sitDown is a scenario with these commands run.
func sitDown(t *testing.T, commands ...string) *scenario {
	s := &scenario{t: t}
	for _, command := range commands {
		s.run(strings.Fields(command))
	}
	return s
}

func TestAGuestWhoGoesOutAndComesBackKeepsThatPlace_8_15(t *testing.T) {
	s := sitDown(t, "open classic seats=3", "join gus bob cy", "deal gus")
	for !s.table.isOut(s.table.seatOf("gus")) {
		i := slices.IndexFunc(s.table.players(), func(p *person) bool { return s.mustAct(p.ID) })
		if i < 0 {
			s.mustStep()
			continue
		}
		id := s.table.players()[i].ID
		s.check(s.move(id, id != "gus"))
	}
	s.run([]string{"leave", "gus"})
	s.run([]string{"join", "gus'"})
	s.finish("")
	if best := s.table.Standings()[0]; best.Name != "gus" || best.Points != 2 || best.Firsts != 1 {
		t.Errorf("first in the standings is %+v", best)
	}
}

func TestFullStandingsDropOnlyThoseWhoHaveGone_8_15(t *testing.T) {
	s := sitDown(t, "open classic seats=3", "join ann bob cy dee")
	for i := range 2 * maxScores {
		s.run([]string{"join", fmt.Sprint("visitor", i)})
		s.run([]string{"leave", fmt.Sprint("visitor", i)})
	}
	if s.table.findScore("dee") == nil || len(s.table.scores) != maxScores {
		t.Errorf("dee, who is queued, has the row %v among %d", s.table.findScore("dee"), len(s.table.scores))
	}
}

func TestARenameReachesAPause(t *testing.T) {
	for _, then := range []string{"ready ann", "leave ann"} {
		s := sitDown(t, "open classic seats=3", "join ann bob", "deal ann", "pause ann", then)
		s.check(s.do(Rename{"bob", "rob"}))
		s.check(s.do(Rename{"ann", "anna"}))
		if by := s.table.View("bob").PausedBy; by != "anna" {
			t.Errorf("after %q it is paused by %q", then, by)
		}
	}
}
