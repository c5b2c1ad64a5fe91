package arena

import (
	"math"
	"testing"
)

func TestTheMarginIsStudentsOverSets(t *testing.T) {
	// Means of 1, 2 and 3 have a deviation of 1, however many rounds are behind each.
	s := sample{{40, 40}, {40, 80}, {40, 120}}
	if want := 4.303 / math.Sqrt(3); s.mean() != 2 || math.Abs(s.margin()-want) > 1e-9 {
		t.Errorf("got %v ± %v, want 2 ± %v", s.mean(), s.margin(), want)
	}
	for degrees, want := range map[int]float64{1: 12.706, 12: 2.179, 13: 2.160, 49: 2.010, 1000: 1.962} {
		if got := student(degrees); math.Abs(got-want) > 0.002 {
			t.Errorf("student(%d) = %v, want %v", degrees, got, want)
		}
	}
}
