// Package narrate puts a table's views and events into words.
//
// A [Printer] has the sentences of one language. Each of its methods tells one thing, in
// [Words] for a screen to style and for text mode to print. The wording may change.
package narrate

import (
	"slices"
	"strings"

	"president/engine"
	"president/engine/message"
)

// Words is one thing in each of its wordings. Those that it lacks are empty.
type Words struct {
	Long   Line   // for a screen
	Short  Line   // for a screen without room for Long
	Spoken string // whole sentences without symbols, on one line or several; see [Printer.Briefly]
}

// Role is what a span is for, which decides how a screen styles it.
type Role uint8

// The roles.
const (
	Plain  Role = iota
	Muted       // background detail
	Strong      // the main point of a line
	Good        // a gain
	Bad         // a loss or a warning
	Info        // news of other people
	Accent      // what the reader must do now, and nothing else
	Badge       // the same, filled
	Sign        // an event or a state, filled
	Gold        // a win, filled
)

// Span is text in one role.
type Span struct {
	Role  Role
	Text  string
	Cards engine.Cards // those that Text names, for a screen to write in its own way
	Suits bool         // whether the suits of Cards are named too
}

// Line is a run of spans.
type Line []Span

// String is the line without its roles.
func (l Line) String() string {
	var text strings.Builder
	for _, span := range l {
		text.WriteString(span.Text)
	}
	return text.String()
}

func (r Role) text(text string) Line { return Line{{Role: r, Text: text}} }

// filled has a space on each side, for a role with a background.
func (r Role) filled(text string) Line { return r.text(" " + text + " ") }

func (l Line) add(role Role, text string) Line { return l.join(role.text(text)) }

func (l Line) join(more Line) Line { return slices.Concat(l, more) }

// everyWay is a message that the catalogue has in full, _short and _spoken.
func (p *Printer) everyWay(m message.Message, role, emphasis Role) Words {
	return Words{Long: p.Line(m, role, emphasis), Short: p.Line(Short(m), role, emphasis), Spoken: p.Text(m.In("spoken"))}
}
