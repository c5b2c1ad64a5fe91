package lobby

import (
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func keyNumber(n int) Arrival {
	return Arrival{Key: fmt.Sprintf("SHA256:%043d", n), Addr: netip.MustParseAddr("192.0.2.1")}
}

func invite(t *testing.T, l *Lobby) string {
	t.Helper()
	code, _, err := l.Admin().Invite("")
	check(t, err)
	return code
}

func TestAdmissionsSurviveARestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		l := openIn(t, dir)
		used, open := invite(t, l), invite(t, l)
		check(t, l.Redeem(used, keyNumber(1)), l.Admin().Allow(keyNumber(2).Key, ""), l.Admin().Allow(keyNumber(3).Key, "gone"))
		_, err := l.Admin().Disallow("gone")
		check(t, err)
		l.Close()

		l = openIn(t, dir)
		defer l.Close()
		if l.Redeem(used, keyNumber(4)) == nil {
			t.Error("a code worked twice")
		}
		check(t, l.Redeem(strings.ReplaceAll(open, "-", " "), keyNumber(5)))
		for n, want := range []bool{false, true, true, false, false, true} {
			if got := l.Admits(keyNumber(n).Key); got != want {
				t.Errorf("key %d has a pass: %t, want %t", n, got, want)
			}
		}
	})
}

func TestAnInvitationLastsAWeek(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		early, late := invite(t, l), invite(t, l)
		pass(7*24*time.Hour - time.Second)
		check(t, l.Redeem(early, keyNumber(1)))
		pass(time.Second)
		if l.Redeem(late, keyNumber(2)) == nil || l.Inviting() || !l.Admits(keyNumber(1).Key) {
			t.Errorf("after a week the admissions are %v, want only the first key's", l.Admin().Admissions())
		}
	})
}

func TestACodeIsUsedOnceInARace(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		code := invite(t, l)
		var racers sync.WaitGroup
		for n := range 20 {
			racers.Go(func() { _ = l.Redeem(code, keyNumber(n)) }) // the admissions tell who won
		}
		racers.Wait()
		if got := l.Admin().Admissions(); len(got) != 1 || got[0].Key == "" {
			t.Errorf("the admissions are %v, want one key's", got)
		}
	})
}

func TestABannedAddressLeavesACodeUnused(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		code := invite(t, l)
		_, err := l.Admin().Ban("192.0.2.0/24")
		check(t, err)
		if err := l.Redeem(code, keyNumber(1)); !errors.Is(err, ErrBanned) || !l.Inviting() {
			t.Errorf("got %v, and the admissions are %v", err, l.Admin().Admissions())
		}
	})
}

func TestOpenInvitationsAreLimited(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		for range 100 {
			invite(t, l)
		}
		if _, _, err := l.Admin().Invite(""); err == nil {
			t.Error("invitation 101 was made")
		}
	})
}

func TestNoInvitationIsMadeWhileSavingFails(t *testing.T) {
	onFaultyDisk(t, func(t *testing.T, l *Lobby, disk *faultyDisk) {
		disk.full.Store(true)
		if code, _, err := l.Admin().Invite(""); err == nil || code != "" || l.Inviting() {
			t.Errorf("got %q and %v, and the admissions are %v", code, err, l.Admin().Admissions())
		}
	})
}
