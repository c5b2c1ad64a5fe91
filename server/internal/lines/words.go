package lines

import (
	"strings"
)

// spelt keeps a screen reader from pronouncing a code as a word.
func spelt[Code ~string](code Code) string { return strings.Join(strings.Split(string(code), ""), " ") }

// sentence ends text with one full stop.
func sentence(text string) string { return strings.TrimSuffix(text, ".") + "." }
