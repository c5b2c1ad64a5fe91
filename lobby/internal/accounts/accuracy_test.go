package accounts

import (
	"slices"
	"testing"

	"president/lobby/internal/store"
)

func TestATrendKeepsTheNewestRoundsOnceEachAndInOrder(t *testing.T) {
	d, a := &Directory{changed: func(store.Key) {}}, Newcomer("ann")
	var want []int
	for round := 2 * TrendRounds; round > 0; round-- {
		if lacks := a.Accuracy.Lacks(store.RoundID(round)); lacks != (round > TrendRounds) {
			t.Errorf("lacks round %d: %v", round, lacks)
		} else if lacks && round%5 > 0 {
			want = slices.Insert(want, 0, round)
		}
		for range 2 {
			d.AddAccuracy(a, RoundAccuracy{Round: store.RoundID(round), Choices: round % 5, Percent: round})
		}
	}
	if got := a.Accuracy.Percents(); !slices.Equal(got, want) {
		t.Errorf("the trend is %v, want %v", got, want)
	}
}
