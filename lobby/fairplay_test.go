package lobby

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"president/engine/message"
	"president/table"
)

func (c *client) ledger(t *testing.T, name string) []PastRound {
	t.Helper()
	rows, err := c.Reader().Ledger(t.Context(), name, 0, 100)
	check(t, err)
	return rows
}

func TestGoingMissingCostsAtMostOneRound(t *testing.T) {
	for name, vanish := range map[string]func(*client){"dropped": (*client).Close, "idle": func(*client) {}} {
		for _, after := range []time.Duration{0, 20 * time.Second, 40 * time.Second, time.Minute} {
			inLobby(t, func(t *testing.T, l *Lobby) {
				ann, bob := keyed(t, l, "ann"), keyed(t, l, "bob")
				check(t, ann.Do(QuickPlay{}), bob.Do(QuickPlay{}), ann.Act(table.Deal{}))
				for start := time.Now(); time.Since(start) < after; pass(time.Second) {
					check(t, ann.act(), bob.act())
				}
				before := len(ann.results())
				vanish(bob)
				playRounds(t, before+4, ann)
				profile, err := ann.Reader().Profile("bob")
				if check(t, err); profile.Rounds+profile.Forfeits != len(ann.ledger(t, "bob")) || len(ann.ledger(t, "bob")) > before+2 ||
					len(slices.DeleteFunc(ann.ledger(t, "bob"), func(r PastRound) bool { return r.Cause == table.ByPlace })) > 1 {
					t.Errorf("%s after %v: %+v", name, after, profile)
				}

				check(t, l.Admin().Erase("bob"))
				if slices.Contains(ann.history(t, "")[0].Record.Players, "bob") {
					t.Error("a round that was not bob's keeps his name")
				}
			})
		}
	}
}

func TestWhoNeverReturnsFromARestartLosesNothing(t *testing.T) {
	for _, friendReturns := range []bool{true, false} {
		synctest.Test(t, func(t *testing.T) {
			dir := t.TempDir()
			l := openIn(t, dir)
			ann, bob, cy := keyed(t, l, "ann"), keyed(t, l, "bob"), keyed(t, l, "cy")
			check(t, ann.Do(QuickPlay{}), bob.Do(QuickPlay{}), cy.Do(QuickPlay{}), ann.Act(table.Deal{}))
			for range 15 {
				check(t, ann.act(), bob.act(), cy.act())
				pass(time.Second)
			}
			cy.Close() // away already as the server stops
			l.Close()

			l = openIn(t, dir)
			if friendReturns {
				ann = keyed(t, l, "ann")
				playRounds(t, 3, ann)
				check(t, ann.Do(Leave{}))
			}
			pass(time.Hour)
			for _, name := range []string{"bob", "cy"} {
				c := keyed(t, l, name)
				if p := c.profile(t); p.Rating != 1000 || p.Rounds+p.Forfeits+len(c.ledger(t, "")) != 0 {
					t.Errorf("got %+v", p)
				}
			}
		})
	}
}

func TestAForfeitHasOneRowFromTheStart(t *testing.T) {
	onFaultyDisk(t, func(t *testing.T, l *Lobby, disk *faultyDisk) {
		ann, bob := keyed(t, l, "ann"), keyed(t, l, "bob")
		check(t, ann.Do(QuickPlay{}), bob.Do(QuickPlay{}), ann.Act(table.Deal{}), bob.Do(Leave{}))
		requireRow := func(unfinished bool) {
			t.Helper()
			rows := bob.ledger(t, "")
			if len(rows) != 1 || rows[0].Cause != table.Forfeited || rows[0].Change != bob.profile(t).Rating-1000 || rows[0].Change >= 0 ||
				rows[0].Unfinished != unfinished || (rows[0].Record.Hands == nil) != unfinished || (len(bob.history(t, "")) == 0) != unfinished {
				t.Fatalf("got %+v", rows)
			}
		}
		requireRow(true)
		pass(time.Second) // saved
		requireRow(true)
		disk.full.Store(true)
		playRounds(t, 1, ann)
		requireRow(false)
		disk.full.Store(false)
		pass(3 * time.Second)
		requireRow(false)
	})
}

func TestAHintIsAnnouncedOnceAndOnlyWhereItIsRated(t *testing.T) {
	for words, want := range map[string][]string{
		"rated":   {"news.hinted who=ann", "notice.hint-costs"},
		"unrated": nil,
	} {
		inLobby(t, func(t *testing.T, l *Lobby) {
			ann := keyed(t, l, "ann")
			setUp(t, ann, words)
			check(t, ann.Act(table.Deal{}))
			for len(ann.look().Table.Round.Legal) == 0 {
				pass(time.Second)
			}
			if ann.look().Table.HintCosts != (want != nil) {
				t.Error("the cost is not shown first")
			}
			ann.events = nil
			for range 2 {
				_, err := ann.Hint()
				check(t, err)
			}
			if v := ann.look().Table; !slices.Equal(ann.told(), want) || v.Seats[v.You].Hinted != (want != nil) || v.HintCosts {
				t.Errorf("%s: heard %v, and sees %+v", words, ann.events, v.Seats[v.You])
			}
		})
	}
}

func TestWhoIsNotOnTheLeaderboardAndWhoseRoundsWerePrivate(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		key := "SHA256:" + strings.Repeat("a", 43)
		ann, bob, cy := arrive(t, l, Arrival{User: "ann", Key: key, Addr: home}), keyed(t, l, "bob"), keyed(t, l, "cy")
		setUp(t, ann, "private")
		check(t, bob.Do(Join{Table: ann.code()}), cy.Do(Join{Table: ann.code()}), ann.Act(table.Deal{}), cy.Do(Leave{}))
		playRounds(t, 1, ann, bob)
		if v := bob.look().Table; v.Seats[v.You].Rating != bob.profile(t).Rating {
			t.Errorf("bob's seat is %+v", v.Seats[v.You])
		}
		for reader, want := range map[*client]int{keyed(t, l, "stranger"): 1, bob: 0, cy: 0} {
			if got, err := reader.Reader().PrivateRounds(t.Context(), "ann"); err != nil || got != want {
				t.Errorf("%s: got %d, %v", reader.look().Name, got, err)
			}
		}
		_, err := l.Admin().Ban("ann")
		if top := bob.Reader().Top(9); err != nil || len(top) != 1 || top[0].Name != "bob" {
			t.Errorf("got %+v, %v", top, err)
		}
	})
}

func TestANewcomerWhoGoesOutAndGoesHomeIsRated(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		clients := []*client{keyed(t, l, "ann"), keyed(t, l, "bob"), keyed(t, l, "cy"), keyed(t, l, "dee")}
		for _, c := range clients {
			check(t, c.Do(QuickPlay{}))
		}
		first := -1
		for ; first < 0; pass(time.Second) {
			for i, c := range clients {
				if check(t, c.act()); first < 0 && c.look().Table.Phase == table.Playing && len(c.look().Table.Round.Hand) == 0 {
					first = i
				}
			}
		}
		winner, name := clients[first], clients[first].look().Name
		check(t, winner.Do(Leave{}))
		winner.Close()
		playRounds(t, 1, slices.Delete(clients, first, first+1)...)
		if p := keyed(t, l, name).profile(t); p.Rounds != 1 || p.Rating <= 1000 {
			t.Errorf("got %+v", p)
		}
	})
}

func TestWhoForfeitsIsToldWhatItCost(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann := keyed(t, l, "ann")
		check(t, ann.Do(QuickPlay{}), ann.Act(table.Deal{}), ann.Do(Leave{}))
		if want := message.New("notice.forfeited").Int("before", 1000).Int("after", ann.profile(t).Rating); !ann.heard(notice(want)) {
			t.Errorf("ann heard %v", ann.events)
		}
	})
}
