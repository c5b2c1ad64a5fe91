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

// A stored rule line is its differences from a preset, so a preset may never change.
func TestPresets_10(t *testing.T) {
	const tycoon = "jokers=top revolution=sets eights=clear spade-three=on president-falls=on passing=final " +
		"first-lead=3D next-lead=last titles=tycoon scoring=places rounds=3"
	for preset, changes := range map[Preset]string{
		College: "twos=bomb lead-twos=off equal=skip flying=on quads=clear foul-finish=on first-lead=3C first-card=must titles=vice-scum",
		French:  "twos=clear equal=force flying=on quads=clear foul-finish=on passing=final first-lead=QH next-lead=last titles=vice-scum",
		Tycoon:  tycoon,
		Daifugo: tycoon + " runs=above suit-lock=on foul-finish=on rounds=4",
	} {
		for seats := minSeats; seats <= MaxSeats; seats++ {
			swap := "2,1"
			if seats == minSeats {
				swap = "1"
			}
			want := mustRules(t, fmt.Sprintf("classic seats=%d swap=%s %s", seats, swap, changes))
			want.Preset = preset
			if got := mustRules(t, fmt.Sprintf("%s seats=%d", preset, seats)); got != want {
				t.Errorf("got  %#v\nwant %#v", got, want)
			}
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

	"DAIFUGŌ":       "daifugo",
	"daifugo\u0304": "daifugo",
	"Dai Hin Min":   "daifugo",
	"trou du cul":   "french",
	"classic revolution=on runs=ON equal=yes": "classic equal=match runs=above revolution=sets",
	"classic suit_lock=true Twos=Plus_One":    "classic twos=plus-one suit-lock=on",
	"classic, jack back, kakumei=all, flying": "classic flying=on revolution=all jacks=reverse",
	"tycoon jokers=on eights=no rounds=off":   "tycoon eights=plain rounds=0",
	"college skipping=off":                    "college equal=no",
	"french skipping=off":                     "french",

	"président":          `bad rule line: unknown preset or rule "président"; try french or classic`,
	"tycon":              `bad rule line: unknown preset or rule "tycon"; try tycoon`,
	"wild":               `bad rule line: unknown preset or rule "wild"; try jokers=wild`,
	"revoltion=on":       `bad rule line: unknown setting "revoltion"; try revolution`,
	"bankrupcy=on":       `bad rule line: unknown setting "bankrupcy"; try president-falls=on`,
	"runs=overlaps":      `bad rule line: runs cannot be "overlaps"; did you mean overlap? Choose off, overlap or above`,
	"shibari=maybe":      `bad rule line: shibari cannot be "maybe"; choose on or off`,
	"target=-1":          `bad rule line: target cannot be "-1"; choose a number from 0 to 99`,
	"bridge":             `bad rule line: unknown preset "bridge"; choose proletario, classic, schoolyard, college, french, tycoon or daifugo`,
	"classic schoolyard": "bad rule line: classic and schoolyard are both presets; choose one",
	"flying=":            "bad rule line: flying needs a value after flying=; choose on or off",
	"passing":            "bad rule line: passing needs a value after passing=; choose final or free",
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
			"wins the game": rules.Target > 0 || rules.Rounds > 0, "may not lead 2s": !rules.LeadTwos, "one turn": rules.OneTrip,
			"President": rules.Titles != TycoonTitles, " run ": rules.Runs != NoRuns, "lock": rules.SuitLock,
			"evolution": rules.Revolution != NoRevolution, "jack": rules.JacksReverse, "8s": rules.EightsClear,
			"foul": rules.FoulFinish, "out at once": rules.PresidentFalls, "match too": rules.EqualForces,
			"of the same value": rules.allowsMatch(), "More cards": rules.MoreCards != NoMoreCards, "Four alike": rules.QuadsClear,
			"each place below": rules.ScorePlaces, "every round": rules.CardLeads,
			"beats a lone joker": rules.SpadeThree && rules.jokersAbove(),
			"has that card":      rules.MustPlayFirstCard && rules.FirstLead != RandomLeads,
			"2 A K Q":            rules.JacksReverse || rules.Revolution != NoRevolution,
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
