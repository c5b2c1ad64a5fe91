package lines

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"president/lobby"
	"president/table"
)

// passesBySelf has a player make every move but a forced pass, and reports whether the
// table makes the first of those.
func passesBySelf(t *testing.T, player *lobby.Session) bool {
	t.Helper()
	for range 1000 {
		time.Sleep(time.Second) // the bubble's clock
		synctest.Wait()
		must(t, player.Do(lobby.FollowTables{})) // for a view, even if nothing has changed
		switch v := player.Next().View.Table; {
		case v.Round.Give > 0:
			must(t, player.Act(table.Give{Cards: v.Round.Smallest()}))
		case v.AwaitsReady:
			must(t, player.Act(table.Ready{}))
		case v.Round.Turn != v.You:
		case v.Round.Legal[0].IsPass():
			return v.Passing
		default:
			must(t, player.Act(table.Play{Cards: v.Round.Smallest(), At: v.Position}))
		}
	}
	t.Fatal("no pass was ever forced")
	return false
}

func TestAPersonsAutoPassIsKeptAndAProgramStartsWithout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		games := newLobby(t, "proletario", table.Timing{Pace: 2, SeatHold: time.Hour})
		for i, visit := range []struct {
			play  mode
			input string
			want  bool
		}{
			{Text, "new\ndeal\n", false},
			{Text, "AutoPass ON\n", true},
			{JSON, "", false},
			{JSON, "autopass on\n", true},
			{JSON, "autopass off\n", false},
			{Text, "", true},
			{Text, "autopass off\n", false},
		} {
			ann := connect(t, games, "ann")
			if said := feed(t, visit.play, ann, visit.input); passesBySelf(t, ann) != visit.want {
				t.Errorf("visit %d: auto-pass is not %t after:\n%s", i, visit.want, said)
			}
		}
	})
}

func TestTheShortCutsSayWhyTheyAreRefused(t *testing.T) {
	ann := connect(t, newLobby(t, "proletario", table.Timing{Pace: 100}), "ann")
	said := feed(t, Text, ann, "autopass maybe\nyield always\nnew\ndeal\nyield\nskip\n")
	for _, want := range []string{"autopass on|off", "yield [off]", "until somebody leads", "until you are out of cards"} {
		if !strings.Contains(said, want) {
			t.Errorf("no %q in:\n%s", want, said)
		}
	}
}

func TestYieldPromisesNothingForATrickThatItEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sit(t, "proletario", time.Minute)
		for ended, open := false, false; !ended || !open; {
			s.await(hasChoice)
			if !s.view.Table.Round.Trick.Open() {
				s.enter(s.smallest())
				continue
			}
			said := s.enter("yield")
			over := strings.Contains(said, "takes the trick")
			if over == strings.Contains(said, "for the rest of this trick") {
				t.Fatalf("yield was answered:\n%s", said)
			}
			ended, open = ended || over, open || !over
		}
	})
}
