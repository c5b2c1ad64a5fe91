package narrate

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"president/engine"
	"president/engine/rulestest"
)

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

	"president":          `bad rule line: unknown preset or rule "president"; try french or classic`,
	"tycon":              `bad rule line: unknown preset or rule "tycon"; try tycoon`,
	"wild":               `bad rule line: unknown preset or rule "wild"; try jokers=wild`,
	"revoltion=on":       `bad rule line: unknown setting "revoltion"; try revolution`,
	"bankrupcy=on":       `bad rule line: unknown setting "bankrupcy"; try president-falls=on`,
	"runs=overlaps":      `bad rule line: runs cannot be "overlaps"; did you mean overlap? Choose off, overlap or above`,
	"shibari=maybe":      `bad rule line: shibari cannot be "maybe"; choose on or off`,
	"target=-1":          `bad rule line: target cannot be "-1"; choose a number from 0 to 99`,
	"bridge":             `bad rule line: unknown preset "bridge"; choose proletario, classic, schoolyard, college, french, tycoon, daifugo, german or spanish`,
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
		rules, err := engine.ParseRules(line)
		got := rules.String()
		if err != nil {
			got = English.Error(err)
		}
		if got != want {
			t.Errorf("%q:\ngot  %s\nwant %s", line, got, want)
		}
	}
}

func TestAnUnknownSettingListsThemAll(t *testing.T) {
	want := `bad rule line: unknown setting "kitty"; the settings are seats, decks, jokers, joker-count, joker-duel, twos, lead-twos, trips, ` +
		"passing, equal, flying, swap, blind-swap, first-lead, next-lead, order, titles, target, more-cards, quads, spade-three, runs, " +
		"revolution, jacks, eights, suit-lock, foul-finish, president-falls, first-card, scoring"
	if _, err := engine.ParseRules("kitty=on"); !strings.HasPrefix(English.Error(err), want) {
		t.Errorf("got  %v\nwant %s", err, want)
	}
}

func TestEveryRuleSetIsExplained(t *testing.T) {
	forManyRules(t, func(rules engine.Rules) {
		text := fmt.Sprint(English.Explain(rules))
		for word, inForce := range map[string]bool{
			"joker": rules.Jokers != engine.NoJokers, "may fly": rules.Flying, "skips the next": rules.EqualSkips,
			"wins the game": rules.Target > 0 || rules.Rounds > 0, "may not lead": !rules.LeadTwos, "one turn": rules.OneTrip,
			"President": rules.Titles != engine.TycoonTitles, " run ": rules.Runs != engine.NoRuns, "lock": rules.SuitLock,
			"evolution": rules.Revolution != engine.NoRevolution, "jacks": rules.JacksReverse, "8s": rules.Cutting() != 0,
			"foul": rules.FoulFinish, "out at once": rules.PresidentFalls, "match too": rules.EqualForces,
			"of the same value": rules.EqualSkips || rules.EqualMatches || rules.EqualForces, "More cards": rules.MoreCards != engine.NoMoreCards, "Four alike": rules.QuadsClear,
			"each place below": rules.ScorePlaces, "every round": rules.CardLeads,
			"beats a lone joker":  rules.SpadeThree && (rules.Jokers == engine.HighJokers || rules.Jokers == engine.TopJokers),
			"has that card":       rules.MustPlayFirstCard && rules.FirstLead != engine.RandomLeads,
			"low to high is then": rules.JacksReverse || rules.Revolution != engine.NoRevolution,
		} {
			if strings.Contains(text, word) != inForce {
				t.Fatalf("%q is wrongly there or missing in %s", word, text)
			}
		}
	})
}

func TestSteppingAnOption(t *testing.T) {
	options := slices.Concat(engine.Menu())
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
		from, err := engine.ParseRules(c.from)
		if err != nil {
			t.Fatal(err)
		}
		o := options[slices.IndexFunc(options, func(o engine.Option) bool { return English.Text(o.Name()) == c.option })]
		got, why := o.Step(from, c.by)
		value, summary, refusal := English.Text(o.Value(got)), English.Text(got.Summary()), English.Text(why)
		if value != c.value || summary != c.summary || !strings.HasPrefix(refusal, c.refusal) || (refusal == "") != (c.refusal == "") {
			t.Errorf("%+v: got %q, %q, %q", c, value, summary, refusal)
		}
	}
}

// forManyRules walks through the menu at random from each preset.
func forManyRules(t *testing.T, check func(engine.Rules)) {
	t.Helper()
	options, rng := slices.Concat(engine.Menu()), rand.New(rand.NewPCG(1, 0))
	for _, line := range []string{"proletario", "classic seats=3", "schoolyard seats=9", "college", "french", "tycoon seats=6", "daifugo"} {
		rules := rulestest.Parse(t, line)
		for range 60 {
			check(rules)
			for range 3 {
				rules, _ = options[1+rng.IntN(len(options)-1)].Step(rules, 1-2*rng.IntN(2))
			}
		}
	}
}

func checkWords(t *testing.T, rules engine.Rules, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if text == "" || strings.ContainsAny(text, "{*") || strings.Contains(text, "  ") {
			t.Fatalf("under %s: %q", rules, text)
		}
	}
}

func TestEveryRuleHasItsWordsAScenarioAndALineInTheSpecification(t *testing.T) {
	project := os.DirFS("../../..")
	read := func(patterns ...string) (text string) {
		for _, pattern := range patterns {
			names, _ := fs.Glob(project, pattern)
			for _, name := range names {
				data, err := fs.ReadFile(project, name)
				if err != nil {
					t.Fatal(err)
				}
				text += string(data)
			}
		}
		return text
	}
	specification := read("docs/specification.md")
	scenarios := read("engine/trick_test.go", "engine/world_test.go", "engine/deal_test.go", "table/testdata/*.txt")

	settings := map[string]bool{}
	for _, line := range []string{"classic", "classic seats=8", "proletario", "daifugo", "college"} {
		for _, o := range slices.Concat(engine.Menu()) {
			rules := rulestest.Parse(t, line)
			for range 12 {
				rules, _ = o.Step(rules, +1)
				shown := English.Option(o, rules)
				checkWords(t, rules, shown.Name, shown.Value, shown.About, English.Text(rules.Summary()))
				if shown.About == shown.Name || shown.About == shown.Value {
					t.Errorf("%s does not say what %s does", shown.Name, shown.Value)
				}
				for _, change := range strings.Fields(rules.String())[1:] {
					name, _, _ := strings.Cut(change, "=")
					settings[name] = true
				}
			}
		}
	}
	if files, _ := fs.Glob(project, "engine/rule_*.go"); len(files) != len(settings) {
		t.Errorf("%d files of rules, and %d settings in the menu", len(files), len(settings))
	}
	for name := range settings {
		if !strings.Contains(specification, "`"+name+"`") {
			t.Errorf("%s is not in the specification", name)
		}
		if !regexp.MustCompile(`[ "]` + name + "=").MatchString(scenarios) {
			t.Errorf("%s has no scenario", name)
		}
	}
}

func TestAllThatARoundSaysHasWords(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 0))
	forManyRules(t, func(rules engine.Rules) {
		for _, topic := range English.Explain(rules) {
			checkWords(t, rules, topic.Name, topic.Text+topic.Example)
		}
		c := Cast{Printer: English, Rules: rules, Names: slices.Repeat([]string{"ann"}, rules.Seats)}
		for round := engine.Deal(rules, false, rng); !round.Over(); {
			v := round.View(round.Turn())
			play := v.Legal[rng.IntN(len(v.Legal))]
			if err := round.Play(v.Seat, v.Cards(play)); err != nil {
				t.Fatal(err)
			}
			step := round.View(engine.NoSeat).Steps[len(v.Steps)]
			w := c.Move(step)
			checkWords(t, rules, English.Text(rules.Wanted(v.Trick)), English.Text(rules.Describe(play)), w.Long.String(), w.Spoken, c.Note(step))
		}
	})
}
