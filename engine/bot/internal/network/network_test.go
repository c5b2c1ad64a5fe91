package network

import (
	"math"
	"math/rand/v2"
	"testing"
)

// plainly is Score and Firing, one unit at a time.
func plainly(weights []byte, with, without []Row) (score int, firing Units) {
	for u := range Width {
		sum := 0
		for _, row := range with {
			sum += int(int8(weights[int(row)*Width+u]))
		}
		for _, row := range without {
			sum -= int(int8(weights[int(row)*Width+u]))
		}
		score, firing[u] = score+max(sum, 0)*(1-2*(u/(Width/2))), int16(sum)
	}
	return score, firing
}

func TestPackedSumsAreExact(t *testing.T) {
	const rows = 80
	rng := rand.New(rand.NewPCG(1, 0))
	for name, weight := range map[string]func(unit int) int{
		"random":   func(int) int { return rng.IntN(255) - 127 },
		"largest":  func(unit int) int { return 127 - 254*(unit/(Width/2)) },
		"smallest": func(unit int) int { return 254*(unit/(Width/2)) - 127 },
	} {
		weights := make([]byte, rows*Width)
		for i := range weights {
			weights[i] = byte(weight(i % Width))
		}
		net, all := New(weights), make([]Row, rows)
		for i, row := range rng.Perm(rows) {
			all[i] = Row(row)
		}
		for shared := range 60 {
			var sum Sum
			net.Add(&sum, &Zero, all[:shared])
			with, without := all[shared:shared+5], all[:min(shared, 2)]
			score, firing := plainly(weights, all[:shared+5], without)
			if got := net.Score(&sum, with, without); got != score || net.Firing(&sum, with, without) != firing {
				t.Fatalf("%s weights, %d rows: scored %d, want %d; or other units fired", name, shared+5, got, score)
			}
		}
	}
}

func TestAUnitMakesAMoveETimesAsLikely(t *testing.T) {
	chances := Chances(nil, []int{5, 5 + Unit, -100 * Unit})
	if ratio := float64(chances[1] / chances[0]); math.Abs(ratio-math.E) > 1e-4 || math.Abs(float64(chances[0]+chances[1])-1) > 1e-6 || chances[2] == 0 {
		t.Errorf("the chances are %v", chances)
	}
	for draw, want := range map[float32]int{0: 0, 0.26: 0, 0.27: 1, 1.5: 1} {
		if got := Pick(chances, draw); got != want {
			t.Errorf("a draw of %v picks %d, want %d", draw, got, want)
		}
	}
}

// Where there are vector instructions, Add and Score use them.
func TestThePlainTwinsAgree(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	weights := make([]byte, MostRows*Width)
	for i := range weights {
		weights[i] = byte(rng.IntN(255) - 127)
	}
	net := New(weights)
	for range 5000 {
		rows := make([]Row, rng.IntN(65))
		for i := range rows {
			rows[i] = Row(rng.IntN(MostRows))
		}
		shared := rows[:rng.IntN(len(rows)+1)]
		with, without := rows[len(shared):], shared[:rng.IntN(len(shared)+1)]
		var got, want Sum
		net.Add(&got, &Zero, shared)
		if addPlainly(net, &want, &Zero, shared); got != want {
			t.Fatalf("the rows %v add up to %x, want %x", shared, got, want)
		}
		if got, want := score(net, &got, with, without), scorePlainly(net, &want, with, without); got != want {
			t.Fatalf("%v with %v and without %v scores %d, want %d", shared, with, without, got, want)
		}
	}
}
