package engine

import (
	"slices"
	"strings"
	"testing"
)

func TestTheMenuReachesEveryValueOfEverySetting(t *testing.T) {
	reached := map[string]bool{}
	for _, line := range []string{"classic", "classic seats=8", "proletario", "daifugo", "college"} {
		for _, o := range slices.Concat(Menu()) {
			for _, by := range []int{+1, -1} {
				rules := mustRules(t, line)
				for range o.choices {
					rules, _ = o.Step(rules, by)
					for _, s := range settings {
						reached[s.name+"="+s.get(&rules)] = true
					}
				}
			}
		}
	}
	for _, s := range settings {
		for _, value := range s.values {
			if !reached[s.name+"="+value] {
				t.Errorf("%s=%s is not offered", s.name, value)
			}
			if phrase(s.name, value) == "" {
				t.Errorf("%s=%s has no words in a summary", s.name, value)
			}
		}
	}
}

func TestEveryStepChangesTheValueShown(t *testing.T) {
	for _, preset := range presetNames {
		rules := mustRules(t, preset)
		for _, o := range slices.Concat(Menu()) {
			if next, refusal := o.Step(rules, +1); refusal == "" && o.Value(next) == o.Value(rules) {
				t.Errorf("%s: %s stays %s", preset, o.Name, o.Value(rules))
			}
		}
	}
}

func TestEveryHouseRuleCanBeTypedByItsNames(t *testing.T) {
	for _, o := range houseRules {
		for _, name := range o.names {
			on := mustRules(t, "classic "+name)
			if !on.has(o.choices[1].changes) {
				t.Errorf("%q gives %s", name, on)
			}
			if off, err := on.Amend(name + " = No"); off.String() != "classic" {
				t.Errorf("%q switched off gives %s, %v", name, off, err)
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
		{"classic seats=6 decks=2", "Seats", -1, "6", "classic, 6 seats, 2 decks", "decks=2 needs 6 seats"},
		{"classic seats=5 titles=full", "Titles", +1, "Tycoon", "classic, 5 seats, tycoon titles", ""},
		{"classic seats=5 titles=tycoon", "Titles", +1, "Scum", "classic, 5 seats", "titles=proletario names 4"},
		{"proletario", "Jokers", +1, "wild + top", "proletario, jokers wild and highest", ""},
		{"jokers=top", "Jokers", -1, "beat all", "proletario", ""},
		{"proletario", "Twos clear the pile", +1, "on", "proletario, twos clear the pile", ""},
		{"twos=bomb", "Twos clear the pile", -1, "off", "proletario", ""},
		{"college", "Match or miss", +1, "on", "college, match or miss", ""},
		{"daifugo", "Runs", -1, "off", "daifugo, no runs", ""},
		{"tycoon rounds=1", "Rounds in a game", -1, "no limit", "tycoon, no last round", ""},
		{"proletario", "One chance to beat", +1, "off", "proletario, tricks go round again", ""},
		{"classic seats=6", "More ranks", +1, "on", "classic, 6 seats, more ranks", ""},
		{"classic seats=3", "More ranks", +1, "off", "classic, 3 seats", "two swap numbers need 4"},
	} {
		from, err := ParseRules(c.from)
		if err != nil {
			t.Fatal(err)
		}
		o := options[slices.IndexFunc(options, func(o Option) bool { return o.Name == c.option })]
		got, refusal := o.Step(from, c.by)
		if o.Value(got) != c.value || got.summaryInEnglish() != c.summary || !strings.HasPrefix(refusal, c.refusal) || (refusal == "") != (c.refusal == "") {
			t.Errorf("%+v: got %q, %q, %q", c, o.Value(got), got.summaryInEnglish(), refusal)
		}
	}
}
