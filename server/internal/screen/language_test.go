package screen

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"president/lobby"
	"president/server/internal/narrate"
)

// undisguised is text with the letters of [narrate.Pseudo] put back.
func undisguised(text string) string {
	const latin = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	greek := []rune("αβςδεφγηιϊκλμνοπθρστυϋωχψζΑΒΞΔΕΦΓΗΙΪΚΛΜΝΟΠΘΡΣΤΥΫΩΧΨΖ")
	return strings.Map(func(r rune) rune {
		if i := slices.Index(greek, r); i >= 0 {
			return rune(latin[i])
		}
		return r
	}, text)
}

var (
	pseudo    = narrate.Pseudo()
	latinWord = regexp.MustCompile(`[A-Za-z]+`)

	// typed is text that is nobody's to translate: commands, rule lines, and what the scenes type.
	typed = regexp.MustCompile(`SHA256:\S*|ssh -t.*|\S*(=|example|Fridays-)\S*|[0-9A-Z]{4}-[0-9A-Z]{4}|\d+x\d+|(ha){2,}h?|N{9,}|long motd`)
)

// untranslated is what may show in any language: keys and cards, commands and rule lines, and the
// names, titles and chat of the scenes.
const untranslated = `enter esc space tab backspace ctrl bksp TT TTT TTTT
The game speaks Deutsch Espa ol Fran ais English join classic proletario schoolyard daifugo tycoon french german spanish hosted private unrated quick
Domino Pebble Nimbus Juniper Biscuit ann annie annabel bo cy dee eve player sixteen letters a very long name KITE MOSS NOPE Fridays Office
Boss Deputy Int Grand Vizier Duke Serf Bottlewasher good luck hello`

// hasNoWordPastTheCatalogue is for a scene in the pseudo-language.
func hasNoWordPastTheCatalogue(t *testing.T, r *rig) {
	t.Helper()
	if r.ascii() { // it has no Greek
		r.changeChoices(func(c *lobby.Choices) { c.Glyphs = lobby.AutoGlyphs })
	}
	known := strings.Join([]string{untranslated, r.code, r.venue.Name, r.venue.MOTD, fmt.Sprint(r.hall.Admin().Tables(), r.hall.Admin().Players())}, " ")
	if v := r.view.Table; v != nil {
		known += fmt.Sprint(" ", v.Seats, v.Standings)
	}
	if v := r.view.Tournament; v != nil {
		known += fmt.Sprint(" ", v.Code, " ", v.Standings)
	}
	words := latinWord.FindAllString(known, -1)
	for _, r.size = range []Size{{Width: 80, Height: 24}, {Width: 40, Height: 16}, {Width: maxWidth, Height: maxHeight}} {
		text := r.text()
		if strings.Contains(text, "{") {
			t.Errorf("a placeholder is not filled:\n%s", text)
		}
		for _, word := range latinWord.FindAllString(typed.ReplaceAllString(text, ""), -1) {
			cutShort, covered := strings.Contains(text, word+"…"), strings.Contains(text, "│"+word) // by a dialog
			if len(word) > 1 && !strings.Contains(sampleFingerprint, word) && !slices.ContainsFunc(words, func(w string) bool {
				return w == word || cutShort && strings.HasPrefix(w, word) || covered && strings.HasSuffix(w, word)
			}) {
				t.Errorf("LEAK %s is not from the catalogue:\n%s", word, text)
			}
		}
	}
}
