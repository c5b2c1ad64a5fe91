package engine

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestPresets_1(t *testing.T) {
	for line, want := range map[string]string{
		"proletario":         "4 1 trump 2 on plus-one on one free no off 2,1 on random president up proletario 0",
		"classic":            "4 1 none 2 on plain on many free no off 1 off random president down classic 0",
		"classic seats=9":    "9 2 none 2 on plain on many free no off 1 off random president down classic 0",
		"schoolyard":         "4 1 wild 2 on clear on many free no off 1 off 3S president up vice-scum 11",
		"schoolyard seats=5": "5 1 wild 2 on clear on many free no off 2,1 off 3S president up vice-scum 11",
	} {
		rules := mustRules(t, line)
		var values []string
		for _, s := range settings {
			values = append(values, s.get(&rules))
		}
		for _, s := range settings[len(strings.Fields(want)):] {
			want += " " + s.values[0] // these presets never take up a later setting
		}
		if got := strings.Join(values, " "); got != want {
			t.Errorf("%s:\ngot  %s\nwant %s", line, got, want)
		}
	}
}

var ruleLines = map[string]string{
	"":                                     "proletario",
	"Equal=SKIP":                           "proletario equal=skip",
	"  equal = skip\tCLASSIC seats= 6\r\n": "classic seats=6 equal=skip",
	"classic seats=10 decks=2 swap=1 , 0":  "classic seats=10",
	"schoolyard swap=1 seats=5":            "schoolyard seats=5 swap=1",
	"first-lead=3c target=5 target=7":      "proletario first-lead=3C target=7",

	"daihinmin":          `bad rule line: unknown preset "daihinmin"; choose proletario, classic, schoolyard, college, french, tycoon or daifugo`,
	"classic schoolyard": "bad rule line: classic and schoolyard are both presets; choose one",
	"flying":             "bad rule line: flying needs a value after flying=; choose on or off",
	"classic seats=13":   `bad rule line: seats cannot be "13"; choose a number from 3 to 12`,
	"swap=1,1,1":         `bad rule line: swap cannot be "1,1,1"; choose one or two numbers from 0 to 3, such as 1 or 2,1`,

	"seats=5 titles=classic":            "these rules do not go together: proletario is for 4 seats; for 5, start from classic or schoolyard",
	"classic seats=5 titles=proletario": "these rules do not go together: titles=proletario names 4 seats; for 5, choose classic, vice-scum or full",
	"classic seats=5 decks=2":           "these rules do not go together: decks=2 needs 6 seats or more; choose decks=1",
	"classic seats=9 decks=1":           "these rules do not go together: decks=1 is for 8 seats or fewer; choose decks=2",
	"classic seats=3 swap=1,0":          "these rules do not go together: two swap numbers need 4 seats or more; at 3 seats choose one, such as swap=1",
}

func TestRuleLines_1(t *testing.T) {
	for line, want := range ruleLines {
		rules, err := ParseRules(line)
		got := fmt.Sprint(err)
		if err == nil {
			got = rules.String()
		}
		if got != want {
			t.Errorf("%q:\ngot  %s\nwant %s", line, got, want)
		}
	}
}

func TestAnUnknownSettingListsThemAll(t *testing.T) {
	var names []string
	for _, s := range settings {
		names = append(names, s.name)
	}
	want := `bad rule line: unknown setting "kitty"; the settings are seats, decks, ` + list(names[2:], "and")
	if _, err := ParseRules("kitty=on"); fmt.Sprint(err) != want {
		t.Errorf("got  %v\nwant %s", err, want)
	}
}

func TestEveryRuleSetPrintsBackAndIsExplained(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := anyRules(t)
		if again, err := ParseRules(rules.String()); again != rules {
			t.Fatalf("%s reads as %+v: %v", rules, again, err)
		}
		text := fmt.Sprint(rules.Explain())
		for word, inForce := range map[string]bool{
			"joker": rules.Jokers != NoJokers, "may fly": rules.Flying, "skips": rules.EqualSkips,
			"wins the game": rules.Target > 0, "may not lead 2s": !rules.LeadTwos, "one turn": rules.OneTrip,
		} {
			if strings.Contains(text, word) != inForce {
				t.Fatalf("%q is wrongly there or missing in %s", word, text)
			}
		}
	})
}

func FuzzParseRules(f *testing.F) {
	for line := range ruleLines {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		rules, err := ParseRules(line)
		if err != nil {
			return
		}
		if again, err := ParseRules(rules.String()); again != rules {
			t.Fatalf("%s reads as %+v: %v", rules, again, err)
		}
		for r, rng := Deal(rules, true, seeded(1)), seeded(2); !r.Over(); {
			if err := stepRandomly(r, rng); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func FuzzParseCard(f *testing.F) {
	for _, text := range []string{"3C", "10h", " xr ", "XB", "1S", "", "JOKERS", "\xff"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := ParseCard(text); err == nil && c.String() != strings.ToUpper(strings.TrimSpace(text)) {
			t.Fatalf("%q reads as %s", text, c)
		}
	})
}
