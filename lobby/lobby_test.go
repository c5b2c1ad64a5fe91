package lobby

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"president/engine"
	"president/engine/message"
	"president/table"
)

// act makes the smallest move or gift, if the table waits for one.
func (c *client) act() error {
	switch v := c.look().Table; {
	case v == nil:
	case v.Round.Give > 0:
		return c.Act(table.Give{Cards: v.Round.Smallest()})
	case v.Round.Turn == v.You && len(v.Round.Legal) > 0:
		return c.Act(table.Play{Cards: v.Round.Smallest(), At: v.Position})
	}
	return nil
}

func (c *client) results() (results []table.Result) {
	c.look()
	for _, event := range c.events {
		if result, ok := event.(table.Result); ok {
			results = append(results, result)
		}
	}
	return results
}

// playRounds has clients play until the first of them has seen n results.
func playRounds(t *testing.T, n int, clients ...*client) {
	t.Helper()
	for start := time.Now(); len(clients[0].results()) < n; pass(time.Second) {
		if time.Since(start) > time.Duration(n)*time.Hour {
			t.Fatalf("stalled at %+v", clients[0].look().Table)
		}
		for _, c := range clients {
			check(t, c.act())
		}
	}
}

func TestRoundFollowsRoundWithRealBots(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann := keyed(t, l, "ann")
		check(t, ann.Do(QuickPlay{}))
		playRounds(t, 3, ann)
		if last := ann.results()[2]; last.Round != 3 || len(last.Record.Swaps) != 4 {
			t.Errorf("the third result is %+v", last)
		}
	})
}

func TestRefusals(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, wes := keyed(t, l, "ann"), keyed(t, l, "wes")
		check(t, ann.Do(QuickPlay{}))
		for i, tc := range []struct{ got, want error }{
			{ann.Do(QuickPlay{}), ErrSeated},
			{ann.Do(Watch{Table: ann.code()}), ErrSeated},
			{wes.Act(table.Deal{}), ErrNoTable},
			{wes.Do(Join{Table: "AAAA"}), ErrNoSuchTable},
			{wes.Do(Watch{Table: " " + strings.ToLower(ann.code()) + "\r"}), nil},
			{wes.Act(table.Deal{}), table.ErrNotSeated},
			{wes.Do(Join{Table: ann.code()}), nil},
			{wes.Do(Leave{}), nil},
			{wes.Do(Leave{}), ErrNoTable},
		} {
			if !errors.Is(tc.got, tc.want) {
				t.Errorf("%d: got %v, want %v", i, tc.got, tc.want)
			}
		}
	})
}

func TestChatIsHeldToItsPace(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann := keyed(t, l, "ann")
		check(t, ann.Do(QuickPlay{}))
		for range chatRate.Most {
			check(t, ann.Do(Say{Text: "hi"}))
		}
		if err := keyed(t, l, "ann").Do(Say{Text: "hi"}); !errors.Is(err, errChatTooFast) {
			t.Errorf("a sixth line, on a new connection: %v", err)
		}
		pass(chatRate.Window)
		check(t, keyed(t, l, "ann").Do(Say{Text: "hi"}))
	})
}

func TestOnlyWhoLeavesResultsUnreadIsDropped(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, stuck, restless := keyed(t, l, "ann"), keyed(t, l, "stuck"), keyed(t, l, "restless")
		check(t, ann.Do(SetUp{Setup: l.defaults()}), stuck.Do(Watch{Table: ann.code()}))
		for range maxEvents {
			check(t, restless.Do(Join{Table: ann.code()}), restless.Do(Leave{}))
		}
		for range maxEvents {
			l.locked(func() { stuck.post(table.Result{}) })
		}
		check(t, ann.Do(Say{Text: "hi"}), restless.Do(Join{Table: ann.code()}), stuck.Err())
		l.locked(func() { stuck.post(table.Result{}) })
		if check(t, ann.Err()); !errors.Is(stuck.Err(), errTooSlow) {
			t.Errorf("the stuck session ended with %v", stuck.Err())
		}
	})
}

func TestAFloodOfChatDropsChatAndNoConnection(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		const watchers = 300
		ann := keyed(t, l, "ann")
		check(t, ann.Do(SetUp{Setup: l.defaults()}))
		code := ann.code()
		_, err := l.Admin().Announce("supper")
		check(t, err)
		for i := range watchers {
			w := keyed(t, l, fmt.Sprint("w", i))
			check(t, w.Do(Watch{Table: code}), w.Do(Say{Text: fmt.Sprint(i)}))
		}
		check(t, ann.Err())
		events := ann.Next().Events
		if !reflect.DeepEqual(events[:2], []table.Event{notice(message.New("notice.chat-skipped").Count(45)), announcement("supper")}) ||
			events[len(events)-1] != (table.Chat{From: "w299", Text: "299"}) {
			t.Errorf("ann heard %v ... %v", events[:2], events[len(events)-1])
		}
	})
}

func TestAPanicClosesOneTable(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, bob := keyed(t, l, "ann"), keyed(t, l, "bob")
		check(t, ann.Do(SetUp{Setup: l.defaults()}), bob.Do(SetUp{Setup: l.defaults()}))
		if err := ann.Act(nil); !errors.Is(err, errBroken) || ann.look().Table != nil {
			t.Errorf("got %v, at table %v", err, ann.look().Table)
		}
		check(t, bob.Act(table.Deal{}), ann.Do(Join{Table: bob.code()}))
	})
}

func TestTheListIsLiveAndPublic(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		var readers []*client
		for i := range 3 * refreshBatch {
			readers = append(readers, keyed(t, l, fmt.Sprint("reader", i)))
			check(t, readers[i].Do(FollowTables{}))
			readers[i].look()
		}
		ann, bob := keyed(t, l, "ann"), keyed(t, l, "bob")
		check(t, ann.Do(SetUp{Setup: l.defaults()}), bob.Do(SetUp{Setup: table.Setup{Rules: engine.DefaultRules(), Private: true}}))

		for batch := 1; batch <= 3; batch++ {
			pass(refreshEvery)
			told := 0
			for _, r := range readers {
				if list := r.look().Tables; len(list) == 1 && slices.Equal(list[0].Humans, []string{"ann"}) {
					told++
				}
			}
			if told != batch*refreshBatch {
				t.Errorf("after %d batches, %d readers see ann's table alone", batch, told)
			}
		}
	})
}

func TestEverythingIsForgottenOnceEveryoneHasGone(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		rng := rand.New(rand.NewPCG(1, 2))
		clients := make([]*client, 30)
		for range 3000 {
			i := rng.IntN(len(clients))
			// Refusals, such as quick play from a seat, are part of the mix.
			switch c, die := clients[i], rng.IntN(10); {
			case c == nil:
				clients[i] = arrive(t, l, Arrival{User: fmt.Sprint("p", i), Key: []string{"", "key"}[i%2], Addr: home})
			case die == 0:
				c.Close()
				clients[i] = nil
			case die == 1:
				_ = c.Do(Leave{})
			case c.look().Table == nil:
				check(t, c.Do(QuickPlay{}))
			default:
				check(t, c.act())
			}
			pass(time.Duration(rng.IntN(1000)) * time.Millisecond)
			checkPlaces(t, l)
		}
		for _, c := range clients {
			if c != nil {
				c.Close()
			}
		}
		if pass(l.config.Timing.SeatHold); len(l.players)+len(l.rooms) != 0 {
			t.Errorf("%d players and %d tables are left", len(l.players), len(l.rooms))
		}
	})
}

// checkPlaces requires that each player is at the table that the lobby says, and no other.
func checkPlaces(t *testing.T, l *Lobby) {
	t.Helper()
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, p := range l.players {
		for _, r := range l.rooms {
			if (r.table.Whereabouts(p.TableID()) != table.Gone) != (p.room == r) {
				t.Fatalf("the lobby and table %d disagree about %s", r.number, p.Name)
			}
		}
	}
}

func TestCloseTellsEveryone(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann := keyed(t, l, "ann")
		check(t, ann.Do(QuickPlay{}), ann.Act(table.Deal{}))
		l.Close()
		<-ann.Done()
		_, err := l.Connect(t.Context(), Arrival{User: "late", Key: "key"})
		if !errors.Is(ann.Err(), ErrShutdown) || !errors.Is(err, ErrShutdown) {
			t.Errorf("ann got %v, and a latecomer %v", ann.Err(), err)
		}
	})
}

func TestHints(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann := keyed(t, l, "ann")
		check(t, ann.Do(QuickPlay{}))
		if _, err := ann.Hint(); fmt.Sprint(err) != "refusal.nothing-to-decide" {
			t.Errorf("before the deal: %v", err)
		}
		for len(ann.look().Table.Round.Legal) == 0 {
			pass(time.Second)
		}
		advice, err := ann.Hint()
		check(t, err, ann.Act(table.Play{Cards: advice.Cards, At: table.AnyPosition}))
	})
}
