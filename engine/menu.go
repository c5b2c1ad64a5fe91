package engine

import (
	"slices"
	"strconv"
	"strings"
)

// Option is one line of a menu that builds a rule set.
type Option struct {
	Name  string
	About string // one sentence

	setting string   // the setting that it steps through; empty for a house rule
	values  []string // of that setting
	on, off string   // a house rule's changes; without off, the preset decides
}

// presetOption is no setting of a rule line, and is stepped through like one.
const presetOption = "preset"

// Menu is the options that most groups look for: the preset, the seats, and the
// house rules as players name them. Under more is every other setting.
func Menu() (common, more []Option) {
	for _, s := range settings {
		if s.label != "" {
			more = append(more, option(s.name, s.label, s.about))
		}
	}
	return slices.Concat(tableOptions, houseRules), more
}

var tableOptions = []Option{
	{Name: "Preset", About: "The rules to start from; changing it resets the rules below.", setting: presetOption, values: presetNames},
	option("seats", "Seats", "How many play; bots fill the empty seats."),
}

var houseRules = []Option{
	houseRule("Jokers", "jokers=high", "jokers=none", "On, jokers are one more value above the 2; wild ones join any set, and a trump beats any set."),
	houseRule("Twos clear the pile", "twos=bomb", "twos=plain", "On, a lone 2 beats any lower set and takes the trick at once."),
	houseRule("Skipping", "equal=skip", "equal=no", "Matching the top play is allowed, and skips the next player."),
	houseRule("One chance to beat", "trips=one", "trips=many", "A trick goes round the table once, so nobody gets a second turn."),
	houseRule("No play after passing", "passing=final", "passing=free", "Once you pass, you are out until the next trick."),
	houseRule("More ranks", "titles=full swap=1,2", "", "Adds a Secretary and a Vice-Scum, and a second swap; made for 6 seats and up."),
	houseRule("Scum leads", "next-lead=last", "next-lead=president", "The lowest rank opens each round, instead of the President."),
	houseRule("Three of clubs starts", "first-lead=3C", "", "Whoever holds the three of clubs opens the first round."),
	houseRule("Flying", "flying=on", "flying=off", "Complete four of a kind on the pile, even out of turn, and take the trick."),
	houseRule("Play to 11", "target=11", "target=0", "First place earns 2 points and second 1, and 11 win the game."),
}

func option(setting, name, about string) Option {
	return Option{Name: name, About: about, setting: setting, values: settingNamed(setting).values}
}

func houseRule(name, on, off, about string) Option {
	return Option{Name: name, About: about, on: on, off: off}
}

// Value is what the option is set to in r. A house rule is "on" or "off", unless
// r has another kind of it, such as "wild" for Jokers.
func (o Option) Value(r Rules) string {
	switch {
	case o.setting != "":
		return r.get(o.setting)
	case r.has(o.on):
		return "on"
	case o.off == "" || r.has(o.off):
		return "off"
	}
	name, _, _ := strings.Cut(o.on, "=")
	return r.get(name)
}

// Step is r with the option's next (+1) or previous (-1) value. It passes over
// those that [ParseRules] refuses, and gives the reason for the first of them.
func (o Option) Step(r Rules, by int) (next Rules, refusal string) {
	lines, at := o.lines(r)
	for range len(lines) - 1 {
		if at += by; refusal != "" && (at < 0 || at >= len(lines)) {
			break // a refusal at 5 seats must not lead round to 12
		}
		at = (at + len(lines)) % len(lines)
		next, err := ParseRules(lines[at])
		if err == nil {
			return next, refusal
		}
		if refusal == "" {
			refusal = strings.TrimPrefix(err.Error(), errCombination.Error()+": ")
		}
	}
	return r, refusal
}

// lines is a rule line for each value of the option, and which of them r is.
func (o Option) lines(r Rules) (lines []string, at int) {
	if o.setting == presetOption {
		return o.values, int(r.Preset)
	}
	changes := o.changes(r.Preset.rules(r.Seats))
	for _, change := range changes {
		lines = append(lines, r.String()+" "+change)
	}
	return lines, max(0, slices.IndexFunc(changes, r.has))
}

// changes is each value as words of a rule line. A house rule can always be put
// back to what the preset has.
func (o Option) changes(preset Rules) []string {
	var changes []string
	for _, value := range o.values {
		changes = append(changes, o.setting+"="+value)
	}
	if o.setting != "" {
		return changes
	}
	var usual []string
	for word := range strings.FieldsSeq(o.on) {
		name, _, _ := strings.Cut(word, "=")
		usual = append(usual, name+"="+preset.get(name))
	}
	for _, change := range []string{o.off, strings.Join(usual, " "), o.on} {
		if change != "" && !slices.Contains(changes, change) {
			changes = append(changes, change)
		}
	}
	return changes
}

// Summary is r at a glance, with house rules by name: "classic, 6 seats, flying".
func (r Rules) Summary() string {
	parts := []string{r.Preset.String()}
	if r.Seats != usualSeats {
		parts = append(parts, strconv.Itoa(r.Seats)+" seats")
	}
	preset := r.Preset.rules(r.Seats)
	var named []string
	for _, rule := range houseRules {
		if r.has(rule.on) && !preset.has(rule.on) {
			parts = append(parts, strings.ToLower(rule.Name))
			named = append(named, strings.Fields(rule.on)...)
		}
	}
	for _, s := range settings {
		if value := s.get(&r); value != s.get(&preset) && !slices.Contains(named, s.name+"="+value) {
			parts = append(parts, s.name+"="+value)
		}
	}
	return strings.Join(parts, ", ")
}

func (r *Rules) get(name string) string {
	if name == presetOption {
		return r.Preset.String()
	}
	return settingNamed(name).get(r)
}

// has reports whether every name=value of a rule line holds in r.
func (r *Rules) has(changes string) bool {
	for word := range strings.FieldsSeq(changes) {
		if name, value, _ := strings.Cut(word, "="); r.get(name) != value {
			return false
		}
	}
	return true
}
