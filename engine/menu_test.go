package engine

import (
	"slices"
	"strings"
	"testing"
)

func TestTheMenuOffersEveryValueOfEverySetting(t *testing.T) {
	offered := map[string]bool{}
	for _, o := range slices.Concat(Menu()) {
		for word := range strings.FieldsSeq(strings.Join(o.changes(DefaultRules()), " ")) {
			if _, err := parseChange(word, new(Rules)); err != nil && o.setting != presetOption {
				t.Errorf("%s: %v", o.Name, err)
			}
			offered[word] = true
		}
	}
	for _, s := range settings {
		for _, value := range slices.Concat(strings.Fields(strings.ReplaceAll(s.choices, ",", "")), numerals(0, maxTarget)) {
			if s.set(new(Rules), value) && !offered[s.name+"="+value] {
				t.Errorf("%s=%s is not offered", s.name, value)
			}
		}
	}
}

func TestSteppingAnOption(t *testing.T) {
	options := slices.Concat(Menu())
	for _, c := range []struct {
		from, option            string
		by                      int
		value, summary, refusal string
	}{
		{"flying=on", "Preset", +1, "classic", "classic", ""},
		{"proletario", "Seats", +1, "4", "proletario", "proletario is for 4 seats"},
		{"classic seats=8", "Seats", +1, "9", "classic, 9 seats", ""},
		{"classic seats=6 decks=2", "Seats", -1, "6", "classic, 6 seats, decks=2", "decks=2 needs 6 seats"},
		{"classic seats=5 titles=full", "Titles", +1, "tycoon", "classic, 5 seats, titles=tycoon", ""},
		{"proletario", "Jokers", +1, "on", "proletario, jokers", ""},
		{"jokers=high", "Jokers", -1, "trump", "proletario", ""},
		{"proletario", "One chance to beat", +1, "off", "proletario, trips=many", ""},
		{"classic seats=6", "More ranks", +1, "on", "classic, 6 seats, more ranks", ""},
		{"classic seats=3", "More ranks", +1, "off", "classic, 3 seats", "two swap numbers need 4"},
	} {
		from, err := ParseRules(c.from)
		if err != nil {
			t.Fatal(err)
		}
		o := options[slices.IndexFunc(options, func(o Option) bool { return o.Name == c.option })]
		got, refusal := o.Step(from, c.by)
		if o.Value(got) != c.value || got.Summary() != c.summary || !strings.HasPrefix(refusal, c.refusal) || (refusal == "") != (c.refusal == "") {
			t.Errorf("%+v: got %q, %q, %q", c, o.Value(got), got.Summary(), refusal)
		}
	}
}
