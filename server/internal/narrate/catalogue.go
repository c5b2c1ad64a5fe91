package narrate

import (
	"embed"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"president/engine/message"
)

//go:embed catalogue
var catalogues embed.FS

// catalogue is a language's sentences. catalogue/en.toml explains how they are written.
type catalogue map[message.Key][]wording

// wording is one way to say a key.
type wording struct {
	forms []message.Form // all of which must be asked for
	parts []part
}

// part is some of a wording's own words, or a placeholder.
type part struct {
	text       string
	value      string       // the placeholder's name; empty for words
	form       message.Form // asked of what fills it
	emphasised bool
}

func readCatalogue(files fs.FS, name string) (catalogue, error) {
	var sections map[string]map[string]string
	if _, err := toml.DecodeFS(files, name, &sections); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	c := catalogue{}
	for section, entries := range sections {
		for entry, text := range entries {
			if err := c.add(section+"."+entry, text); err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	return c, nil
}

func (c catalogue) add(entry, text string) error {
	words := strings.Split(entry, "_")
	key, w := message.Key(words[0]), wording{parts: partsOf(text)}
	for _, form := range slices.Sorted(slices.Values(words[1:])) {
		w.forms = append(w.forms, message.Form(form))
	}
	if slices.ContainsFunc(c[key], func(other wording) bool { return slices.Equal(other.forms, w.forms) }) {
		return fmt.Errorf("%s is there twice", entry)
	}
	c[key] = append(c[key], w)
	slices.SortFunc(c[key], byPrecedence)
	return nil
}

// markup matches a placeholder, a star, or the words up to the next of those.
var markup = regexp.MustCompile(`\{([a-z0-9-]+)(?::([a-z0-9-]+))?\}|\*|[^{*]+|\{`)

func partsOf(text string) (parts []part) {
	emphasised := false
	for _, m := range markup.FindAllStringSubmatch(text, -1) {
		switch {
		case m[0] == "*":
			emphasised = !emphasised
		case m[1] != "":
			parts = append(parts, part{value: m[1], form: message.Form(m[2]), emphasised: emphasised})
		default:
			parts = append(parts, part{text: m[0], emphasised: emphasised})
		}
	}
	return parts
}

// byPrecedence puts first the wording to use when several fit. What a sentence means counts
// most, then whom it addresses, then its length, and last its plural.
func byPrecedence(a, b wording) int {
	if by := b.weight() - a.weight(); by != 0 {
		return by
	}
	return slices.Compare(a.forms, b.forms)
}

func (w wording) weight() (sum int) {
	for _, form := range w.forms {
		sum += weightOf(form)
	}
	return sum
}

const meaningWeight = 32

func weightOf(form message.Form) int {
	switch {
	case slices.Contains(pluralForms[:], form):
		return 1
	case form == just1:
		return 2
	case form == short:
		return 4
	case form == you, form == toYou:
		return 8
	}
	return meaningWeight
}

// meaning is a wording's forms without those of its plural, its length and whom it addresses.
func (w wording) meaning() []message.Form {
	return slices.DeleteFunc(append([]message.Form{}, w.forms...), func(form message.Form) bool { return weightOf(form) < meaningWeight })
}
