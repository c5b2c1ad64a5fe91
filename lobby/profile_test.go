package lobby

import (
	"errors"
	"net/netip"
	"reflect"
	"strings"
	"testing"
	"time"

	"president/engine"
	"president/lobby/internal/accounts"
	"president/lobby/internal/rating"
	"president/table"
)

func (c *client) profile(t *testing.T) Profile {
	t.Helper()
	profile, err := c.Reader().Profile("")
	check(t, err)
	return profile
}

func TestNobodyDodgesALoss(t *testing.T) {
	for name, dodge := range map[string]func(ann *client){
		"by leaving":                 func(ann *client) { _ = ann.Do(Leave{}) },
		"by letting the table close": func(ann *client) { ann.Close() },
		"by letting the bot play":    func(*client) {},
	} {
		t.Run(name, func(t *testing.T) {
			inLobby(t, func(t *testing.T, l *Lobby) {
				ann := keyed(t, l, "ann")
				before := ann.profile(t)
				check(t, ann.Do(QuickPlay{}), ann.Act(table.Deal{}))
				dodge(ann)
				pass(time.Hour)
				if after := ann.profile(t); after.Forfeits+after.Lasts != 1 || after.Rating >= before.Rating {
					t.Errorf("from %+v to %+v, want one loss", before, after)
				}
			})
		})
	}
}

func TestALeaverIsRatedOnce(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, gus := keyed(t, l, "ann"), guest(t, l, "gus")
		check(t, ann.Do(QuickPlay{}), gus.Do(QuickPlay{}), ann.Act(table.Deal{}), ann.Do(Leave{}))
		left := ann.profile(t)
		playRounds(t, 1, gus)
		if got := gus.results()[0].Ratings; !reflect.DeepEqual(ann.profile(t), left) || !reflect.DeepEqual(got, make([]table.RatingChange, 4)) {
			t.Errorf("from %+v to %+v, with the changes %v", left, ann.profile(t), got)
		}
		if row := ann.history(t, "")[0]; row.Rating != left.Rating || row.Change != left.Rating-rating.New().Shown() {
			t.Errorf("the history has the rating %d after a change of %d", row.Rating, row.Change)
		}
	})
}

func TestAPrivateTableIsShownOnlyToThoseWhoWereThere(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, wes, stranger := keyed(t, l, "ann"), keyed(t, l, "wes"), keyed(t, l, "stranger")
		check(t, ann.Do(SetUp{Setup: table.Setup{Rules: engine.DefaultRules(), Private: true}}), wes.Do(Watch{Table: ann.code()}), ann.Act(table.Deal{}))
		playRounds(t, 1, ann)
		for c, there := range map[*client]bool{ann: true, wes: true, stranger: false, guest(t, l, "gus"): false} {
			rounds, code := len(c.history(t, "ANN")), c.Reader().Who()[0].Table
			if (rounds == 1) != there || (code != "") != there {
				t.Errorf("%s sees %d rounds and the code %q", c.look().Name, rounds, code)
			}
		}
		if rounds := wes.history(t, ""); len(rounds) != 0 {
			t.Errorf("a watcher's own history is %v", rounds)
		}
	})
}

func TestPrivateCodesCannotBeTriedAll(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, eve := keyed(t, l, "ann"), keyed(t, l, "eve")
		check(t, ann.Do(SetUp{Setup: table.Setup{Rules: engine.DefaultRules(), Private: true}}))
		for range codeGuessRate.Most {
			if err := eve.Do(Join{Table: "AAAA"}); !errors.Is(err, ErrNoSuchTable) {
				t.Fatal(err)
			}
		}
		if err := eve.Do(Join{Table: ann.code()}); !errors.Is(err, accounts.ErrTooManyTries) {
			t.Errorf("got %v", err)
		}
		pass(codeGuessRate.Window)
		check(t, eve.Do(Join{Table: ann.code()}))
	})
}

func TestRename(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, gus := keyed(t, l, "ann"), guest(t, l, "gus")
		for i, tc := range []struct{ got, want error }{
			{ann.Do(Rename{Name: "GUS"}), accounts.ErrNameTaken},
			{ann.Do(Rename{Name: "comet"}), accounts.ErrNameTaken},
			{ann.Do(Rename{Name: "\x1b[1m "}), accounts.ErrBadName},
			{ann.Do(Rename{Name: strings.Repeat("x", 17)}), accounts.ErrBadName},
			{gus.Do(Rename{Name: "Gus"}), ErrGuest},
			{ann.Do(Rename{Name: " Ann';  -- "}), nil},
		} {
			if !errors.Is(tc.got, tc.want) {
				t.Errorf("%d: got %v, want %v", i, tc.got, tc.want)
			}
		}
		ann.Close()
		if got := keyed(t, l, "ann").look().Name; got != "Ann'; --" {
			t.Errorf("came back as %q", got)
		}
	})
}

func TestLinkingASecondKey(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		laptop := keyed(t, l, "ann")
		phoneArrives := Arrival{User: "mobile", Key: "phone", Addr: home}
		phone := arrive(t, l, phoneArrives)
		old, err := laptop.LinkCode()
		check(t, err)
		if pass(LinkTime); !errors.Is(phone.Do(Link{Code: old}), accounts.ErrBadLink) {
			t.Error("an old code worked")
		}

		code, err := laptop.LinkCode()
		check(t, err, laptop.Do(QuickPlay{}))
		guesser := arrive(t, l, Arrival{User: "eve", Key: "eve", Addr: netip.IPv6Loopback()})
		for range 5 {
			_ = guesser.Do(Link{Code: "AAAA-AAAA"})
		}
		if err := guesser.Do(Link{Code: code}); !errors.Is(err, accounts.ErrTooManyTries) {
			t.Errorf("after %d wrong guesses: %v", 5, err)
		}

		check(t, phone.Do(Link{Code: strings.ToLower(strings.ReplaceAll(code, "-", " "))}))
		if v := phone.look(); v.Name != "ann" || v.Table == nil || !errors.Is(laptop.Err(), ErrReplaced) {
			t.Errorf("the phone sees %+v, and the laptop %v", v, laptop.Err())
		}
		if err := keyed(t, l, "bob").Do(Link{Code: code}); !errors.Is(err, accounts.ErrBadLink) {
			t.Errorf("a second use: %v", err)
		}
		if got := arrive(t, l, phoneArrives).look().Name; got != "ann" {
			t.Errorf("the phone comes back as %q", got)
		}
	})
}
