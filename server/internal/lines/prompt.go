package lines

import (
	"strings"
	"time"

	"president/table"
	"president/table/narrate"
	"president/table/narrate/english"
)

// ask says what the table waits for, and how long the listener has if it is them.
func (n *narrator) ask() {
	v := n.table
	n.prompt = promptOf(v)
	if n.prompt == "" {
		return
	}
	left := english.Plural(int(max(0, time.Until(v.Deadline)).Round(time.Second).Seconds()), "second")
	switch {
	case v.Deadline.IsZero():
		n.say("%s", n.prompt)
	case v.Phase == table.Gathering:
		n.say("%s It starts by itself in %s.", n.prompt, left)
	case v.Round.Give > 0, v.Phase == table.Playing && v.Round.Turn == v.You:
		n.say("%s %s.", n.prompt, left)
	default:
		n.say("%s", n.prompt)
	}
}

// promptRepeats reports whether v brings a new prompt that starts with the words of a
// notice, as a pause does.
func (n *narrator) promptRepeats(event table.Event, v *table.View) bool {
	notice, ok := event.(table.Notice)
	return ok && v != nil && promptOf(v) != n.prompt && strings.HasPrefix(promptOf(v), sentence(string(notice)))
}

func promptOf(v *table.View) string { return narrate.Prompt(v, nil).Spoken }
