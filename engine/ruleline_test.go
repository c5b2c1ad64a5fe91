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

func TestEveryRuleSetPrintsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := anyRules(t)
		if again, err := ParseRules(rules.String()); again != rules {
			t.Fatalf("%s reads as %+v: %v", rules, again, err)
		}
	})
}

func FuzzParseRules(f *testing.F) {
	for _, line := range []string{"", "  equal = skip\tCLASSIC seats= 6\r\n", "classic seats=10 decks=2 swap=1 , 0", "DAIFUGŌ", "trou du cul",
		"classic, jack back, kakumei=all, flying", "tycoon jokers=on eights=no rounds=off", "revoltion=on", "flying=", "swap=1,1,1"} {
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
