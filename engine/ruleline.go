package engine

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"president/engine/message"
	"president/engine/spelling"
)

// errRuleLine reports a word of a rule line that means nothing.
var errRuleLine = message.New("rule-line.bad")

// looseJoint matches the spaces that people leave in "swap = 2, 1".
var looseJoint = regexp.MustCompile(`\s*([=,])\s*`)

// listComma matches a comma between two words, and none inside "swap=2,1".
var listComma = regexp.MustCompile(`(\S),(\pL)`)

// frenchName matches "président" by its accent alone, as without one it is the game in English too.
var frenchName = regexp.MustCompile(`\bpr(é|e\x{301})sident\b`)

// ParseRules reads a rule line: a preset and any changes to it, in any letter
// case and spacing, such as "classic seats=6 equal=skip". Without a preset it
// starts from proletario. A setting named twice takes its last value. House rules
// may go by their players' names, as in "classic jack back, kakumei=yes".
func ParseRules(line string) (Rules, error) {
	presets, changes := splitRuleLine(line)
	trial := DefaultRules()
	for _, change := range changes {
		if why := trial.apply(change); !why.IsZero() {
			return Rules{}, errRuleLine.With("why", why)
		}
	}
	if len(presets) > 1 {
		return Rules{}, errRuleLine.With("why", message.New("rule-line.two-presets").Text("first", presets[0].String()).Text("second", presets[1].String()))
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
	if why := rules.refusal(twoSwaps || rules.Swap[1] > 0); !why.IsZero() {
		return Rules{}, errCombination.With("why", why)
	}
	return rules.settled(), nil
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
	line = frenchName.ReplaceAllString(looseJoint.ReplaceAllString(strings.ToLower(spelling.Narrow(line)), "$1"), French.String())
	for words := strings.Fields(listComma.ReplaceAllString(line, "$1 $2")); len(words) > 0; {
		n := nameLength(words)
		word := strings.Join(words[:n], "-")
		if preset, ok := called().presets[spelling.Fold(word)]; !ok {
			changes = append(changes, word)
		} else if !slices.Contains(presets, preset) {
			presets = append(presets, preset)
		}
		words = words[n:]
	}
	return presets, changes
}

// apply makes one change: a name, with or without =value.
func (r *Rules) apply(change string) (refusal message.Message) {
	name, value, hasValue := strings.Cut(change, "=")
	if !hasValue {
		value = "on"
	}
	if s := called().settings[spelling.Fold(name)]; s != nil {
		switch {
		case s.read(r, value):
			return refusal
		case !hasValue || value == "":
			return message.New("rule-line.no-value").Text("setting", s.name).With("choices", s.choices)
		}
		return s.unknownValue(value)
	}
	if rule, ok := called().houseRules[spelling.Fold(name)]; ok {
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
func (o Option) read(r *Rules, name, value string) (refusal message.Message) {
	yes, isAnswer := answers[spelling.Fold(value)]
	if !isAnswer {
		if setting, _, _ := strings.Cut(o.choices[1].changes, "="); settingNamed(setting).read(r, value) {
			return refusal
		}
		return message.New("rule-line.value").Text("setting", fmt.Sprintf("%.40s", name)).Typed(value).With("choices", oneOf("on", "off"))
	}
	if isOn := o.chosen(*r) > 0; isOn == yes {
		return refusal
	}
	changes := o.changes(*r, 0)
	if yes {
		changes = o.changes(*r, 1)
	}
	for word := range strings.FieldsSeq(changes) {
		name, value, _ := strings.Cut(word, "=")
		settingNamed(name).set(r, value)
	}
	return refusal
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
