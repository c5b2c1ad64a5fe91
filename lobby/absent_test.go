package lobby

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"president/lobby/internal/accounts"
	"president/lobby/internal/store"
	"president/table"
)

// leaveWithASetup has a player open a private table and go.
func leaveWithASetup(t *testing.T, l *Lobby, name string) table.Setup {
	t.Helper()
	c, setup := keyed(t, l, name), l.defaults()
	setup.Private = true
	check(t, c.Do(SetUp{Setup: setup}), c.Do(Leave{}))
	c.Close()
	return setup
}

func TestAProfileThatChangesWhileItsPlayerIsAwayStaysWhole(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		l := openIn(t, dir)
		setup := leaveWithASetup(t, l, "ann")
		pass(time.Second)
		check(t, l.Admin().Rename("ann", "anna"))
		if got := keyed(t, l, "\u0430nna").look().Name; got != "\u0430nna-2" {
			t.Errorf("a look-alike is called %+q", got)
		}
		l.Close()

		l = openIn(t, dir)
		if v := keyed(t, l, "ann").look(); v.Name != "anna" || v.LastSetup != setup {
			t.Errorf("she comes back as %q, with %+v", v.Name, v.LastSetup)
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
		check(t, err, phone.Do(Link{Code: code}))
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
			l.withAccount(id, func(a *accounts.Account) {
				l.accounts.AddAccuracy(a, accounts.RoundAccuracy{Round: store.RoundID(round + 1), Choices: 1, Percent: percent})
			})
		}
		pass(time.Second)
		seen, err := l.Reader(Arrival{}).Profile("ann")
		if check(t, err); !slices.Equal(seen.Accuracy, []int{0, 100}) {
			t.Errorf("her trend is %v", seen.Accuracy)
		}
	})
}
