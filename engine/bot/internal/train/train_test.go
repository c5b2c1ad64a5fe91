package main

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"president/engine"
	"president/engine/bot/internal/policy"
)

// brief trains on classic alone, and returns the mean of the course's measure before and after.
func brief(t *testing.T, eye policy.Eye, c course) (weights []byte, before, after float64) {
	t.Helper()
	rules, err := engine.ParseRules("classic")
	if err != nil {
		t.Fatal(err)
	}
	s := &syllabus{presets: []engine.Rules{rules}}
	s.lines[policy.FamilyOf(&rules)] = s.presets
	var measures []float64
	tr := newTrainer(1, eye, s, func(_ course, _ int, measure float64) error { measures = append(measures, measure); return nil })
	if err := tr.train(c); err != nil {
		t.Fatal(err)
	}
	return tr.weights(policy.FamilyOf(&rules)), measures[0], measures[len(measures)-1]
}

func TestImitationLearnsAndRepeats(t *testing.T) {
	c := course{batches: 12, rounds: 2, rate: 0.02, round: (*worker).imitate}
	first, before, after := brief(t, policy.Glance, c)
	if after > before*0.7 {
		t.Errorf("the surprise went from %.2f to %.2f", before, after)
	}
	if second, _, _ := brief(t, policy.Glance, c); !bytes.Equal(first, second) {
		t.Error("one seed gave two results")
	}
}

func TestSelfPlayLearns(t *testing.T) {
	_, before, after := brief(t, policy.Scrutiny, course{batches: 12, rounds: 20, rate: 0.02, round: func(w *worker, learning *policy.Policy, rules *engine.Rules) error {
		return w.improve(learning, learning, rules)
	}})
	if after < before+0.05 {
		t.Errorf("the move made was better than another by %.2f places, and then by %.2f", before, after)
	}
}

func TestTheSyllabusCoversEveryFamily(t *testing.T) {
	s, err := newSyllabus(rand.New(rand.NewPCG(1, 0)), 10)
	if err != nil {
		t.Fatal(err)
	}
	taught := map[policy.Family]bool{}
	for batch := range s.presets {
		taught[s.family(batch)] = len(s.lines[s.family(batch)]) > 0
	}
	for family := range policy.Families {
		if !taught[family] {
			t.Errorf("family %d is not taught", family)
		}
	}
}
