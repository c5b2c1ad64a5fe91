package engine

import (
	"slices"
	"testing"
)

func TestTheMenuReachesEveryValueOfEverySetting(t *testing.T) {
	reached := map[string]bool{}
	for _, line := range []string{"classic", "classic seats=8", "proletario", "daifugo", "college"} {
		for _, o := range slices.Concat(Menu()) {
			for _, by := range []int{+1, -1} {
				rules := mustRules(t, line)
				for range o.choices {
					rules, _ = o.Step(rules, by)
					for _, s := range settings {
						reached[s.name+"="+s.get(&rules)] = true
					}
				}
			}
		}
	}
	for _, s := range settings {
		for _, value := range s.values {
			if !reached[s.name+"="+value] {
				t.Errorf("%s=%s is not offered", s.name, value)
			}
		}
	}
}

func TestEveryStepChangesTheValueShown(t *testing.T) {
	for _, preset := range presetNames {
		rules := mustRules(t, preset)
		for _, o := range slices.Concat(Menu()) {
			if next, refusal := o.Step(rules, +1); refusal.IsZero() && o.chosen(next) == o.chosen(rules) {
				t.Errorf("%s: %s stays %s", preset, o.id, o.Value(rules))
			}
		}
	}
}

func TestEveryHouseRuleCanBeTypedByItsNames(t *testing.T) {
	for _, o := range options {
		for _, name := range o.names {
			on := mustRules(t, "classic "+name)
			if !on.has(o.choices[1].changes) {
				t.Errorf("%q gives %s", name, on)
			}
			if off, err := on.Amend(name + " = No"); off.String() != "classic" {
				t.Errorf("%q switched off gives %s, %v", name, off, err)
			}
		}
	}
}
