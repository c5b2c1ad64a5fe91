package course

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"president/engine"
	"president/engine/rulestest"
)

func made(tb testing.TB, rules engine.Rules, seed byte) [Rounds]Round {
	tb.Helper()
	course, err := Make(tb.Context(), rules, [32]byte{seed})
	if err != nil {
		tb.Fatal(err)
	}
	return course
}

func played(t *testing.T, r Round, p player) Round {
	t.Helper()
	r, err := r.playedBy(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// copying makes par's gift and moves, and flies only where par did.
func copying(r Round) player {
	return func(view engine.View) (cards, with engine.Cards) {
		if view.Give > 0 {
			return giftOf(r.Par, r.Seat), nil
		}
		if move := r.Par.Moves[len(view.Steps)]; move.Seat == r.Seat {
			return move.Cards, move.With()
		}
		return nil, nil
	}
}

// checkCourse checks all that a course promises, once it has been stored.
func checkCourse(t *testing.T, rules engine.Rules, seed byte) (ranks []engine.Rank) {
	t.Helper()
	data, err := json.Marshal(made(t, rules, seed))
	if err != nil {
		t.Fatal(err)
	}
	var course [Rounds]Round
	if err := json.Unmarshal(data, &course); err != nil {
		t.Fatal(err)
	}
	for i, r := range course {
		ranks = append(ranks, r.Par.Ranks[r.Seat])
		smallest, copied := played(t, r, smallest), played(t, r, copying(r))
		if smallest.Place() <= r.Place() {
			t.Errorf("%s, round %d: the smallest moves place %d, and par is %d", rules, i+1, smallest.Place(), r.Place())
		}
		if fmt.Sprint(copied) != fmt.Sprint(r) {
			t.Errorf("%s, round %d: par's moves give\n%v, want\n%v", rules, i+1, copied, r)
		}
		if at, parted := r.Parted(copied.Par, r.Par); parted {
			t.Errorf("%s, round %d: a copy parts at %+v", rules, i+1, at)
		}
		at, parted := r.Parted(smallest.Par, r.Par)
		if !parted || !at.Gift && smallest.Par.Moves[at.Move].Seat != r.Seat && r.Par.Moves[at.Move].Seat != r.Seat {
			t.Errorf("%s, round %d: the smallest moves part at %+v (%t), which is no decision of the player's", rules, i+1, at, parted)
		}
	}
	return ranks
}

func TestACourseGoesDownTheRanks(t *testing.T) {
	for line, want := range map[string][]engine.Rank{
		"proletario": {0, 1, 2, 3}, "classic seats=3": {0, 1, 1, 2}, "classic seats=12": {0, 4, 7, 11},
	} {
		if ranks := checkCourse(t, rulestest.Parse(t, line), 1); !slices.Equal(ranks, want) {
			t.Errorf("%s: the ranks are %v, want %v", line, ranks, want)
		}
	}
}

func TestOtherPacksAndPartingCardsHaveACourse(t *testing.T) {
	for _, line := range []string{"german", "spanish order=fixed spare-cards=aside seats=6", "german highest=A sevens=give tens=discard skip-card=9"} {
		rules := rulestest.Parse(t, line)
		if ranks := checkCourse(t, rules, 1); ranks[0] != 0 || ranks[Rounds-1] != rules.LastRank() {
			t.Errorf("%s: the ranks are %v", line, ranks)
		}
	}
}

func TestAnotherGiftOrDiscardIsAParting(t *testing.T) {
	r := Round{Par: engine.Record{Rules: rulestest.Parse(t, "classic sevens=give tens=discard")}}
	one := func(f engine.Face, s engine.Suit) engine.Cards { return engine.Cards{engine.NewCard(f, s)} }
	parted := func(a, b engine.Move) bool {
		_, parted := r.Parted(engine.Record{Moves: []engine.Move{a}}, engine.Record{Moves: []engine.Move{b}})
		return parted
	}
	three, alike, four := one(engine.Three, engine.Clubs), one(engine.Three, engine.Hearts), one(engine.Four, engine.Clubs)
	if !parted(engine.Move{Give: three}, engine.Move{Give: four}) || !parted(engine.Move{Discard: three}, engine.Move{Discard: four}) {
		t.Error("a 3 and a 4 count as the same")
	}
	if parted(engine.Move{Give: three}, engine.Move{Give: alike}) {
		t.Error("two 3s count as different")
	}
}

func TestASeedDecidesTheCourse(t *testing.T) {
	rules := rulestest.Parse(t, "classic seats=8")
	if course := made(t, rules, 1); !reflect.DeepEqual(course, made(t, rules, 1)) || reflect.DeepEqual(course, made(t, rules, 2)) {
		t.Error("one seed must give one course, and another seed another")
	}
}

func TestMakingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Make(ctx, engine.DefaultRules(), [32]byte{}); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}

func BenchmarkMake(b *testing.B) {
	for _, line := range []string{"proletario", "classic seats=3", "classic seats=12", "daifugo"} {
		b.Run(line, func(b *testing.B) {
			rules, seed := rulestest.Parse(b, line), byte(0)
			for b.Loop() {
				seed++
				made(b, rules, seed)
			}
		})
	}
}
