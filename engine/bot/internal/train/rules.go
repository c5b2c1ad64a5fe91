package main

import (
	"math/rand/v2"
	"slices"

	"president/engine"
	"president/engine/bot/internal/policy"
)

// A syllabus is the rule sets to train on, by family.
type syllabus struct {
	presets []engine.Rules // with repeats for those that matter most
	lines   [policy.Families][]engine.Rules
}

const (
	variedLines = 3 // of ten
	mostChanges = 6
)

// newSyllabus mixes the presets with random variations of them.
func newSyllabus(rng *rand.Rand, linesPerPreset int) (*syllabus, error) {
	common, more := engine.Menu()
	options := slices.Concat(common[1:], more) // all but the preset
	s := &syllabus{}
	for _, name := range []string{
		"proletario", "proletario", "proletario", "proletario", "proletario", "proletario", "classic", "classic", "classic", "classic",
		"schoolyard", "college", "french", "tycoon", "daifugo", "german", "spanish",
	} {
		preset, err := engine.ParseRules(name)
		if err != nil {
			return nil, err
		}
		s.presets = append(s.presets, preset)
		for i := range linesPerPreset {
			rules := preset
			if i%10 < variedLines {
				rules = vary(rules, options, rng)
			}
			family := policy.FamilyOf(&rules)
			s.lines[family] = append(s.lines[family], rules)
		}
	}
	return s, nil
}

// vary changes a few settings, and half the time the number of seats, as a table's form would.
func vary(rules engine.Rules, options []engine.Option, rng *rand.Rand) engine.Rules {
	step := func(option engine.Option, steps int) {
		for range max(steps, -steps) {
			rules, _ = option.Step(rules, max(-1, min(steps, 1)))
		}
	}
	if rng.IntN(2) == 0 {
		step(options[0], []int{-1, -1, 1, 1, 1, 2, 2, 3, 4, 6}[rng.IntN(10)])
	}
	for range rng.IntN(mostChanges + 1) {
		step(options[1+rng.IntN(len(options)-1)], 1+rng.IntN(3))
	}
	return rules
}

// family is whose turn it is in a batch.
func (s *syllabus) family(batch int) policy.Family {
	const stride = 4 // shares no factor with the number of presets, and so mixes them
	return policy.FamilyOf(&s.presets[batch*stride%len(s.presets)])
}

func (s *syllabus) draw(family policy.Family, rng *rand.Rand) *engine.Rules {
	return &s.lines[family][rng.IntN(len(s.lines[family]))]
}
