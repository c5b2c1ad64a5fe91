package narrate

import (
	"slices"
	"strings"
)

// Pseudo is English in Greek letters, one for one. Any Latin letter on a screen that is
// drawn with it has gone past the catalogue, or is a name, a card, a key or a command.
func Pseudo() *Printer {
	const latin = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	greek := []rune("αβςδεφγηιϊκλμνοπθρστυϋωχψζΑΒΞΔΕΦΓΗΙΪΚΛΜΝΟΠΘΡΣΤΥΫΩΧΨΖ")
	disguise := func(r rune) rune {
		if i := strings.IndexRune(latin, r); i >= 0 {
			return greek[i]
		}
		return r
	}
	p := &Printer{language: English.language, words: catalogue{}}
	for key, wordings := range English.words {
		for _, w := range wordings {
			w.parts = slices.Clone(w.parts)
			for i := range w.parts {
				w.parts[i].text = strings.Map(disguise, w.parts[i].text)
			}
			p.words[key] = append(p.words[key], w)
		}
	}
	return p
}
