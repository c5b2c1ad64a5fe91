package table

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"president/engine"
	"president/engine/message"
	"president/engine/spelling"
)

var errTurnTime = message.New("setup.bad-turn")

// looseJoint matches the spaces that people leave in "turn = 45s".
var looseJoint = regexp.MustCompile(`\s*([=,])\s*`)

// An option is a word of a setup that is no part of its rule line.
type option struct {
	name  string // before the =; empty for a word that stands alone
	word  func(Setup) string
	apply func(s *Setup, value string) error
	words []string // of one that stands alone
}

var options = []option{
	valued("bots", func(s Setup) string { return s.Bots.String() }, func(s *Setup, value string) error {
		return s.Bots.UnmarshalText([]byte(strings.ToLower(value)))
	}),
	either("public", "private", func(s *Setup) *bool { return &s.Private }),
	valued("turn", func(s Setup) string { return s.Options.Turn.String() }, setTurn),
	valued("pace", func(s Setup) string { return s.Options.Pace.String() }, setPace),
	either("rated", "unrated", func(s *Setup) *bool { return &s.Options.Unrated }),
	either("unhosted", "hosted", func(s *Setup) *bool { return &s.Options.Hosted }),
	valued("ranks", func(s Setup) string { return cmp.Or(string(s.Options.Titles), "default") }, setTitles),
}

func valued(name string, get func(Setup) string, set func(*Setup, string) error) option {
	return option{name: name, word: func(s Setup) string { return name + "=" + get(s) }, apply: set}
}

func either(off, on string, field func(*Setup) *bool) option {
	return option{
		words: []string{off, on},
		word: func(s Setup) string {
			if *field(&s) {
				return on
			}
			return off
		},
		apply: func(s *Setup, word string) error {
			*field(s) = word == on
			return nil
		},
	}
}

func setTurn(s *Setup, value string) error {
	value = strings.ToLower(value)
	if value != "" && strings.Trim(value, "0123456789") == "" {
		value += "s"
	}
	switch d, err := time.ParseDuration(value); {
	case value == "default":
		s.Options.Turn = ServersTurn
	case value == "off", err == nil && d == 0:
		s.Options.Turn = NoClock
	case err != nil || TurnTime(d) < minTurn || TurnTime(d) > maxTurn:
		return errTurnTime
	default:
		s.Options.Turn = TurnTime(d)
	}
	return nil
}

func setPace(s *Setup, value string) error {
	i := slices.Index(paceNames, strings.ToLower(value))
	if i < 0 {
		return message.New("setup.bad-pace").Typed(value)
	}
	s.Options.Pace = Pace(i)
	return nil
}

func setTitles(s *Setup, value string) (err error) {
	switch words := strings.Split(value, ","); {
	case strings.EqualFold(value, "default"), strings.EqualFold(value, "off"):
		s.Options.Titles = ""
	case len(words) < 2:
		err = message.New("setup.bad-ranks")
	default:
		s.Options.Titles, err = NewTitles(words...)
	}
	return err
}

// ParseSetup reads the words of a new table, in any order and letter case: a rule line
// and options. What they leave out is as in defaults.
func ParseSetup(words string, defaults Setup) (Setup, error) {
	return defaults.read(words, engine.ParseRules)
}

// Amend is [ParseSetup] for a change: settings without a preset change s's own rules.
func (s Setup) Amend(words string) (Setup, error) { return s.read(words, s.Rules.Amend) }

func (s Setup) read(words string, readRules func(string) (engine.Rules, error)) (_ Setup, err error) {
	var ruleLine []string
	for word := range strings.FieldsSeq(looseJoint.ReplaceAllString(spelling.Narrow(words), "$1")) {
		name, value, hasValue := strings.Cut(word, "=")
		name = strings.ToLower(name)
		i := slices.IndexFunc(options, func(o option) bool { return name != "" && name == o.name || slices.Contains(o.words, name) })
		switch {
		case i < 0:
			ruleLine = append(ruleLine, word)
		case options[i].name != "":
			err = options[i].apply(&s, value)
		case hasValue:
			err = message.New("setup.no-value").Text("option", name).With("words", message.Or(message.Texts(options[i].words)...))
		default:
			err = options[i].apply(&s, name)
		}
		if err != nil {
			return Setup{}, err
		}
	}
	ruleLine, namesSeats := s.readSeats(ruleLine)
	if len(ruleLine) > 0 {
		if s.Rules, err = readRules(strings.Join(ruleLine, " ")); err != nil {
			return Setup{}, cmp.Or(misspeltOption(ruleLine), err)
		}
	}
	if s = s.seating(fewestAutoSeats); !s.Options.AutoSeats {
		return s, nil
	}
	if err = s.Check(); errors.Is(err, ErrFixedSeats) && !namesSeats { // the new preset has its own seats
		s.Options.AutoSeats, err = false, nil
	}
	return s, err
}

// Changes is the words that turn another setup into s, or "" if they are the same. From
// the zero Setup that is the rule line, and the options that differ from quick play's.
func (s Setup) Changes(from Setup) string {
	var words []string
	s, from = s.seating(fewestAutoSeats), from.seating(fewestAutoSeats)
	switch from.Rules {
	case s.Rules:
	case engine.Rules{}:
		words = append(words, s.Rules.String())
	default:
		words = append(words, s.Rules.StringAfter(from.Rules))
	}
	switch {
	case s.Options.AutoSeats && !from.Options.AutoSeats:
		words = append(words, "seats=auto")
	case from.Options.AutoSeats && !s.Options.AutoSeats && s.Rules.Seats == fewestAutoSeats:
		words = append(words, fmt.Sprint("seats=", fewestAutoSeats)) // which a rule line leaves out
	}
	for _, o := range options {
		if word := o.word(s); word != o.word(from) {
			words = append(words, word)
		}
	}
	return strings.Join(words, " ")
}
