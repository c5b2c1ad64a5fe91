package rating

import (
	"fmt"
	"slices"
	"testing"

	"president/engine"
	"president/engine/bot"
	"president/engine/rulestest"
)

// againstBots is a player's rating after a first round against three regular bots.
func againstBots(r Rating, place engine.Rank) Rating {
	rules := engine.DefaultRules()
	entries := make([]Entry, rules.Seats)
	for i := range entries {
		entries[i] = Entry{OfBot(bot.Regular), engine.NoRank, engine.Rank(i)}
	}
	entries[place].Rating = r
	return Update(rules, entries)[place]
}

func TestANewcomerSettlesAndKeepsMoving(t *testing.T) {
	r := New()
	if r.Shown() != 1000 || !r.Provisional() {
		t.Errorf("a newcomer has %d, provisional: %v", r.Shown(), r.Provisional())
	}
	for round := range 10_000 {
		if r = againstBots(r, engine.Rank(round%4)); round > 30 && r.Provisional() {
			t.Fatalf("provisional after %d rounds", round)
		}
	}
	if gain := againstBots(r, 0).Shown() - r.Shown(); gain < 5 {
		t.Errorf("a veteran's win gains %d", gain)
	}
}

func TestARatingIsProvisionalForAbout20Rounds(t *testing.T) {
	rounds := 0
	for r := New(); r.Provisional(); rounds++ {
		r = againstBots(r, engine.Rank(rounds%4))
	}
	if rounds < 15 || rounds > 25 {
		t.Errorf("provisional for %d rounds", rounds)
	}
}

// The rounds have seats left out, shared places, and ratings halfway between two shown ones.
func TestEveryRoundKeepsToTheLimits(t *testing.T) {
	rng, largest := seeded(1), 0
	for seats := 3; seats <= engine.MaxSeats; seats++ {
		rules := rulestest.Parse(t, fmt.Sprint("classic seats=", seats))
		for range 2000 {
			var entries []Entry
			for _, rank := range rng.Perm(seats)[:2+rng.IntN(seats-1)] {
				r := Rating{float64(rng.IntN(6000)-2000) / (2 * shownPerMu), newSigma * rng.Float64()}
				entries = append(entries, Entry{r, engine.Rank(rank), engine.Rank(rng.IntN(seats))})
			}
			for i, after := range Update(rules, entries) {
				e, from, to := entries[i], entries[i].Rating.Shown(), after.Shown()
				if to < min(from, 100) || e.Place == 0 && to < from || e.Place == rules.LastRank() && to > from {
					t.Fatalf("player %d of %v goes from %d to %d", i, entries, from, to)
				}
				largest = max(largest, to-from, from-to)
			}
		}
	}
	if largest != 60 {
		t.Errorf("the largest change is %d", largest)
	}
}

func TestALowRatingStopsFallingAndRisesAsUsual(t *testing.T) {
	for _, tc := range []struct {
		from  int
		place engine.Rank
		want  int
	}{{101, 3, 100}, {100, 3, 100}, {-1056, 3, -1056}, {-1056, 0, -1032}} {
		if got := againstBots(Rating{muOf(tc.from), newSigma}, tc.place).Shown(); got != tc.want {
			t.Errorf("place %d takes %d to %d, want %d", tc.place+1, tc.from, got, tc.want)
		}
	}
}

func TestAnOnlyEntryIsUnchanged(t *testing.T) {
	rules, r := engine.DefaultRules(), Rating{27, 3}
	for place := range engine.Rank(rules.Seats) {
		if after := Update(rules, []Entry{{r, 0, place}}); !slices.Equal(after, []Rating{r}) {
			t.Errorf("place %d takes %v to %v", place+1, r, after)
		}
	}
}

func TestGapsBetweenPlacesDoNotCount(t *testing.T) {
	pair := func(second engine.Rank) []Rating {
		return Update(engine.DefaultRules(), []Entry{{New(), engine.NoRank, 0}, {New(), engine.NoRank, second}})
	}
	if next, apart := pair(1), pair(3); !slices.Equal(next, apart) || next[0].Shown() != 1012 || next[1].Shown() != 988 {
		t.Errorf("first and second get %v, first and fourth %v", next, apart)
	}
}

func TestBotsAreFixedAndInOrder(t *testing.T) {
	var entries []Entry
	var before []Rating
	for place, level := range bot.Levels() {
		if place > 0 && OfBot(level).Shown() <= before[place-1].Shown() {
			t.Errorf("%s is rated no higher than the level below", level)
		}
		entries, before = append(entries, Entry{OfBot(level), engine.NoRank, engine.Rank(place)}), append(before, OfBot(level))
	}
	if after := Update(rulestest.Parse(t, "classic seats=3"), entries); !slices.Equal(after, before) {
		t.Errorf("%v became %v", before, after)
	}
}

func TestAFirstRoundHasNoAllowance(t *testing.T) {
	for _, line := range []string{"proletario", "classic next-lead=last"} {
		if edge := allowance(rulestest.Parse(t, line), engine.NoRank); edge != 0 {
			t.Errorf("%s: the allowance is %v", line, edge)
		}
	}
}
