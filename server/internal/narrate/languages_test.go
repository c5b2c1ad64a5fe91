package narrate

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"president/engine"
	"president/engine/message"
)

// placeholders is the names in those of some wordings that have a meaning, or with nil in all.
func placeholders(wordings []wording, meaning []message.Form) map[string]int {
	names := map[string]int{}
	for _, w := range wordings {
		seen := map[string]bool{}
		for _, part := range w.parts {
			if part.value != "" && !seen[part.value] && (meaning == nil || slices.Equal(w.meaning(), meaning)) {
				names[part.value]++
				seen[part.value] = true
			}
		}
	}
	return names
}

// mismatches is what is wrong with a translation.
func mismatches(own catalogue) (faults []string) {
	for key, wordings := range own {
		english := English.words[key]
		if english == nil {
			faults = append(faults, string(key)+" is not in the English catalogue")
			continue
		}
		known := placeholders(english, nil)
		for name := range placeholders(wordings, nil) {
			if known[name] == 0 && (name != "n" || known["count"] == 0) {
				faults = append(faults, string(key)+" has nothing for {"+name+"}")
			}
		}
		for _, w := range english {
			if len(w.meaning()) < len(w.forms) || !slices.ContainsFunc(wordings, func(o wording) bool { return slices.Equal(o.forms, w.forms) }) {
				continue
			}
			used := placeholders(wordings, w.meaning())
			for name := range placeholders([]wording{w}, nil) {
				if used[name] == 0 && (name != "count" || used["n"] == 0) {
					faults = append(faults, entryOf(key, w)+" leaves out {"+name+"}")
				}
			}
		}
		for _, w := range wordings {
			if slices.ContainsFunc(w.parts, func(p part) bool { return strings.ContainsAny(p.text, "{}") }) {
				faults = append(faults, entryOf(key, w)+" has a broken placeholder")
			}
		}
	}
	slices.Sort(faults)
	return faults
}

func entryOf(key message.Key, w wording) string {
	for _, form := range w.forms {
		key += "_" + message.Key(form)
	}
	return string(key)
}

// Run with -v, this lists the sentences that are still English.
func TestTranslations(t *testing.T) {
	for _, p := range Languages()[1:] {
		t.Run(p.Code(), func(t *testing.T) {
			own, err := readCatalogue(catalogues, "catalogue/"+p.Code()+".toml")
			if err != nil {
				t.Fatal(err)
			}
			missing := own.missingFrom(English.words)
			for _, key := range slices.Sorted(maps.Keys(missing)) {
				for _, w := range missing[key] {
					t.Log("missing:", entryOf(key, w))
				}
			}
			for _, fault := range mismatches(own) {
				t.Error(fault)
			}
		})
	}
}

func TestWhatIsWrongOrMissingInATranslationIsFound(t *testing.T) {
	own, err := readCatalogue(fstest.MapFS{"xx.toml": {Data: []byte(`
[count]
cards = "{number} x"
points = "x"
nothing = "x"
[language]
unknown = "{typed} {codes"
`)}}, "xx.toml")
	if err != nil {
		t.Fatal(err)
	}
	if got := mismatches(own); len(got) != 6 {
		t.Errorf("found %q", got)
	}
	if missing := own.missingFrom(English.words); missing["count.cards"] != nil || missing["count.rounds"] == nil {
		t.Errorf("missing: %v and %v", missing["count.cards"], missing["count.rounds"])
	}
}

func TestALanguageIsFoundAsPeopleNameIt(t *testing.T) {
	for _, p := range Languages() {
		for _, typed := range []string{p.Code(), strings.ToUpper(p.Code()), p.Code() + "_XX.UTF-8", p.Name(), Plainly(p.Name()), p.Key("language.in-english")} {
			if got, err := FindLanguage(typed); got != p {
				t.Errorf("%q is not %s: %v", typed, p.Code(), err)
			}
		}
	}
	for _, typed := range []string{"", "C", "it_IT.UTF-8", "_"} {
		if p, err := FindLanguage(typed); err == nil {
			t.Errorf("%q is %s", typed, p.Code())
		}
	}
}

func TestAPairIsUnderstoodAsPeopleSayIt(t *testing.T) {
	round := engine.View{Rules: engine.DefaultRules()}
	for text, code := range map[string]string{"two 3s": "en", "deux 3": "fr", "paire de 3": "fr", "dos treses": "es", "pareja de treses": "es"} {
		p, err := FindLanguage(code)
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := p.Understand(round, text); got != "3 3" {
			t.Errorf("%q is %q", text, got)
		}
	}
}
