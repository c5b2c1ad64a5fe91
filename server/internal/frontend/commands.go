package frontend

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"president/engine/message"
	"president/server/internal/narrate"
)

// Command is one thing that can be typed. Action is what its table's owner needs to
// carry it out, usually a function.
type Command[Action any] struct {
	Name string // empty for what happens when no command is given

	// Params is both the usage and the arity: REQUIRED, [OPTIONAL], [MANY...] and
	// [--flag], with spaces between. A flag may stand anywhere.
	Params string
	About  message.Message

	// Cost is charged by the line modes for work that the command does itself. What
	// it asks of a [Session] is charged there.
	Cost   time.Duration
	Action Action
}

// Table is a set of commands.
type Table[Action any] struct {
	Commands []Command[Action] // in the order that help lists them
	Prefix   string            // what is typed before each name, with its space
	Advice   message.Message   // for someone who names no command of the table

	// FreeText says that a command takes the rest of its line as one argument, so
	// that a name with spaces needs no quotes.
	FreeText bool
}

// UsageError says that a command was asked for in the wrong way.
type UsageError struct{ Why error }

func (e UsageError) Error() string { return e.Why.Error() }
func (e UsageError) Unwrap() error { return e.Why }

// Usage refuses a command by saying how it is typed.
func Usage(form string) error { return UsageError{message.New("input.usage").Text("form", form)} }

// Find looks a name up in any case. Its error is a [UsageError].
func (t Table[Action]) Find(name string) (Command[Action], error) {
	for _, cmd := range t.Commands {
		if strings.EqualFold(cmd.Name, name) {
			return cmd, nil
		}
	}
	unknown := message.New("input.no-command").Text("prefix", t.Prefix).Text("typed", fmt.Sprintf("%.20q", name))
	return Command[Action]{}, UsageError{unknown.With("advice", t.Advice)}
}

// Check returns a [UsageError] if these are too few or too many words for cmd.
func (t Table[Action]) Check(cmd Command[Action], words []string) error {
	least, most, unlimited := 0, 0, false
	for param := range strings.FieldsSeq(cmd.Params) {
		switch {
		case strings.HasPrefix(param, "[--"):
			words, _ = CutFlag(words, strings.Trim(param, "[]"))
			continue
		case !strings.HasPrefix(param, "["):
			least++
		}
		most++
		unlimited = unlimited || t.FreeText || strings.Contains(param, "...")
	}
	if t.FreeText {
		least = min(least, 1)
	}
	if unlimited {
		most = math.MaxInt
	}
	if len(words) < least || len(words) > most {
		return Usage(t.Usage(cmd))
	}
	return nil
}

// CutFlag takes a flag out of words, wherever it stands and in any case.
func CutFlag(words []string, flag string) (rest []string, found bool) {
	rest = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return strings.EqualFold(word, flag) })
	return rest, len(rest) < len(words)
}

// Usage is how cmd is typed.
func (t Table[Action]) Usage(cmd Command[Action]) string {
	return strings.TrimSpace(t.Prefix + cmd.Name + " " + cmd.Params)
}

// Help has a line for each command that has a name, and no final newline.
func (t Table[Action]) Help(p *narrate.Printer) string {
	var lines []string
	for _, cmd := range t.Commands {
		if cmd.Name != "" {
			lines = append(lines, p.Text(message.New("text-help.command").Text("form", t.Usage(cmd)).With("about", cmd.About)))
		}
	}
	return strings.Join(lines, "\n")
}
