package lobby

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestANameAloneIsForThoseWhoHavePlayedThereWithAKey(t *testing.T) {
	for _, kind := range []string{"private", "public"} {
		inLobby(t, func(t *testing.T, l *Lobby) {
			ann, bob, gus := keyed(t, l, "ann"), keyed(t, l, "bob"), guest(t, l, "gus")
			setUp(t, ann, "classic seats=3 hosted "+kind)
			check(t, ann.Keep("mondays"))
			invitation := ann.look().Invitation
			check(t, ann.Keep("fridays"), bob.Join(invitation), gus.Join(invitation), ann.Deal())
			playRounds(t, 1, ann, bob, gus)

			refused := func(c *client) {
				t.Helper()
				_, err := c.Reader().Standings("fridays")
				for _, err := range []error{err, c.Join("fridays"), c.Watch("fridays"), c.Unkeep("fridays"), c.Join("fridays-"), c.Join("fridays-BBBBBBBBBB")} {
					if !errors.Is(err, ErrNoSuchTable) {
						t.Errorf("at a %s table, %s got %v", kind, c.look().Name, err)
					}
				}
			}
			stranger := keyed(t, l, "zed")
			if kind == "private" {
				refused(stranger)
			}
			check(t, ann.Leave(), bob.Leave(), gus.Leave())
			refused(stranger)
			refused(gus)
			if got, want := stranger.Join("fridays"), stranger.Join("sundays"); strings.ReplaceAll(got.Error(), "fri", "sun") != want.Error() {
				t.Errorf("a stranger can tell that the table exists: %v", got)
			}

			check(t, gus.Join(invitation), bob.Join("fridays"), stranger.Watch(bob.code()))
			if err := gus.Remove("bob"); !errors.Is(err, errNoRegular) {
				t.Errorf("a guest who opened the table removed a regular: %v", err)
			}
			if got, want := bob.look().Invitation, strings.Replace(invitation, "mondays", "fridays", 1); got != want {
				t.Errorf("the invitation is %s, want %s", got, want)
			}
			if got := stranger.look().Invitation; got != bob.code() {
				t.Errorf("a watcher is given %s", got)
			}
		})
	}
}

func TestGuessingNamesIsLimited(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, zed := keyed(t, l, "ann"), keyed(t, l, "zed")
		setUp(t, ann, "private")
		check(t, ann.Keep("fridays"))
		invitation := ann.look().Invitation
		for i := range codeGuessRate.Most {
			_ = zed.Join(fmt.Sprint("fridays-", i))
		}
		if err := zed.Join(invitation); err == nil {
			t.Error("the guessing went on past the limit")
		}
		check(t, ann.Leave(), ann.Join("fridays"))
	})
}
