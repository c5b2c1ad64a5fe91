package screen

import (
	"slices"
	"strings"

	"president/engine"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
	"president/server/internal/screen/picker"
)

// languages is those that the terminal can show.
func (e *env) languages() []*narrate.Printer {
	return slices.DeleteFunc(slices.Clone(narrate.Languages()), func(p *narrate.Printer) bool {
		return !e.session.Locale.Shows(p, e.view.Choices) || !p.IsLatin() && e.charset() >= canvas.Latin
	})
}

// otherLanguages names each in itself, for someone who can read nothing else on the screen.
func (e *env) otherLanguages() string {
	var names []string
	for _, p := range e.languages() {
		if p.Code() != e.words.Code() {
			names = append(names, p.Name())
		}
	}
	return strings.Join(names, " ")
}

func (e *env) chooseLanguage(p *narrate.Printer) {
	e.changeChoices(func(c *lobby.Choices) { c.Language = p.Code() })
	e.speak()
}

// speak takes up the language that the player's choices call for.
func (e *env) speak() {
	e.session.Printer = e.session.Locale.Printer(e.view.Choices)
	e.words = phrase.For(e.session.Printer)
}

func languageOption(e *env) option {
	return e.option("language.title", "language.name", say("language.title").In("about"), func(by int) {
		e.chooseLanguage(cycle(e.languages(), e.session.Printer, by))
	})
}

// languagePage lists the languages, each in itself.
type languagePage struct{ options }

func openLanguages(e *env) {
	p := &languagePage{}
	p.cursor = max(0, slices.Index(e.languages(), e.session.Printer))
	e.open(p)
}

func (p *languagePage) rows(e *env) (rows []option) {
	for _, language := range e.languages() {
		rows = append(rows, option{name: language.Name(), about: language.Key("language.chosen"), opens: true, step: func(int) {
			e.chooseLanguage(language)
			e.back()
			if lobby, ok := e.bottom().(*lobbyPage); ok {
				lobby.item = 0
			}
		}})
	}
	return rows
}

func (p *languagePage) bindings(e *env) []binding {
	rows := p.rows(e)
	return []binding{p.walking(rows), {key: "enter", offer: named, label: say("keys.select"), do: func(*env) { p.current(rows).step(+1) }}, goBack()}
}

func (p *languagePage) draw(e *env, f *frame) {
	f.title(say("language.title"), e.view.Name)
	p.show(e, f, f.sheet(), p.rows(e))
}

// cardKey is the picker's key for the letter that a court has in the player's language, or else k.
func (e *env) cardKey(k key) key {
	for _, face := range [...]engine.Face{engine.Jack, engine.Queen, engine.King, engine.Ace} {
		if strings.EqualFold(string(k), e.words.Faces.Letter(face)) {
			return key(picker.KeyOf(engine.NewCard(face, engine.Clubs)))
		}
	}
	return k
}

// charset is what the terminal is sent.
func (e *env) charset() canvas.Charset {
	switch glyphs := e.view.Choices.Glyphs; {
	case glyphs == lobby.UnicodeGlyphs:
		return canvas.Unicode
	case glyphs == lobby.AutoGlyphs && e.terminal == canvas.Unicode && e.mayBeWide() && e.symbols != narrowSymbols:
		return canvas.WideSymbols
	case glyphs == lobby.AutoGlyphs && e.terminal != canvas.ASCII:
		return e.terminal
	case !e.words.IsLatin():
		return canvas.Words
	case e.words.Code() != narrate.English.Code():
		return canvas.Latin
	}
	return canvas.ASCII
}

func (e *env) ascii() bool { return e.charset() != canvas.Unicode }

// symbolWidth is what is known of how wide a terminal draws ♠, which East Asian ones may double.
type symbolWidth uint8

const (
	unmeasured symbolWidth = iota
	measuring
	narrowSymbols
	wideSymbols
)

// measureSymbols draws a suit in the second row, and asks where that leaves the cursor. In the
// first row the answer would read as a function key.
const measureSymbols = "\x1b[2H♠\x1b[6n"

// mayBeWide keeps the question from other terminals, some of which would type its answer.
func (e *env) mayBeWide() bool { return e.eastAsian || !e.words.IsLatin() }
