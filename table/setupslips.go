package table

import (
	"fmt"
	"strings"

	"president/engine"
	"president/engine/message"
	"president/engine/spelling"
)

// misspeltOption refuses the first word of a rule line that is no rule, if it is near
// an option. It must have a value that the option takes.
func misspeltOption(ruleLine []string) error {
	for _, word := range ruleLine {
		if _, err := engine.ParseRules(word); err == nil {
			continue
		}
		if meant := nearestOption(word); meant != "" {
			return message.New("setup.unknown-option").Typed(word).Text("meant", fmt.Sprintf("%.60s", meant))
		}
	}
	return nil
}

// nearestOption is what to write in place of word, or "".
func nearestOption(word string) string {
	name, value, hasValue := strings.Cut(word, "=")
	for _, o := range options {
		switch {
		case o.name == "":
			if meant := spelling.Nearest(name, o.words); meant != "" {
				return meant
			}
		case hasValue:
			if spelling.Nearest(name, []string{o.name}) != "" && o.apply(new(Setup), value) == nil {
				return o.name + "=" + value
			}
		case o.name == "bots" || o.name == "pace": // their values name them
			if o.apply(new(Setup), word) == nil {
				return o.name + "=" + word
			}
		}
	}
	return ""
}
