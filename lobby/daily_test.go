package lobby

import (
	"context"
	"errors"
	"os"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"president/engine"
	"president/engine/bot/course"
	"president/table"
)

// choice is a way to play the daily deal.
type choice func(*View) engine.Cards

func smallest(v *View) engine.Cards { return v.Table.Round.Smallest() }

// likePar copies the expert.
func likePar(l *Lobby) choice {
	return func(v *View) engine.Cards {
		var round course.Round
		l.locked(func() { day, _ := l.calendar.Day(v.Daily.Date); round = day.Rounds[v.Daily.Round-1] })
		if v.Table.Round.Give > 0 {
			return round.Par.Swaps[slices.IndexFunc(round.Par.Swaps, func(s engine.Swap) bool { return s.From == round.Seat })].Cards
		}
		return round.Par.Moves[len(v.Table.Round.Steps)].Cards
	}
}

// playDaily makes up to so many choices, and stops when the next is due or the table has closed.
func (c *client) playDaily(t *testing.T, choose choice, choices int) {
	t.Helper()
	for v := c.look(); v.Daily != nil; v = c.look() {
		switch round := v.Table.Round; {
		case round.Give == 0 && len(round.Legal) == 0:
			pass(3 * time.Second)
			continue
		case choices == 0:
			return
		case round.Give > 0:
			check(t, c.Act(table.Give{Cards: choose(v)}))
		default:
			check(t, c.Act(table.Play{Cards: choose(v), At: v.Table.Position}))
		}
		choices--
	}
}

func (c *client) finishDaily(t *testing.T, choose choice) DailyResult {
	t.Helper()
	check(t, c.Daily())
	c.playDaily(t, choose, 1000)
	results := eventsOf[DailyResult](c)
	if len(results) == 0 {
		t.Fatal("the daily deal ended without a result")
	}
	return results[len(results)-1]
}

func eventsOf[E table.Event](c *client) (found []E) {
	c.look()
	for _, event := range c.events {
		if e, ok := event.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

func TestEveryoneGetsTheSameDayAndOneGo(t *testing.T) {
	t.Parallel()
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, bo, cy, visitor := keyed(t, l, "ann"), keyed(t, l, "bo"), keyed(t, l, "cy"), guest(t, l, "di")
		best, worst := ann.finishDaily(t, likePar(l)), bo.finishDaily(t, smallest)
		if best.Places != best.Par || worst.Places.Total() <= worst.Par.Total() || cy.finishDaily(t, smallest) != worst || visitor.finishDaily(t, smallest) != worst {
			t.Fatalf("the expert's moves made %+v, and the smallest %+v", best, worst)
		}
		ranks := map[engine.Rank]bool{}
		for i, result := range eventsOf[table.Result](bo) {
			ranks[result.Record.Ranks[slices.Index(result.Record.Players, "bo")]] = true
			if !reflect.DeepEqual(result.Record.Moves, eventsOf[table.Result](cy)[i].Record.Moves) {
				t.Errorf("in round %d the same moves met other answers", i+1)
			}
		}
		if len(ranks) != 4 {
			t.Errorf("played as the ranks %v", ranks)
		}

		check(t, bo.Daily())
		if told := eventsOf[DailyResult](bo); bo.look().Table != nil || len(told) != 2 || told[1] != worst {
			t.Errorf("a second go was answered with %+v", told)
		}
		var board []string
		for _, e := range bo.Reader().Daily().Board.Entries {
			board = append(board, string(rune('0'+e.Place))+e.Name)
		}
		if !slices.Equal(board, []string{"1ann", "2bo", "2cy"}) || bo.look().Today.Leaders[0].Name != "ann" {
			t.Errorf("the board is %v", board)
		}
		profile, _ := bo.Reader().Profile("")
		if rounds, err := ann.Reader().Ledger(t.Context(), "bo", 0, 9); err != nil || len(rounds) > 0 || profile.Rounds+profile.Unrated > 0 {
			t.Errorf("it left %v in the history (%v), and the profile is %+v", rounds, err, profile)
		}

		check(t, l.Admin().Erase("ann"))
		if page := bo.Reader().Daily(); len(page.Board.Entries) != 2 || page.Board.Entries[1].Place != 1 || len(page.Month.Regulars) != 2 {
			t.Errorf("after an erasure: %+v", page)
		}
	})
}

func TestTheDaysCardsReachOnlyThoseWhoHaveFinished(t *testing.T) {
	t.Parallel()
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, bo := keyed(t, l, "ann"), keyed(t, l, "bo")
		ann.finishDaily(t, likePar(l))
		check(t, bo.Daily())
		for bo.look().Daily.Round == 1 {
			bo.playDaily(t, smallest, 1)
		}
		_, hint := bo.Hint()
		_, last := bo.Reader().LastRound(t.Context())
		_, early := bo.Reader().Compare("ann")
		_, spying := ann.Reader().Compare("bo")
		if watch := ann.Do(Watch{Table: bo.code()}); hint == nil || !errors.Is(last, ErrNoRound) || early == nil || spying == nil || watch == nil {
			t.Errorf("hint: %v; last round: %v; comparing: %v and %v; watching: %v", hint, last, early, spying, watch)
		}

		bo.finishDaily(t, smallest)
		for _, name := range []string{"", "ANN"} {
			rounds, err := bo.Reader().Compare(name)
			check(t, err)
			for _, round := range rounds {
				own, other := round.Places()
				check(t, bo.Do(TryAgain{From: round.From}))
				if seen := bo.look().Table.Round; !round.Parted || own <= other || !slices.Equal(seen.Smallest(), round.Yours.Cards) {
					t.Errorf("against %q: parted with %v for %v, and the try offers %v", name, round.Yours, round.Theirs, seen.Smallest())
				}
			}
		}
	})
}

func TestADailyDealKeepsItsPosition(t *testing.T) {
	t.Parallel()
	for who, connect := range map[string]func(*testing.T, *Lobby, string) *client{"keyed": keyed, "guest": guest} {
		dir := t.TempDir()
		synctest.Test(t, func(t *testing.T) {
			l := openIn(t, dir)
			ann := connect(t, l, "ann")
			check(t, ann.Daily())
			for how, interrupt := range map[string]func(){
				"leaving":    func() { check(t, ann.Do(Leave{})); pass(time.Hour); check(t, ann.Daily()) },
				"a drop":     func() { ann.Close(); pass(time.Hour); ann = connect(t, l, "ann") },
				"a takeover": func() { ann.arrival.Alive = dead; ann = connect(t, l, "ann") },
				"a restart":  func() { l.Close(); l = openIn(t, dir); ann = connect(t, l, "ann") },
				"a crash":    func() { dir = copyOfFolder(t, dir); l = openIn(t, dir); ann = connect(t, l, "ann") },
			} {
				ann.playDaily(t, smallest, 5)
				was := ann.look()
				interrupt()
				if now := ann.look(); now.Daily == nil || *now.Daily != *was.Daily || !reflect.DeepEqual(now.Table.Round.Steps, was.Table.Round.Steps) ||
					now.Table.Seats[0].Points != was.Table.Seats[0].Points {
					t.Fatalf("%s, after %s: at %+v, and was at %+v", who, how, now.Daily, was.Daily)
				}
			}
			if got, want := ann.finishDaily(t, smallest), keyed(t, l, "bo").finishDaily(t, smallest); got != want {
				t.Errorf("%s: made %+v, and without a break %+v", who, got, want)
			}
		})
	}
}

func TestSomeoneWhoStartsBeforeMidnightMayFinish(t *testing.T) {
	t.Parallel()
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, first := keyed(t, l, "ann"), today()
		check(t, ann.Do(FollowTables{}), ann.Daily())
		ann.playDaily(t, smallest, 3)
		check(t, ann.Do(Leave{}))
		pass(24 * time.Hour)
		late, next := ann.finishDaily(t, smallest), ann.finishDaily(t, smallest)
		if late.Date != first || next.Date != today() || next.Streak != 2 {
			t.Errorf("finished %+v, and then %+v", late, next)
		}
		for _, streak := range []int{2, 0} {
			if pass(24 * time.Hour); ann.look().Today.Result != nil || ann.look().Today.Streak != streak {
				t.Errorf("the lobby shows %+v, want a new day and a streak of %d", ann.look().Today, streak)
			}
		}
	})
}

func dead(context.Context) bool { return false }

// copyOfFolder is what a crash would leave of a data folder.
func copyOfFolder(t *testing.T, dir string) string {
	t.Helper()
	synctest.Wait()
	copied := t.TempDir()
	check(t, os.CopyFS(copied, os.DirFS(dir)))
	return copied
}

func TestAQuickPlayerTakesNoFlightFromABot(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		config := usualConfig()
		config.Rules.Flying = true
		l, err := Open(config)
		check(t, err)
		defer l.Close()
		ann, flew := keyed(t, l, "ann"), false
		check(t, ann.Daily())
		for v := ann.look(); v.Daily != nil; v = ann.look() {
			if v.Table.Round.Turn != v.Table.You && v.Table.Round.Give == 0 {
				pass(50 * time.Millisecond)
				continue
			}
			l.locked(func() {
				round, _ := ann.player.room.table.Snapshot().Round.Restore() // it is the table's own
				for _, seat := range round.Flyers() {
					if cards, _ := course.Answer(round.View(seat)); seat != v.Table.You && len(cards) > 0 {
						t.Errorf("the player may move while seat %d means to fly", seat)
					}
				}
			})
			if v.Table.Round.Give > 0 {
				check(t, ann.Act(table.Give{Cards: smallest(v)}))
			} else {
				check(t, ann.Act(table.Play{Cards: smallest(v), At: v.Table.Position}))
			}
		}
		for _, result := range eventsOf[table.Result](ann) {
			round, err := result.Record.Replay(len(result.Record.Moves))
			check(t, err)
			flew = flew || slices.ContainsFunc(round.View(engine.NoSeat).Steps, func(s engine.Step) bool { return s.Flew })
		}
		if !flew {
			t.Error("no bot ever flew")
		}
	})
}
