package rating

import (
	"slices"
	"testing"

	"president/engine"
	"president/engine/bot"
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

func TestComingLastNeverGainsAndWinningNeverLoses(t *testing.T) {
	rules, rng := engine.DefaultRules(), seeded(1)
	for range 2000 {
		places := []engine.Rank{0, 1, 2 + engine.Rank(rng.IntN(2)), 3}
		var entries []Entry
		for i, rank := range rng.Perm(rules.Seats) {
			entries = append(entries, Entry{Rating{50 * rng.Float64(), newSigma * rng.Float64()}, engine.Rank(rank), places[i]})
		}
		for i, after := range Update(rules, entries) {
			e := entries[i]
			if change := after.Shown() - e.Rating.Shown(); e.Place == 3 && change > 0 || e.Place == 0 && change < 0 {
				t.Fatalf("player %d of %v changes by %d", i, entries, change)
			}
		}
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
	if after := Update(mustRules(t, "classic seats=3"), entries); !slices.Equal(after, before) {
		t.Errorf("%v became %v", before, after)
	}
}

func TestAFirstRoundHasNoAllowance(t *testing.T) {
	for _, line := range []string{"proletario", "classic next-lead=last"} {
		if edge := allowance(mustRules(t, line), engine.NoRank); edge != 0 {
			t.Errorf("%s: the allowance is %v", line, edge)
		}
	}
}
