package narrate

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"president/engine"
	"president/engine/message"
)

// The forms that the printer asks for by itself.
const (
	you   message.Form = "you"
	toYou message.Form = "toyou"
	short message.Form = "short"
	just1 message.Form = "1"
)

var pluralForms = [...]message.Form{
	plural.Other: "other", plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many",
}

// Printer turns messages into one language. It never changes, so connections share it.
type Printer struct {
	language language.Tag
	words    catalogue
	cases    []message.Form // that the language asks for, beyond those of English
	brief    bool
}

// Short asks for a message's short wording, and those of its values.
func Short(m message.Message) message.Message { return m.In(short) }

// Text is a message as plain text.
func (p *Printer) Text(m message.Message) string {
	s := newSheet()
	defer sheets.Put(s)
	p.print(s, m, s.asked[:0], Plain, Plain)
	return string(s.text)
}

// inEveryCase is a message's text, and that in each case of the language.
func (p *Printer) inEveryCase(m message.Message) []string {
	all := []string{p.Text(m)}
	for _, form := range p.cases {
		s := newSheet()
		p.print(s, m, append(s.asked[:0], form), Plain, Plain)
		all = append(all, string(s.text))
		sheets.Put(s)
	}
	return all
}

// Key is the text of a message that has no values.
func (p *Printer) Key(key message.Key) string { return p.Text(message.New(key)) }

// Line is a message in one role, with the part that the catalogue stars in another.
func (p *Printer) Line(m message.Message, role, emphasis Role) Line {
	s := newSheet()
	defer sheets.Put(s)
	p.print(s, m, s.asked[:0], role, emphasis)
	return s.line()
}

// Error is why something was refused. An error that holds no message is a fault of the
// machine, and stays as it is. So does whatever the host's side has put around a message.
func (p *Printer) Error(err error) string {
	text := err.Error()
	for _, m := range messagesIn(err) {
		text = strings.Replace(text, m.Error(), p.Text(m), 1)
	}
	return text
}

// messagesIn finds them all, where [errors.As] stops at the first of joined errors.
func messagesIn(err error) (all []message.Message) {
	switch e := err.(type) { //nolint:errorlint // this is the walk
	case message.Message:
		return []message.Message{e}
	case interface{ Unwrap() error }:
		return messagesIn(e.Unwrap())
	case interface{ Unwrap() []error }:
		for _, inner := range e.Unwrap() {
			all = append(all, messagesIn(inner)...)
		}
	}
	return all
}

// print prints m in its own forms and in those that the sentence around it asks for.
func (p *Printer) print(s *sheet, m message.Message, asked []message.Form, role, emphasis Role) {
	if m.IsZero() {
		return
	}
	if slices.Contains(m.Forms, short) {
		asked = append(asked, short)
	}
	for _, part := range p.wordingOf(m, asked) {
		role, asked := role, asked
		if part.emphasised {
			role = emphasis
		}
		if part.form != "" {
			asked = append(asked, part.form)
		}
		switch v := m.Value(part.value).(type) {
		case message.Message:
			p.print(s, v, asked, role, emphasis)
		case message.Ordinal:
			p.print(s, p.ordinal(v), asked, role, emphasis)
		case nil:
			s.write(role, part.asWritten())
		default:
			p.printValue(s, v, role)
		}
	}
}

func (p *Printer) ordinal(n message.Ordinal) message.Message {
	return message.New("count.ordinal").Int("number", int(n)).In(p.pluralOf(plural.Ordinal, int(n)))
}

// printValue is apart from print, whose frames pile up on the stack of every connection.
func (p *Printer) printValue(s *sheet, value message.Value, role Role) {
	switch v := value.(type) {
	case message.Text:
		s.write(role, string(v))
	case message.Number:
		s.write(role, strconv.Itoa(int(v)))
	case message.Person:
		s.write(role, v.Name)
	case engine.Typed:
		s.write(role, p.inOwnLetters(string(v)))
	case engine.Cards:
		s.add(Span{Role: role, Text: p.inOwnLetters(v.String()), Cards: v, Suits: true})
	case Line:
		s.addLine(role, v)
	}
}

// asWritten shows a placeholder that nothing fills, for a test to find.
func (p part) asWritten() string {
	if p.value != "" {
		return "{" + p.value + "}"
	}
	return p.text
}

func (p *Printer) wordingOf(m message.Message, asked []message.Form) []part {
	holds := func(form message.Form) bool {
		n, counted := m.Value("n").(message.Number)
		return slices.Contains(m.Forms, form) || slices.Contains(asked, form) ||
			form == you && isReader(m.Value("who")) || form == toYou && isReader(m.Value("whom")) ||
			counted && (form == p.pluralOf(plural.Cardinal, int(n)) || form == just1 && n == 1)
	}
	for _, w := range p.words[m.Key] {
		if !slices.ContainsFunc(w.forms, func(form message.Form) bool { return !holds(form) }) {
			return w.parts
		}
	}
	return []part{{text: "{" + string(m.Key) + "}"}}
}

func isReader(v message.Value) bool {
	person, _ := v.(message.Person)
	return person.You
}

func (p *Printer) pluralOf(rules *plural.Rules, n int) message.Form {
	return pluralForms[rules.MatchPlural(p.language, max(n, -n), 0, 0, 0, 0)]
}

// MessageValue lets words that have their roles already fill a placeholder.
func (Line) MessageValue() {}
