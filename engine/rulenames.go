package engine

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"president/engine/spelling"
)

// otherPresetNames are what else people call the presets.
var otherPresetNames = map[Preset][]string{
	Classic: {"scum"},
	College: {"asshole"},
	French:  {"français", "trou du cul", "trouduc"},
	Daifugo: {"daifugou", "daifugoh", "daihinmin", "大富豪", "大貧民"},
}

// answers are the ways to say yes and no.
var answers = map[string]bool{
	"on": true, "yes": true, "y": true, "true": true,
	"off": false, "no": false, "n": false, "false": false, "none": false,
}

// What a rule line may name, by the name's [spelling.Fold].
var presetCalled, settingCalled, houseRuleCalled = indexNames()

func indexNames() (map[string]Preset, map[string]*setting, map[string]Option) {
	presets, byName, rules := map[string]Preset{}, map[string]*setting{}, map[string]Option{}
	for i, name := range presetNames {
		presets[name] = Preset(i)
		for _, other := range otherPresetNames[Preset(i)] {
			presets[spelling.Fold(other)] = Preset(i)
		}
	}
	for i, s := range settings {
		byName[spelling.Fold(s.name)] = &settings[i]
	}
	for _, rule := range houseRules {
		for _, name := range rule.names {
			rules[spelling.Fold(name)] = rule
		}
	}
	return presets, byName, rules
}

// nameLength is how many of a line's words make its next name: two for "jack back".
func nameLength(words []string) int {
	const longest = 7
	for n := min(longest, len(words)); n > 1; n-- {
		if strings.Contains(strings.Join(words[:n-1], ""), "=") {
			continue
		}
		name, _, _ := strings.Cut(spelling.Fold(strings.Join(words[:n], "")), "=")
		_, isPreset := presetCalled[name]
		_, isRule := houseRuleCalled[name]
		if isPreset || isRule || settingCalled[name] != nil {
			return n
		}
	}
	return 1
}

// unknownName refuses a word that is no preset, setting or house rule.
func unknownName(name string, hasValue bool) error {
	meant := nearestWords(name)
	switch {
	case meant != "" && hasValue:
		return fmt.Errorf("unknown setting %.40q; try %s", name, meant)
	case meant != "":
		return fmt.Errorf("unknown preset or rule %.40q; try %s", name, meant)
	case !hasValue:
		return fmt.Errorf("unknown preset %.40q; choose %s", name, list(presetNames, "or"))
	}
	names := make([]string, len(settings))
	for i, s := range settings {
		names[i] = s.name
	}
	return fmt.Errorf("unknown setting %.40q; the settings are %s", name, list(names, "and"))
}

// nearestWords is what to write in a rule line in place of an unknown name, or "".
func nearestWords(name string) string {
	var known []string
	write := map[string]string{}
	add := func(name, words string) {
		if write[name] == "" {
			known, write[name] = append(known, name), words
		}
	}
	add("president", "french or classic") // the game's name both in France and in English
	for _, name := range slices.Sorted(maps.Keys(presetCalled)) {
		add(name, presetCalled[name].String())
	}
	for _, s := range settings {
		add(s.name, s.name)
	}
	for _, rule := range houseRules {
		for _, name := range rule.names {
			add(name, rule.choices[1].changes)
		}
	}
	for _, s := range settings {
		for _, value := range s.values {
			if _, isAnswer := answers[value]; !isAnswer && !s.isNumber() {
				add(value, s.name+"="+value)
			}
		}
	}
	return write[spelling.Nearest(name, known)]
}

// unknownValue refuses a value that the setting does not have.
func (s *setting) unknownValue(value string) error {
	if meant := spelling.Nearest(value, s.values); meant != "" && !s.isNumber() {
		return fmt.Errorf("%s cannot be %.40q; did you mean %s? Choose %s", s.name, value, meant, s.choices)
	}
	return fmt.Errorf("%s cannot be %.40q; choose %s", s.name, value, s.choices)
}
