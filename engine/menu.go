package engine

import (
	"errors"
	"slices"
	"strings"

	"president/engine/message"
)

// Option is one line of a menu that builds a rule set.
type Option struct {
	id      string // its words are under [rule-menu] in the catalogue
	group   group
	order   int          // within the group
	choices []menuChoice // the first stands for any value that is not among them
	names   []string     // of a house rule, in a rule line
}

// menuChoice is one value of an option.
type menuChoice struct {
	shown   message.Message
	changes string          // as words of a rule line; none for a house rule's "off"
	about   message.Message // if it says more than the option's own
}

// group is a heading of the menu.
type group uint8

const (
	game group = iota
	specialCards
	answering
	whoLeads
	placesAndPoints
	underMore // the settings and values that no house rule reaches
)

var groupNames = [...]message.Key{
	game: "rule-menu.group-game", specialCards: "rule-menu.group-special", answering: "rule-menu.group-answering",
	whoLeads: "rule-menu.group-leads", placesAndPoints: "rule-menu.group-places", underMore: "",
}

// options is the whole menu, in order. Several may share a setting, and then switch each other off.
var options = []Option{presetOption()}

// Menu is the options that most groups look for: the preset, the seats, and the
// house rules as players name them. Under more is every other setting.
func Menu() (common, more []Option) {
	i := slices.IndexFunc(options, func(o Option) bool { return o.group == underMore })
	return slices.Clone(options[:i]), slices.Clone(options[i:])
}

const presetID = "preset"

func presetOption() Option {
	o := kinds(presetID)
	for i, name := range presetNames {
		about := message.New("preset.about").Int("number", i+1).Int("all", len(presetNames)).With("players", keyed("preset.", name))
		o.choices = append(o.choices, menuChoice{message.Just(message.Text(name)), name, about})
	}
	return o
}

// kinds is an option with several choices. The second is what "on" stands for in a rule line.
func kinds(id string, choices ...menuChoice) Option { return Option{id: id, choices: choices} }

// houseRule is an option that is off or on.
func houseRule(id, changes string) Option {
	return kinds(id, off, menuChoice{shown: message.New("rule-menu.on"), changes: changes})
}

// numbered is an option for a number, where 0 is no limit.
func numbered(id, setting string, least, most int) Option {
	o := kinds(id)
	for _, value := range numerals(least, most) {
		shown := message.Just(message.Text(value))
		if value == "0" {
			shown = message.New("rule-menu.no-limit")
		}
		o.choices = append(o.choices, menuChoice{shown: shown, changes: setting + "=" + value})
	}
	return o
}

var off = menuChoice{shown: message.New("rule-menu.off")}

// plain is a choice of one name=value.
func plain(change string) menuChoice {
	return menuChoice{shown: keyed("rule-menu.value-", strings.ToLower(strings.Replace(change, "=", "-", 1))), changes: change}
}

// explained is a plain choice with a sentence of its own.
func explained(change string) menuChoice {
	c := plain(change)
	c.about = c.shown.In("about")
	return c
}

// called gives the names that players type for a house rule.
func (o Option) called(names ...string) Option {
	o.names = names
	return o
}

func (o Option) at(g group, order int) Option {
	o.group, o.order = g, order
	return o
}

// Name is what the option is called.
func (o Option) Name() message.Message { return keyed("rule-menu.", o.id) }

// Group is the heading that it stands under, if any.
func (o Option) Group() message.Message { return message.New(groupNames[o.group]) }

// Value is what the option is set to in r.
func (o Option) Value(r Rules) message.Message { return o.choices[o.chosen(r)].shown }

// About says in a sentence or two what the option does as it is set in r.
func (o Option) About(r Rules) message.Message {
	if about := o.choices[o.chosen(r)].about; !about.IsZero() {
		return about
	}
	return o.Name().In("about")
}

// Step is r with the option's next (+1) or previous (-1) value. It passes over
// those that [ParseRules] refuses, and gives the reason for the first of them.
func (o Option) Step(r Rules, by int) (next Rules, refusal message.Message) {
	at, n := o.chosen(r), len(o.choices)
	for range n - 1 {
		if at += by; !refusal.IsZero() && (at < 0 || at >= n) {
			break // a refusal at 5 seats must not lead round to 12
		}
		at = (at + n) % n
		next, err := r.Amend(o.changes(r, at))
		if err == nil {
			return next, refusal
		}
		if refused, ok := errors.AsType[message.Message](err); ok && refusal.IsZero() {
			refusal, _ = refused.Value("why").(message.Message)
		}
	}
	return r, refusal
}

// chosen is which of the option's choices r has.
func (o Option) chosen(r Rules) int {
	if o.id == presetID {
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
