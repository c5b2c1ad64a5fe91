package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"president/engine/message"
)

// setting is one name=value of a rule line.
type setting struct {
	name    string
	values  []string
	choices message.Message // for a person who chose something else
	get     func(*Rules) string
	set     func(*Rules, string) (ok bool)

	on string // the value that "yes" stands for, if one does; "no" is then the first value

	ofCards bool // its values after the first are cards or faces
}

// switchedOn says which value "yes" stands for.
func (s setting) switchedOn(value string) setting {
	s.on = value
	return s
}

// namingCards says that the values after the first are cards or faces, which need no words of their own.
func (s setting) namingCards() setting {
	s.ofCards, s.choices = true, keyed("rule-line.choices-", s.name)
	return s
}

func (s *setting) isNumber() bool {
	_, first := strconv.Atoi(s.values[0])
	_, second := strconv.Atoi(s.values[1])
	return first == nil && second == nil
}

// settingNamed is the setting with a name, or nil.
func settingNamed(name string) *setting {
	if i := slices.IndexFunc(settings, func(s *setting) bool { return s.name == name }); i >= 0 {
		return settings[i]
	}
	return nil
}

func number(name string, least, most int, field func(*Rules) *int) setting {
	return setting{
		name:    name,
		values:  numerals(least, most),
		choices: message.New("rule-line.numbers").Int("least", least).Int("most", most),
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
		choices: oneOf(values...),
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

// stored is a choice that needs no field in [Rules]. Its first value is that of every
// preset that does not set it.
func stored(id ruleID, name string, values ...string) setting {
	return choice(name, func(r *Rules) *uint8 { return &r.stored[id] }, values...)
}

func oneOf(words ...string) message.Message { return message.Or(message.Texts(words)...) }

func onOff(name string, field func(*Rules) *bool) setting {
	return toggle(name, "off", "on", field).switchedOn("on")
}

func toggle(name, off, on string, field func(*Rules) *bool) setting {
	return setting{
		name:    name,
		values:  []string{off, on},
		choices: oneOf(on, off),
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
		choices: oneOf(values...),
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
