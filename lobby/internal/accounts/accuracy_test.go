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

func TestAFigureOnTheOldScaleIsKeptUntilItIsJudgedAgain(t *testing.T) {
	d, a := &Directory{changed: func(store.Key) {}}, Newcomer("ann")
	a.Accuracy = Trend{{Round: 1, Choices: 9, Percent: 91}, {Round: 2}, {Round: 3, Choices: 9, Percent: 88}}
	d.AddAccuracy(a, RoundAccuracy{Round: 3, Choices: 9, Percent: 40})
	if trend := a.Accuracy; !trend.Lacks(1) || trend.Lacks(2) || trend.Lacks(3) || !slices.Equal(trend.Percents(), []int{91, 40}) {
		t.Errorf("the trend is %+v", trend)
	}
}
