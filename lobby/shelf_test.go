package lobby

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"president/lobby/internal/accounts"
	"president/lobby/internal/store"
	"president/table"
)

func isShelved(l *Lobby, name string) (shelved bool) {
	l.locked(func() { shelved = l.accounts.Named(name).Shelved() })
	return shelved
}

// leaveWithASetup has a player open a private table and go.
func leaveWithASetup(t *testing.T, l *Lobby, name string) table.Setup {
	t.Helper()
	c, setup := keyed(t, l, name), l.defaults()
	setup.Private = true
	check(t, c.Open(setup), c.Leave())
	c.Close()
	return setup
}

func TestDetailsAreLetGoAndComeBackWhole(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		l := openIn(t, dir)
		setup := leaveWithASetup(t, l, "ann")
		pass(time.Second)
		if !isShelved(l, "ann") {
			t.Fatal("the details of one who has gone are kept")
		}
		check(t, l.Admin().Rename("ann", "anna")) // saves her without them
		if got := keyed(t, l, "\u0430nna").look().Name; got != "\u0430nna-2" {
			t.Errorf("a look-alike is called %+q", got)
		}
		l.Close()

		l = openIn(t, dir)
		if !isShelved(l, "anna") {
			t.Fatal("a restart keeps everyone's details")
		}
		if v := keyed(t, l, "ann").look(); v.Name != "anna" || v.LastSetup != setup {
			t.Errorf("she comes back as %q, with %+v", v.Name, v.LastSetup)
		}
		if pass(time.Second); isShelved(l, "anna") {
			t.Error("the details of one who is here have gone")
		}
	})
}

func TestUnsavedDetailsAreKept(t *testing.T) {
	onFaultyDisk(t, func(t *testing.T, l *Lobby, disk *faultyDisk) {
		disk.slow.Store(int64(time.Second))
		disk.full.Store(true)
		setup := leaveWithASetup(t, l, "ann")
		for range 20 { // before, during and after a save that fails
			keyed(t, l, "bob").Close()
			if pass(200 * time.Millisecond); isShelved(l, "ann") {
				t.Fatal("they are gone before they are saved")
			}
		}
		disk.full.Store(false)
		if pass(time.Minute); !isShelved(l, "ann") || keyed(t, l, "ann").look().LastSetup != setup {
			t.Error("they are not shelved once saved, or do not come back")
		}
	})
}

func TestALinkCodeOutlastsItsConnection(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		setup := leaveWithASetup(t, l, "ann")
		laptop := keyed(t, l, "ann")
		code, err := laptop.LinkCode()
		laptop.Close()
		pass(time.Minute)
		phone := keyed(t, l, "mobile")
		check(t, err, phone.Link(code))
		if v := phone.look(); v.Name != "ann" || v.LastSetup != setup {
			t.Errorf("the phone is %q, with %+v", v.Name, v.LastSetup)
		}
	})
}

func TestATrendGrowsAndIsSeenWhileItsPlayerIsAway(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		leaveWithASetup(t, l, "ann")
		var id store.PlayerID
		l.locked(func() { id = l.accounts.Named("ann").ID })
		for round, percent := range []int{0, 100} {
			pass(time.Second)
			check(t, l.trends.withAccount(id, func(a *accounts.Account) {
				l.accounts.AddAccuracy(a, accounts.RoundAccuracy{Round: store.RoundID(round + 1), Choices: 1, Percent: percent})
			}))
		}
		pass(time.Second)
		seen, err := l.Reader(Arrival{}).Profile("ann")
		if check(t, err); !isShelved(l, "ann") || !slices.Equal(seen.Accuracy, []int{0, 100}) {
			t.Errorf("shelved: %t; her trend is %v", isShelved(l, "ann"), seen.Accuracy)
		}
	})
}

func TestAnUnreadableProfileIsRefusedAndNotReplaced(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		leaveWithASetup(t, l, "ann")
		pass(time.Second)
		var key store.Key
		l.locked(func() { key = l.accounts.Named("ann").Key() })
		check(t, l.store.Save(t.Context(), store.Batch{Documents: map[store.Key][]byte{key: []byte(`{"mu":"x"}`)}}))
		if _, err := l.Connect(t.Context(), Arrival{User: "ann", Key: "key-of-ann", Addr: home}); !errors.Is(err, errUnreadableProfile) {
			t.Errorf("got %v", err)
		}
	})
}
