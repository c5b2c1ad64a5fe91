package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// setting is one name=value of a rule line.
type setting struct {
	name    string
	values  []string
	choices string // for a person who chose something else
	get     func(*Rules) string
	set     func(*Rules, string) (ok bool)

	on string // the value that "yes" stands for, if one does; "no" is then the first value
}

// settings are in the order of sections 1 and 10, which is also the order they print in.
var settings = []setting{
	number("seats", minSeats, MaxSeats, func(r *Rules) *int { return &r.Seats }),
	number("decks", 1, 2, func(r *Rules) *int { return &r.Decks }),
	choice("jokers", func(r *Rules) *Jokers { return &r.Jokers }, "none", "high", "wild", "trump", "top").switchedOn("high"),
	number("joker-count", 1, 2, func(r *Rules) *int { return &r.JokerCount }),
	onOff("joker-duel", func(r *Rules) *bool { return &r.JokerDuel }),
	choice("twos", func(r *Rules) *Twos { return &r.Twos }, "plain", "plus-one", "clear", "bomb"),
	onOff("lead-twos", func(r *Rules) *bool { return &r.LeadTwos }),
	toggle("trips", "many", "one", func(r *Rules) *bool { return &r.OneTrip }),
	toggle("passing", "free", "final", func(r *Rules) *bool { return &r.FinalPass }),
	flags("equal", func(r *Rules) []*bool { return []*bool{&r.EqualSkips, &r.EqualMatches, &r.EqualForces} }, "no", "skip", "match", "force").switchedOn("match"),
	onOff("flying", func(r *Rules) *bool { return &r.Flying }),
	setting{name: "swap", values: swaps(), choices: "one or two numbers from 0 to 3, such as 1 or 2,1", get: getSwap, set: setSwap},
	onOff("blind-swap", func(r *Rules) *bool { return &r.BlindSwap }),
	choice("first-lead", func(r *Rules) *FirstLead { return &r.FirstLead }, "random", "3C", "3S", "3D", "QH"),
	flags("next-lead", func(r *Rules) []*bool { return []*bool{&r.LastLeads, &r.CardLeads} }, "president", "last", "card"),
	toggle("order", "down", "up", func(r *Rules) *bool { return &r.OrderUp }),
	choice("titles", func(r *Rules) *Titles { return &r.Titles }, "proletario", "classic", "vice-scum", "full", "tycoon"),
	number("target", 0, maxTarget, func(r *Rules) *int { return &r.Target }),

	choice("more-cards", func(r *Rules) *MoreCards { return &r.MoreCards }, "no", "higher", "any").switchedOn("higher"),
	toggle("quads", "plain", "clear", func(r *Rules) *bool { return &r.QuadsClear }).switchedOn("clear"),
	onOff("spade-three", func(r *Rules) *bool { return &r.SpadeThree }),
	choice("runs", func(r *Rules) *Runs { return &r.Runs }, "off", "overlap", "above").switchedOn("above"),
	choice("revolution", func(r *Rules) *Revolution { return &r.Revolution }, "off", "sets", "all").switchedOn("sets"),
	toggle("jacks", "plain", "reverse", func(r *Rules) *bool { return &r.JacksReverse }).switchedOn("reverse"),
	toggle("eights", "plain", "clear", func(r *Rules) *bool { return &r.EightsClear }).switchedOn("clear"),
	onOff("suit-lock", func(r *Rules) *bool { return &r.SuitLock }),
	onOff("foul-finish", func(r *Rules) *bool { return &r.FoulFinish }),
	onOff("president-falls", func(r *Rules) *bool { return &r.PresidentFalls }),
	toggle("first-card", "free", "must", func(r *Rules) *bool { return &r.MustPlayFirstCard }).switchedOn("must"),
	toggle("scoring", "top-two", "places", func(r *Rules) *bool { return &r.ScorePlaces }),
	number("rounds", 0, maxRounds, func(r *Rules) *int { return &r.Rounds }),
}

// switchedOn says which value "yes" stands for.
func (s setting) switchedOn(value string) setting {
	s.on = value
	return s
}

func (s *setting) isNumber() bool {
	_, err := strconv.Atoi(s.values[0])
	return err == nil
}

// settingNamed is the setting with a name, or nil.
func settingNamed(name string) *setting {
	if i := slices.IndexFunc(settings, func(s setting) bool { return s.name == name }); i >= 0 {
		return &settings[i]
	}
	return nil
}

func number(name string, least, most int, field func(*Rules) *int) setting {
	return setting{
		name:    name,
		values:  numerals(least, most),
		choices: "a number from " + strconv.Itoa(least) + " to " + strconv.Itoa(most),
		get:     func(r *Rules) string { return strconv.Itoa(*field(r)) },
		set: func(r *Rules, text string) (ok bool) {
			*field(r), ok = parseNumber(text, least, most)
			return ok
		},
	}
}

// choice is a setting whose values are named in the order of their constants.
func choice[T ~uint8](name string, field func(*Rules) *T, values ...string) setting {
	return setting{
		name:    name,
		values:  values,
		choices: list(values, "or"),
		get: func(r *Rules) string {
			if i := int(*field(r)); i >= len(values) {
				return strconv.Itoa(i) // for Rules.Check to refuse
			}
			return values[*field(r)]
		},
		set: func(r *Rules, text string) bool {
			i := slices.IndexFunc(values, func(v string) bool { return strings.EqualFold(v, text) })
			*field(r) = T(i)
			return i >= 0
		},
	}
}

func onOff(name string, field func(*Rules) *bool) setting {
	return toggle(name, "off", "on", field).switchedOn("on")
}

func toggle(name, off, on string, field func(*Rules) *bool) setting {
	return setting{
		name:    name,
		values:  []string{off, on},
		choices: on + " or " + off,
		get: func(r *Rules) string {
			if *field(r) {
				return on
			}
			return off
		},
		set: func(r *Rules, text string) bool {
			*field(r) = text == on
			return text == on || text == off
		},
	}
}

// flags is a setting whose first value sets no field, and each later one its own.
func flags(name string, fields func(*Rules) []*bool, values ...string) setting {
	return setting{
		name:    name,
		values:  values,
		choices: list(values, "or"),
		get: func(r *Rules) string {
			var set []string
			for i, field := range fields(r) {
				if *field {
					set = append(set, values[i+1])
				}
			}
			return cmp.Or(strings.Join(set, "+"), values[0]) // two at once are for Rules.Check to refuse
		},
		set: func(r *Rules, text string) bool {
			for i, field := range fields(r) {
				*field = text == values[i+1]
			}
			return slices.Contains(values, text)
		},
	}
}

func numerals(least, most int) []string {
	var all []string
	for n := least; n <= most; n++ {
		all = append(all, strconv.Itoa(n))
	}
	return all
}

func swaps() []string {
	all := numerals(0, maxSwap)
	for _, outer := range numerals(0, maxSwap) {
		for _, inner := range numerals(1, maxSwap) {
			all = append(all, outer+","+inner)
		}
	}
	return all
}

func getSwap(r *Rules) string {
	if r.Swap[1] == 0 {
		return strconv.Itoa(r.Swap[0])
	}
	return strconv.Itoa(r.Swap[0]) + "," + strconv.Itoa(r.Swap[1])
}

func setSwap(r *Rules, text string) (ok bool) {
	r.Swap = [2]int{}
	for i, part := range strings.SplitN(text, ",", len(r.Swap)) {
		if r.Swap[i], ok = parseNumber(part, 0, maxSwap); !ok {
			break
		}
	}
	return ok
}

func parseNumber(text string, least, most int) (int, bool) {
	n, err := strconv.Atoi(text)
	return n, err == nil && least <= n && n <= most
}

func (r *Rules) get(name string) string { return settingNamed(name).get(r) }

// has reports whether every name=value of a rule line holds in r.
func (r *Rules) has(changes string) bool {
	for word := range strings.FieldsSeq(changes) {
		if name, value, _ := strings.Cut(word, "="); r.get(name) != value {
			return false
		}
	}
	return true
}
