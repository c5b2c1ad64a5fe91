package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Option is one line of a menu that builds a rule set.
type Option struct {
	Name  string
	About string // one sentence
	Group string // the heading that it stands under, if any

	choices []menuChoice // the first stands for any value that is not among them
	names   []string     // of a house rule, in a rule line
}

// menuChoice is one value of an option.
type menuChoice struct {
	shown   string // in a player's words
	changes string // as words of a rule line; none for a house rule's "off"
	about   string // if it says more than the option's own
}

// Menu is the options that most groups look for: the preset, the seats, and the
// house rules as players name them. Under more is every other setting.
func Menu() (common, more []Option) {
	game := group("Game", presetOption(), numbered("Seats", "seats", "", "How many play; bots fill the empty seats."))
	return slices.Concat(game, houseRules), slices.Clone(moreOptions)
}

const presetLabel = "Preset"

func presetOption() Option {
	o := Option{Name: presetLabel, About: "The rules to start from; changing it resets the rules below."}
	for i, name := range presetNames {
		o.choices = append(o.choices, menuChoice{name, name, fmt.Sprintf("%d of %d. %s", i+1, len(presetNames), presetPlayers[i])})
	}
	return o
}

// Value is what the option is set to in r, in a player's words.
func (o Option) Value(r Rules) string { return o.choices[o.chosen(r)].shown }

// AboutValue says in a sentence or two what the option does as it is set in r.
func (o Option) AboutValue(r Rules) string { return cmp.Or(o.choices[o.chosen(r)].about, o.About) }

// Step is r with the option's next (+1) or previous (-1) value. It passes over
// those that [ParseRules] refuses, and gives the reason for the first of them.
func (o Option) Step(r Rules, by int) (next Rules, refusal string) {
	at, n := o.chosen(r), len(o.choices)
	for range n - 1 {
		if at += by; refusal != "" && (at < 0 || at >= n) {
			break // a refusal at 5 seats must not lead round to 12
		}
		at = (at + n) % n
		next, err := r.Amend(o.changes(r, at))
		if err == nil {
			return next, refusal
		}
		if refusal == "" {
			refusal = strings.TrimPrefix(err.Error(), errCombination.Error()+": ")
		}
	}
	return r, refusal
}

// chosen is which of the option's choices r has.
func (o Option) chosen(r Rules) int {
	if o.Name == presetLabel {
		return int(r.Preset)
	}
	return max(0, slices.IndexFunc(o.choices, func(c menuChoice) bool { return c.changes != "" && r.has(c.changes) }))
}

// changes is the words that give r one of the choices. A house rule that is switched
// off goes back to what the preset has, or to classic if it is the preset's own.
func (o Option) changes(r Rules, choice int) string {
	if changes := o.choices[choice].changes; changes != "" {
		return changes
	}
	without := r.Preset.rules(r.Seats)
	if o.chosen(without) > 0 {
		without = Classic.rules(r.Seats)
	}
	var words []string
	for word := range strings.FieldsSeq(o.choices[1].changes) {
		name, _, _ := strings.Cut(word, "=")
		words = append(words, name+"="+without.get(name))
	}
	return strings.Join(words, " ")
}
