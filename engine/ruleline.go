package engine

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"president/engine/spelling"
)

// errRuleLine reports a word of a rule line that means nothing.
var errRuleLine = errors.New("bad rule line")

// looseJoint matches the spaces that people leave in "swap = 2, 1".
var looseJoint = regexp.MustCompile(`\s*([=,])\s*`)

// listComma matches a comma between two words, and none inside "swap=2,1".
var listComma = regexp.MustCompile(`(\S),(\pL)`)

// ParseRules reads a rule line: a preset and any changes to it, in any letter
// case and spacing, such as "classic seats=6 equal=skip". Without a preset it
// starts from proletario. A setting named twice takes its last value. House rules
// may go by their players' names, as in "classic jack back, kakumei=yes".
func ParseRules(line string) (Rules, error) {
	presets, changes := splitRuleLine(line)
	trial := DefaultRules()
	for _, change := range changes {
		if err := trial.apply(change); err != nil {
			return Rules{}, fmt.Errorf("%w: %w", errRuleLine, err)
		}
	}
	if len(presets) > 1 {
		return Rules{}, fmt.Errorf("%w: %s and %s are both presets; choose one", errRuleLine, presets[0], presets[1])
	}

	// The changes are applied a second time, now that the seats are known.
	rules := append(presets, Proletario)[0].rules(trial.Seats)
	twoSwaps := false
	for _, change := range changes {
		_ = rules.apply(change) // it passed the trial
		if value, isSwap := strings.CutPrefix(change, "swap="); isSwap {
			twoSwaps = strings.Contains(value, ",")
		}
	}
	if why := rules.refusal(twoSwaps || rules.Swap[1] > 0); why != "" {
		return Rules{}, fmt.Errorf("%w: %s", errCombination, why)
	}
	return rules, nil
}

// Amend is r with the changes of a rule line. A line with a preset starts from that.
func (r Rules) Amend(line string) (Rules, error) {
	if presets, _ := splitRuleLine(line); len(presets) == 0 {
		line = r.String() + " " + line
	}
	return ParseRules(line)
}

// splitRuleLine sorts a line's words into its presets and the rest.
func splitRuleLine(line string) (presets []Preset, changes []string) {
	line = looseJoint.ReplaceAllString(strings.ToLower(line), "$1")
	for words := strings.Fields(listComma.ReplaceAllString(line, "$1 $2")); len(words) > 0; {
		n := nameLength(words)
		word := strings.Join(words[:n], "-")
		if preset, ok := presetCalled[spelling.Fold(word)]; !ok {
			changes = append(changes, word)
		} else if !slices.Contains(presets, preset) {
			presets = append(presets, preset)
		}
		words = words[n:]
	}
	return presets, changes
}

// apply makes one change: a name, with or without =value.
func (r *Rules) apply(change string) error {
	name, value, hasValue := strings.Cut(change, "=")
	if !hasValue {
		value = "on"
	}
	if s := settingCalled[spelling.Fold(name)]; s != nil {
		switch {
		case s.read(r, value):
			return nil
		case !hasValue || value == "":
			return fmt.Errorf("%s needs a value after %[1]s=; choose %s", s.name, s.choices)
		}
		return s.unknownValue(value)
	}
	if rule, ok := houseRuleCalled[spelling.Fold(name)]; ok {
		return rule.read(r, name, value)
	}
	return unknownName(name, hasValue)
}

// read sets a value as people type it.
func (s *setting) read(r *Rules, value string) bool {
	yes, isAnswer := answers[spelling.Fold(value)]
	switch {
	case isAnswer && yes && s.on != "":
		// A rule that is on already keeps its kind: "tycoon jokers=on" is tycoon.
		return s.get(r) != s.values[0] || s.set(r, s.on)
	case isAnswer && !yes && (s.on != "" || s.values[0] == "0"):
		return s.set(r, s.values[0])
	case !s.isNumber():
		value = spelling.Fold(value)
		i := slices.IndexFunc(s.values, func(v string) bool { return spelling.Fold(v) == value })
		return i >= 0 && s.set(r, s.values[i])
	}
	return s.set(r, value)
}

// read switches a house rule on or off. It also takes the values of the rule's setting.
func (o Option) read(r *Rules, name, value string) error {
	yes, isAnswer := answers[spelling.Fold(value)]
	if !isAnswer {
		if setting, _, _ := strings.Cut(o.choices[1].changes, "="); settingNamed(setting).read(r, value) {
			return nil
		}
		return fmt.Errorf("%.40s cannot be %.40q; choose on or off", name, value)
	}
	if isOn := o.chosen(*r) > 0; isOn == yes {
		return nil
	}
	changes := o.changes(*r, 0)
	if yes {
		changes = o.changes(*r, 1)
	}
	for word := range strings.FieldsSeq(changes) {
		name, value, _ := strings.Cut(word, "=")
		settingNamed(name).set(r, value)
	}
	return nil
}

// String is the shortest rule line for r: its preset and what differs from it.
func (r Rules) String() string {
	if r == r.unnamed() { // the usual case, which each save of a table asks for
		return r.Preset.String()
	}
	return r.StringAfter(r)
}

// StringAfter is the rule line for someone who knew an old one. It also names the
// settings that have gone back to their preset's, which would otherwise go unseen.
func (r Rules) StringAfter(old Rules) string {
	base, oldBase := r.unnamed(), old.unnamed()
	words := []string{r.Preset.String()}
	for _, s := range settings {
		value := s.get(&r)
		wentBack := r != old && r.Preset == old.Preset && s.get(&old) != value && s.get(&old) != s.get(&oldBase)
		if wentBack || value != s.get(&base) {
			words = append(words, s.name+"="+value)
		}
	}
	return strings.Join(words, " ")
}

// unnamed is the values that r's line does not have to name.
func (r Rules) unnamed() Rules {
	base := r.Preset.rules(r.Seats)
	base.Seats = usualSeats
	return base
}

// MarshalText writes the rule line.
func (r Rules) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a rule line.
func (r *Rules) UnmarshalText(line []byte) (err error) {
	*r, err = ParseRules(string(line))
	return err
}
