package narrate

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"president/engine/message"
	"president/engine/spelling"
)

// English is the printer for programs, logs and the host, and for anyone who has no other.
var English = mustLoad("en", nil)

// Languages is English, and then a printer for each other file of the catalogue.
var Languages = sync.OnceValue(func() []*Printer {
	all := []*Printer{English}
	files, _ := fs.Glob(catalogues, "catalogue/*.toml") // the pattern is sound
	for _, file := range files {
		if code := strings.TrimSuffix(strings.TrimPrefix(file, "catalogue/"), ".toml"); code != English.Code() {
			all = append(all, mustLoad(code, English.words))
		}
	}
	return all
})

func mustLoad(code string, fallback catalogue) *Printer {
	words, err := readCatalogue(catalogues, "catalogue/"+code+".toml")
	if err != nil {
		panic(err) // the files are part of the program, so any test finds this
	}
	cases := words.casesBeyond(fallback)
	for key, wordings := range words.missingFrom(fallback) {
		words[key] = append(words[key], wordings...)
		slices.SortFunc(words[key], byPrecedence)
	}
	return &Printer{language: language.Make(code), words: words, cases: cases}
}

// Code is the language's two letters, as "fr".
func (p *Printer) Code() string { return p.language.String() }

// Name is what the language calls itself.
func (p *Printer) Name() string { return p.Key("language.name") }

// IsLatin reports whether the language is written in the Latin script.
func (p *Printer) IsLatin() bool {
	script, _ := p.language.Script()
	return script.String() == "Latn"
}

// FindLanguage takes a language's code, a locale such as fr_CA.UTF-8, or its name in itself or in English.
func FindLanguage(typed string) (*Printer, error) {
	word := spelling.Fold(typed)
	parts := strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune("_-.@", r) })
	var codes []message.Text
	for _, p := range Languages() {
		if len(parts) > 0 && spelling.Fold(parts[0]) == p.Code() || word == spelling.Fold(p.Name()) || word == spelling.Fold(p.Key("language.in-english")) {
			return p, nil
		}
		codes = append(codes, message.Text(p.Code()))
	}
	return nil, message.New("language.unknown").Typed(typed).With("codes", message.Or(codes...))
}

// missingFrom is the wordings of another catalogue for whose meaning c has none.
func (c catalogue) missingFrom(other catalogue) catalogue {
	missing := catalogue{}
	for key, wordings := range other {
		for _, w := range wordings {
			if !slices.ContainsFunc(c[key], func(own wording) bool { return slices.Equal(own.forms, w.meaning()) }) {
				missing[key] = append(missing[key], w)
			}
		}
	}
	return missing
}

// casesBeyond is the forms that c's placeholders ask for and those of another do not.
func (c catalogue) casesBeyond(other catalogue) []message.Form {
	usual := other.asked()
	return slices.DeleteFunc(c.asked(), func(form message.Form) bool { return other == nil || slices.Contains(usual, form) })
}

func (c catalogue) asked() (forms []message.Form) {
	for _, wordings := range c {
		for _, w := range wordings {
			for _, part := range w.parts {
				if part.form != "" && !slices.Contains(forms, part.form) {
					forms = append(forms, part.form)
				}
			}
		}
	}
	slices.Sort(forms)
	return forms
}
