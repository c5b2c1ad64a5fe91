package narrate

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"president/engine"
	"president/engine/message"
)

// A Word is something that can be typed in the player's own language, besides in English.
type Word message.Key

// The words.
const (
	PlayWord Word = "typed.play"
	GiveWord Word = "typed.give"
	PassWord Word = "typed.pass"
	WaitWord Word = "typed.wait"
	WithWord Word = "typed.with"
	YesWord  Word = "typed.yes"
	NoWord   Word = "typed.no"
)

// Plainly is text without the differences that typing makes: letter case, accents, the width
// of letters, spacing, and a full stop.
func Plainly(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case r == '’':
			return '\''
		case r == '、':
			return ','
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
	text = strings.NewReplacer("œ", "oe", "ß", "ss").Replace(text)
	return strings.Join(strings.Fields(strings.TrimRight(text, ".。 ")), " ")
}

// Spellings is the ways to type a word, in [Plainly] form, the longest first.
func (p *Printer) Spellings(word Word) []string {
	var all []string
	for spelling := range strings.SplitSeq(p.Key(message.Key(word))+","+English.Key(message.Key(word)), ",") {
		all = append(all, Plainly(spelling))
	}
	slices.SortStableFunc(all, func(a, b string) int { return len(b) - len(a) })
	return all
}

// Means reports whether text is one of the ways to type a word.
func (p *Printer) Means(text string, word Word) bool {
	return slices.Contains(p.Spellings(word), Plainly(text))
}

// englishCard matches what a language may write otherwise in cards and moves as they are typed.
var englishCard = regexp.MustCompile(`\b(?:([JQKA])([CDHS]?)|colour joker|joker|ace|with|play|give|pass)\b`)

var courts = map[string]engine.Face{"J": engine.Jack, "Q": engine.Queen, "K": engine.King, "A": engine.Ace}

// inOwnLetters writes typed cards with the language's letters and words.
func (p *Printer) inOwnLetters(typed string) string {
	if p.Code() == English.Code() {
		return typed
	}
	return englishCard.ReplaceAllStringFunc(typed, func(word string) string {
		switch word {
		case "with", "play", "give", "pass":
			own, _, _ := strings.Cut(p.Key(message.Key("typed."+word)), ",")
			return own
		case "ace":
			return p.Text(courts["A"].Name())
		case "joker":
			return p.Text(engine.JokerFace.Name())
		case "colour joker":
			return p.Text(engine.Face(engine.ColourJoker).Name())
		}
		return p.Text(courts[word[:1]].Letter()) + word[1:]
	})
}

// cardWords is every single word for a card or a value, with that as it is typed in English.
func (p *Printer) cardWords() map[string]string {
	words := map[string]string{}
	for face := range engine.Face(engine.ColourJoker + 1) {
		spellings := []string{p.Text(face.Letter()), p.Text(face.Name())}
		if others := message.Key("typed.value-" + strings.ToLower(face.String())); p.words[others] != nil {
			spellings = append(spellings, p.Spellings(Word(others))...)
		}
		for _, spelling := range spellings {
			spelling = Plainly(spelling)
			words[spelling] = face.String()
			for suit := engine.Clubs; face < engine.Joker && suit <= engine.Spades; suit++ {
				card := engine.NewCard(face, suit).String()
				words[spelling+strings.ToLower(card[len(card)-1:])], words[spelling+pipsOf(1<<suit)], words[pipsOf(1<<suit)+spelling] = card, card, card
			}
		}
	}
	return words
}

// InEnglishLetters turns each of the language's words for a card into the English one, and
// leaves the rest of some [Plainly] text as it is.
func (p *Printer) InEnglishLetters(text string) string {
	words := p.cardWords()
	text = strings.ReplaceAll(text, Plainly(p.Text(engine.Face(engine.ColourJoker).Name())), "xr")
	typed := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == ',' })
	for i, word := range typed {
		if card, ok := words[word]; ok {
			typed[i] = card
		}
	}
	return strings.Join(typed, " ")
}
