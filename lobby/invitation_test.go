package lobby

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"president/table"
)

func TestANameAloneIsForThoseWhoHavePlayedThereWithAKey(t *testing.T) {
	for _, kind := range []string{"private", "public"} {
		inLobby(t, func(t *testing.T, l *Lobby) {
			ann, bob, gus := keyed(t, l, "ann"), keyed(t, l, "bob"), guest(t, l, "gus")
			setUp(t, ann, "classic seats=3 hosted "+kind)
			check(t, ann.Do(Keep{Name: "mondays"}))
			invitation := ann.look().Invitation
			check(t, ann.Do(Keep{Name: "fridays"}), bob.Do(Join{Table: invitation}), gus.Do(Join{Table: invitation}), ann.Act(table.Deal{}))
			playRounds(t, 1, ann, bob, gus)

			refused := func(c *client) {
				t.Helper()
				_, err := c.Reader().Standings("fridays")
				for _, err := range []error{err, c.Do(Join{Table: "fridays"}), c.Do(Watch{Table: "fridays"}), c.Do(Unkeep{Name: "fridays"}), c.Do(Join{Table: "fridays-"}), c.Do(Join{Table: "fridays-BBBBBBBBBB"})} {
					if !errors.Is(err, ErrNoSuchTable) {
						t.Errorf("at a %s table, %s got %v", kind, c.look().Name, err)
					}
				}
			}
			stranger := keyed(t, l, "zed")
			if kind == "private" {
				refused(stranger)
			}
			check(t, ann.Do(Leave{}), bob.Do(Leave{}), gus.Do(Leave{}))
			refused(stranger)
			refused(gus)
			if got, want := stranger.Do(Join{Table: "fridays"}), stranger.Do(Join{Table: "sundays"}); strings.ReplaceAll(got.Error(), "fri", "sun") != want.Error() {
				t.Errorf("a stranger can tell that the table exists: %v", got)
			}

			check(t, gus.Do(Join{Table: invitation}), bob.Do(Join{Table: "fridays"}), stranger.Do(Watch{Table: bob.code()}))
			if err := gus.Do(Remove{Name: "bob"}); !errors.Is(err, errNoRegular) {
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
		check(t, ann.Do(Keep{Name: "fridays"}))
		invitation := ann.look().Invitation
		for i := range codeGuessRate.Most {
			_ = zed.Do(Join{Table: fmt.Sprint("fridays-", i)})
		}
		if err := zed.Do(Join{Table: invitation}); err == nil {
			t.Error("the guessing went on past the limit")
		}
		check(t, ann.Do(Leave{}), ann.Do(Join{Table: "fridays"}))
	})
}
