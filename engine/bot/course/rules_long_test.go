//go:build long

package course

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"president/engine"
	"president/engine/rulestest"
)

func TestOddRulesHaveACourse(t *testing.T) {
	common, more := engine.Menu()
	options, rng := slices.Concat(common, more)[1:], rand.New(rand.NewPCG(1, 2)) // the first is the preset
	for i := range 10 {
		rules := rulestest.Parse(t, fmt.Sprint("classic seats=", 3+i%10))
		for range 30 {
			rules, _ = options[1+rng.IntN(len(options)-1)].Step(rules, 1) // any but the seats
		}
		t.Run(rules.String(), func(t *testing.T) { checkCourse(t, rules, byte(i)) })
	}
}

func TestEveryPresetHasACourse(t *testing.T) {
	for _, preset := range presets {
		checkCourse(t, rulestest.Parse(t, preset), 2)
	}
}
