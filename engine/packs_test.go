package engine

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestPackTricks(t *testing.T) { runScripts(t, false, packScripts) }

func TestGermanAndSpanishPresets_11(t *testing.T) {
	const both = "give-back=lowest next-lead=last titles=vice-scum "
	for preset, changes := range map[string]string{
		"german": both + "pack=32 first-lead=7D", "Arschloch": both + "pack=32 first-lead=7D",
		"spanish": both + "pack=40 equal=skip twos=clear first-lead=3D", "culo": both + "pack=40 equal=skip twos=clear first-lead=3D",
	} {
		for _, size := range []string{" seats=3 swap=1 ", " seats=4 swap=2,1 ", " seats=12 swap=2,1 "} {
			got, want := mustRules(t, preset+" "+strings.Fields(size)[0]), mustRules(t, "classic"+size+changes)
			if want.Preset = got.Preset; got != want {
				t.Errorf("got  %#v\nwant %#v", got, want)
			}
		}
	}
	for _, name := range []string{"président", "PRÉSIDENT", "pre\u0301sident"} {
		if got := mustRules(t, name); got.Preset != French {
			t.Errorf("%s is %s", name, got)
		}
	}
}

func TestBadDealsAndSwapsAreNamed_11(t *testing.T) {
	for _, tc := range []struct {
		rules, want string
		spoil       func(*Record)
	}{
		{"german seats=5 spare-cards=aside", "may not be set aside", func(rec *Record) {
			aside, _ := remove(rec.Rules.Deck(), slices.Concat(rec.Hands...))
			for _, hand := range rec.Hands {
				if i := slices.Index(hand, NewCard(Seven, Diamonds)); i >= 0 {
					hand[i] = aside[0]
				}
			}
		}},
		{"german seats=5 spare-cards=aside", "set aside", func(rec *Record) { rec.Hands[1] = rec.Hands[1][1:] }},
		{"german seats=5 spare-cards=aside", "even share", func(rec *Record) {
			rec.Hands[0], rec.Hands[1] = append(rec.Hands[0], rec.Hands[1][0]), rec.Hands[1][1:]
		}},
		{"german", "more often", func(rec *Record) { rec.Hands[0][0] = NewCard(Two, Clubs) }},
		{"german", "weakest", func(rec *Record) { rec.Swaps[1].Cards = rec.Swaps[0].Cards }},
		{"german order=fixed", "ranks", func(rec *Record) { rec.Ranks = Ranks{1, 0, 2, 3} }},
		{"german order=fixed", "ranks", func(rec *Record) { rec.Ranks = Ranks{0, 2, 2, 3} }},
		{"german order=fixed", "ranks", func(rec *Record) { rec.Ranks = Ranks{0, 1} }},
		{"german", "ranks", func(rec *Record) { rec.Ranks = Ranks{0, 2, 1, 3} }},
	} {
		rules := mustRules(t, tc.rules)
		rec := Deal(rules, true, seeded(1)).Record(make([]string, rules.Seats))
		if _, err := rec.Replay(0); err != nil {
			t.Fatal(err)
		}
		tc.spoil(&rec)
		if _, err := rec.Replay(0); err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%s: got %v, want a fault with %q", tc.rules, err, tc.want)
		}
	}
}

func TestFixedSeatsKeepTheirOrder_11_5(t *testing.T) {
	if got := mustRules(t, "classic order=fixed").Reseat([]Seat{2, 0, 3, 1}); !slices.Equal(got, Ranks{0, 2, 1, 3}) {
		t.Errorf("got %v", got)
	}
}

func TestOnlyTwoPlayersKnowAGift_11_8(t *testing.T) {
	forEveryPosition(t, func(t *rapid.T, r *Round) {
		for seat := NoSeat; int(seat) < r.rules.Seats && r.rules.Parts(); seat++ {
			for i, step := range r.View(seat).Steps {
				var want Cards
				if r.Over() || seat == step.Seat || seat == step.To {
					want = r.steps[i].Give
				}
				if !slices.Equal(step.Give, want) || !slices.Equal(step.Discard, r.steps[i].Discard) {
					t.Fatalf("seat %d sees %+v of %+v", seat, step.Move, r.steps[i].Move)
				}
			}
		}
	})
}
