//go:build long

package course

import (
	"math/rand/v2"
	"slices"
	"testing"

	"president/engine"
	"president/engine/rulestest"
)

func TestOddRulesHaveACourse(t *testing.T) {
	common, more := engine.Menu()
	options, rng := slices.Concat(common, more), rand.New(rand.NewPCG(1, 2))
	for i := range 10 {
		rules := rulestest.Parse(t, presets[i%len(presets)])
		for range 3 * i {
			rules, _ = options[rng.IntN(len(options))].Step(rules, 1)
		}
		for range i { // up to 12 seats
			rules, _ = options[0].Step(rules, 1)
		}
		checkCourse(t, rules, byte(i))
	}
}
