package engine

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"president/engine/message"
	"president/engine/spelling"
)

// otherPresetNames are what else people call the presets.
var otherPresetNames = map[Preset][]string{
	Classic: {"scum"},
	College: {"asshole"},
	French:  {"français", "trou du cul", "trouduc"},
	German:  {"arschloch", "deutsch", "präsident"},
	Spanish: {"culo", "español", "presidente"},
	Daifugo: {"daifugou", "daifugoh", "daihinmin", "大富豪", "大貧民"},
}

// answers are the ways to say yes and no.
var answers = map[string]bool{
	"on": true, "yes": true, "y": true, "true": true,
	"off": false, "no": false, "n": false, "false": false, "none": false,
}

// names is what a rule line may name, by the name's [spelling.Fold].
type names struct {
	presets    map[string]Preset
	settings   map[string]*setting
	houseRules map[string]Option
}

var called = sync.OnceValue(indexNames)

func indexNames() names {
	presets, byName, rules := map[string]Preset{}, map[string]*setting{}, map[string]Option{}
	for i, name := range presetNames {
		presets[name] = Preset(i)
		for _, other := range otherPresetNames[Preset(i)] {
			presets[spelling.Fold(other)] = Preset(i)
		}
	}
	for _, s := range settings {
		byName[spelling.Fold(s.name)] = s
	}
	for _, rule := range options {
		for _, name := range rule.names {
			rules[spelling.Fold(name)] = rule
		}
	}
	return names{presets, byName, rules}
}

// nameLength is how many of a line's words make its next name: two for "jack back".
func nameLength(words []string) int {
	const longest = 7
	for n := min(longest, len(words)); n > 1; n-- {
		if strings.Contains(strings.Join(words[:n-1], ""), "=") {
			continue
		}
		name, _, _ := strings.Cut(spelling.Fold(strings.Join(words[:n], "")), "=")
		_, isPreset := called().presets[name]
		_, isRule := called().houseRules[name]
		if isPreset || isRule || called().settings[name] != nil {
			return n
		}
	}
	return 1
}

// unknownName refuses a word that is no preset, setting or house rule.
func unknownName(name string, hasValue bool) message.Message {
	refusal := message.New("rule-line.name").With("names", oneOf(presetNames...))
	if hasValue {
		var all []message.Text
		for _, s := range settings {
			all = append(all, message.Text(s.name))
		}
		refusal = message.New("rule-line.setting").With("names", message.And(all...))
	}
	meant := nearestWords(name)
	return refusal.Typed(name).If(meant != nil, "near").With("meant", oneOf(meant...))
}

// nearestWords is what to write in a rule line in place of an unknown name, if anything.
func nearestWords(name string) []string {
	var known []string
	write := map[string][]string{}
	add := func(name string, words ...string) {
		if write[name] == nil {
			known, write[name] = append(known, name), words
		}
	}
	add("president", French.String(), Classic.String()) // the game's name both in France and in English
	for _, name := range slices.Sorted(maps.Keys(called().presets)) {
		add(name, called().presets[name].String())
	}
	for _, s := range settings {
		add(s.name, s.name)
	}
	for _, rule := range options {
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
func (s *setting) unknownValue(value string) message.Message {
	meant := spelling.Nearest(value, s.values)
	return message.New("rule-line.value").Text("setting", s.name).Typed(value).With("choices", s.choices).
		If(meant != "" && !s.isNumber(), "near").Text("meant", meant)
}
