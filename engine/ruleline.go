package engine

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// errRuleLine reports a word of a rule line that means nothing.
var errRuleLine = errors.New("bad rule line")

// looseJoint matches the spaces that people leave in "swap = 2, 1".
var looseJoint = regexp.MustCompile(`\s*([=,])\s*`)

// change is one name=value of a rule line, known to be valid.
type change struct {
	*setting
	value string
}

// ParseRules reads a rule line: a preset and any changes to it, in any letter
// case and spacing, such as "classic seats=6 equal=skip". Without a preset it
// starts from proletario. A setting named twice takes its last value.
func ParseRules(line string) (Rules, error) {
	var presets []Preset
	var changes []change
	seats := Rules{Seats: usualSeats}
	for word := range strings.FieldsSeq(looseJoint.ReplaceAllString(strings.ToLower(line), "$1")) {
		if i := slices.Index(presetNames, word); i >= 0 {
			presets = append(presets, Preset(i))
			continue
		}
		c, err := parseChange(word, &seats)
		if err != nil {
			return Rules{}, fmt.Errorf("%w: %w", errRuleLine, err)
		}
		changes = append(changes, c)
	}
	if len(presets) > 1 {
		return Rules{}, fmt.Errorf("%w: %s and %s are both presets; choose one", errRuleLine, presets[0], presets[1])
	}

	// The changes are applied a second time, now that the seats are known.
	rules := append(presets, Proletario)[0].rules(seats.Seats)
	twoSwaps := false
	for _, c := range changes {
		c.set(&rules, c.value)
		if c.name == "swap" {
			twoSwaps = strings.Contains(c.value, ",")
		}
	}
	if why := rules.refusal(twoSwaps); why != "" {
		return Rules{}, fmt.Errorf("%w: %s", errCombination, why)
	}
	return rules, nil
}

// Amend is r with the changes of a rule line. A line with a preset starts from that.
func (r Rules) Amend(line string) (Rules, error) {
	if !slices.ContainsFunc(strings.Fields(looseJoint.ReplaceAllString(line, "$1")), func(word string) bool { return !strings.Contains(word, "=") }) {
		line = r.String() + " " + line
	}
	return ParseRules(line)
}

// parseChange checks a word by applying it to trial.
func parseChange(word string, trial *Rules) (change, error) {
	name, value, isChange := strings.Cut(word, "=")
	named := settingNamed(name)
	switch {
	case named == nil && !isChange:
		return change{}, fmt.Errorf("unknown preset %.40q; choose %s", name, list(presetNames, "or"))
	case named == nil:
		names := make([]string, len(settings))
		for i, s := range settings {
			names[i] = s.name
		}
		return change{}, fmt.Errorf("unknown setting %.40q; the settings are %s", name, list(names, "and"))
	case value == "":
		return change{}, fmt.Errorf("%s needs a value after %[1]s=; choose %s", name, named.choices)
	case !named.set(trial, value):
		return change{}, fmt.Errorf("%s cannot be %.40q; choose %s", name, value, named.choices)
	}
	return change{named, value}, nil
}

// String is the shortest rule line for r: its preset and what differs from it.
func (r Rules) String() string {
	base := r.Preset.rules(r.Seats)
	base.Seats = usualSeats
	words := []string{r.Preset.String()}
	for _, s := range settings {
		if value := s.get(&r); value != s.get(&base) {
			words = append(words, s.name+"="+value)
		}
	}
	return strings.Join(words, " ")
}

// MarshalText writes the rule line.
func (r Rules) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a rule line.
func (r *Rules) UnmarshalText(line []byte) (err error) {
	*r, err = ParseRules(string(line))
	return err
}
