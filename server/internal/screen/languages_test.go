package screen

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/text/width"

	"president/engine"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/table"
)

var anyLatinWord = regexp.MustCompile(`\p{Latin}+`)

func wordsIn(text string) map[string]bool {
	words := map[string]bool{}
	for _, word := range anyLatinWord.FindAllString(strings.ToLower(text), -1) {
		words[word] = true
	}
	return words
}

// Each scene is reached in English. In another language it may cut no more text short, and
// shows only whole words: those of its catalogue, and the names and keys of the English frame.
func TestEveryLanguageFits(t *testing.T) {
	if testing.Short() {
		t.Skip("a sweep of layouts")
	}
	t.Parallel()
	sizes := []Size{{Width: minWidth, Height: minHeight}, {Width: 40, Height: 20}, {Width: 60, Height: 20}, {Width: 80, Height: 24}, {Width: 120, Height: 30}, {Width: maxWidth, Height: maxHeight}}
	faults, vocabulary := map[*narrate.Printer][]string{}, map[*narrate.Printer]map[string]bool{}
	catalogues := map[*narrate.Printer]string{}
	for _, p := range narrate.Languages() {
		file, err := os.ReadFile("../narrate/catalogue/" + p.Code() + ".toml")
		if err != nil {
			t.Fatal(err)
		}
		catalogues[p] = string(file)
		vocabulary[p] = wordsIn(catalogues[p] + catalogues[narrate.English] + untranslated + " Español Français") // a missing sentence is English
	}
	eachScene(t, func(_ *testing.T, name string, r *rig) {
		r.changeChoices(func(c *lobby.Choices) { c.Glyphs = lobby.UnicodeGlyphs })
		english, known := map[Size]string{}, ""
		for _, p := range narrate.Languages() {
			r.chooseLanguage(p)
			r.sync()
			for _, r.size = range sizes {
				text := r.text()
				if p == narrate.English {
					english[r.size], known = text, known+text
				} else if fault := misfit(text, english[r.size], vocabulary[p], strings.ToLower(known)); fault != "" {
					faults[p] = append(faults[p], name+": "+fault+"\n"+text)
					break
				}
			}
		}
	})
	for _, p := range narrate.Languages()[1:] {
		t.Run(p.Code(), func(t *testing.T) {
			for _, fault := range faults[p] {
				t.Error(fault)
			}
		})
	}
}

// behindDialog matches a word that the edge of a dialog may hide part of.
var behindDialog = regexp.MustCompile(`\p{Latin}+ ?[│╭╰]|[│╮╯] ?\p{Latin}+`)

func misfit(text, english string, vocabulary map[string]bool, known string) string {
	if strings.Count(text, "…") > strings.Count(english, "…") {
		return "more is cut short than in English"
	}
	if strings.Contains(text, "{") {
		return "a placeholder is not filled"
	}
	for word := range wordsIn(behindDialog.ReplaceAllString(text, "")) {
		if isLetters := strings.Trim(word, "vdrbkqjat") == ""; !vocabulary[word] && !isLetters && !strings.Contains(known, word) {
			return word + " is no whole word"
		}
	}
	return ""
}

func TestTheFirstScreenLeadsToEachLanguage(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		for _, r.size = range []Size{{Width: minWidth, Height: minHeight}, {Width: 80, Height: 24}} {
			r.shows("Deutsch Español Français 日本語")
		}
		r.keys("up enter down down down enter")
		if r.words.Code() != "fr" || r.client(me).Reader().Choices().Language != "fr" {
			t.Fatalf("the screen is in %s:\n%s", r.words.Code(), r.text())
		}
		r.keys("enter enter")
		r.until(r.step, func(v *table.View) bool { return leading(v) && v.Rules.HandOf(v.Round.Hand).Count(engine.Queen) > 0 })
		r.linger()
		for _, typed := range []string{strings.ToLower(r.words.Faces.Letter(engine.Queen)), "Ｑ"} {
			r.keys("backspace")
			if r.Update(tea.KeyPressMsg{Code: []rune(typed)[0], Text: typed}); r.table().picker.Cards()[0].Face() != engine.Queen {
				t.Errorf("%s raises %s", typed, r.table().picker.Cards())
			}
		}
	})
}

func TestSymbolsThatMayBeWideAreSentOnlyWithRoom(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.eastAsian = true
		play(r)
		if first := string(r.Paint(nil)); strings.Count(first, measureSymbols) != 1 || strings.Contains(string(r.Paint(nil)), measureSymbols) {
			t.Fatal("the terminal is not asked once")
		}
		r.Update(tea.CursorPositionMsg{X: 2, Y: 1})
		for line := range strings.SplitSeq(r.text(), "\n") {
			columns := 0
			for _, c := range line {
				if columns++; c > unicode.MaxASCII && (width.LookupRune(c).Kind() == width.EastAsianAmbiguous || c == '♦') {
					columns++
				}
			}
			if columns > r.size.Width {
				t.Errorf("%q takes %d columns", line, columns)
			}
		}
		if !strings.ContainsAny(r.text(), "♣♥♠") {
			t.Errorf("no card has its suit:\n%s", r.text())
		}
		if r.Update(tea.CursorPositionMsg{X: 1, Y: 1}); r.charset() != canvas.Unicode {
			t.Error("a terminal with narrow symbols does not get them")
		}
	})
}

func TestTheTablesHeaderFollowsAChangeOfLanguage(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		play(r)
		for _, p := range narrate.Languages() {
			r.chooseLanguage(p)
			r.sync()
			want := p.Text(say("header.table").Text("table", tableName(r.view.Table)))
			if header, _, _ := strings.Cut(r.text(), "\n"); !strings.Contains(header, want) {
				t.Errorf("%q lacks %q", header, want)
			}
		}
	})
}
