package rating

import (
	"math"
	"slices"
	"testing"

	"president/engine"
)

// The values in this file are published in github.com/philihp/openskill.js, in
// src/models/__tests__/plackett-luce.test.ts and plackett-luce-series.test.ts.

func within(tolerance float64) func(a, b Rating) bool {
	return func(a, b Rating) bool {
		return math.Abs(a.Mu-b.Mu) < tolerance && math.Abs(a.Sigma-b.Sigma) < tolerance
	}
}

func TestNewcomersGetOpenSkillsValues(t *testing.T) {
	for _, want := range [][]Rating{
		{{27.63523138347365, 8.065506316323548}, {22.36476861652635, 8.065506316323548}},
		{{27.868876552746237, 8.204837030780652}, {25.717219138186557, 8.057829747583874}, {21.413904309067206, 8.057829747583874}},
		{
			{27.795084971874736, 8.263160757613477}, {26.552824984374855, 8.179213704945203},
			{24.68943500312503, 8.083731307186588}, {20.96265504062538, 8.083731307186588},
		},
		{
			{27.666666666666668, 8.290556877154474}, {26.833333333333332, 8.240145629781066}, {25.72222222222222, 8.179996679645559},
			{24.055555555555557, 8.111796013701358}, {20.72222222222222, 8.111796013701358},
		},
	} {
		var field []runner
		for place := range engine.Rank(len(want)) {
			field = append(field, runner{Rating: New(), place: place})
		}
		if got := wengLin(field, math.Inf(1)); !slices.EqualFunc(got, want, within(1e-12)) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestASeriesWithTiesGetsOpenSkillsValues(t *testing.T) {
	ratings := slices.Repeat([]Rating{New()}, 5)
	for _, round := range []struct {
		players []int
		places  []engine.Rank
	}{
		{[]int{0, 1, 2, 3, 4}, []engine.Rank{0, 1, 1, 3, 3}},
		{[]int{4, 2, 1}, []engine.Rank{0, 1, 1}},
		{[]int{3, 1, 2, 0}, []engine.Rank{0, 0, 2, 2}},
	} {
		var field []runner
		for i, player := range round.players {
			field = append(field, runner{Rating: ratings[player], place: round.places[i]})
		}
		for i, after := range wengLin(field, math.Inf(1)) {
			ratings[round.players[i]] = after
		}
	}
	want := []Rating{
		{26.353761103, 8.11102706}, {24.618479789, 7.90533551}, {23.065819512, 7.822005595},
		{24.476332403, 8.106111471}, {26.385499685, 8.054090809},
	}
	if !slices.EqualFunc(ratings, want, within(1e-8)) {
		t.Errorf("got %v, want %v", ratings, want)
	}
}
