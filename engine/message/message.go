// Package message is what the game has to say, without the words: a key and its values.
// The printer of each connection finds the sentence in its reader's catalogue.
package message

import (
	"fmt"
	"slices"
	"strings"
)

// Key names a sentence in the catalogue, such as "refusal.paused".
type Key string

// Form picks one of a key's wordings, where the catalogue has it.
type Form string

// Message is a key and its values. It never changes: each method returns another. As an
// error it is a refusal for a player, and [errors.Is] goes by its key.
type Message struct { //nolint:errname // only some messages are errors
	Key    Key
	Forms  []Form
	Values []Named
}

// Named is a value and the placeholder that it fills.
type Named struct {
	Name  string
	Value Value
}

// Value is what can fill a placeholder: one of the types here, or cards.
type Value interface{ MessageValue() }

type (
	// Text is printed as it is: a name, a code, or something that was typed.
	Text string
	// Number is printed in digits.
	Number int
	// Ordinal is a number in an order, from 1.
	Ordinal int
	// Person is someone whom a sentence is about. If that is its reader, the sentence
	// takes its own "you" wording.
	Person struct {
		Name string
		You  bool
	}
)

// MessageValue implements [Value].
func (Text) MessageValue() {}

// MessageValue implements [Value].
func (Number) MessageValue() {}

// MessageValue implements [Value].
func (Ordinal) MessageValue() {}

// MessageValue implements [Value].
func (Person) MessageValue() {}

// MessageValue implements [Value].
func (Message) MessageValue() {}

func (p Person) String() string { return p.Name }

// New is a message with no values yet.
func New(key Key) Message { return Message{Key: key} }

// IsZero reports whether there is nothing to say.
func (m Message) IsZero() bool { return m.Key == "" }

// With fills a placeholder.
func (m Message) With(name string, value Value) Message {
	m.Values = append(slices.Clip(m.Values), Named{name, value})
	return m
}

// Text fills a placeholder with text.
func (m Message) Text(name, text string) Message { return m.With(name, Text(text)) }

// Int fills a placeholder with a number.
func (m Message) Int(name string, n int) Message { return m.With(name, Number(n)) }

// Count fills {n}, which also picks the plural.
func (m Message) Count(n int) Message { return m.Int("n", n) }

// Who fills {who}, which for the reader picks the wording _you.
func (m Message) Who(p Person) Message { return m.With("who", p) }

// Whom fills {whom}, which for the reader picks the wording _toyou.
func (m Message) Whom(p Person) Message { return m.With("whom", p) }

// maxTyped is how many characters of a player's mistake are repeated to them.
const maxTyped = 40

// Typed fills {typed} with the start of what a player typed, quoted and safe to print.
func (m Message) Typed(text string) Message {
	return m.Text("typed", fmt.Sprintf("%.*q", maxTyped, text))
}

// In asks for a wording.
func (m Message) In(form Form) Message {
	m.Forms = append(slices.Clip(m.Forms), form)
	return m
}

// If asks for a wording where it applies.
func (m Message) If(applies bool, form Form) Message {
	if applies {
		return m.In(form)
	}
	return m
}

// Value is what fills a placeholder, or nil.
func (m Message) Value(name string) Value {
	for _, v := range m.Values {
		if v.Name == name {
			return v.Value
		}
	}
	return nil
}

// Is reports whether an error is a message with the same key.
func (m Message) Is(target error) bool {
	other, ok := target.(Message)
	return ok && other.Key == m.Key
}

// Unwrap is the refusal that this one adds to, as its {refusal}, or nil.
func (m Message) Unwrap() error {
	if cause, ok := m.Value("refusal").(Message); ok {
		return cause
	}
	return nil
}

// Error is the message as data, for a test or a log. People read it through a printer.
func (m Message) Error() string {
	var text strings.Builder
	text.WriteString(string(m.Key))
	for _, form := range m.Forms {
		text.WriteString("_" + string(form))
	}
	for _, v := range m.Values {
		if value := fmt.Sprint(v.Value); strings.Contains(value, " ") {
			fmt.Fprintf(&text, " %s=(%s)", v.Name, value)
		} else {
			fmt.Fprintf(&text, " %s=%s", v.Name, value)
		}
	}
	return text.String()
}
