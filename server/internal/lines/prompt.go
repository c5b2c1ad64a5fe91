package lines

import (
	"cmp"
	"time"

	"president/engine/message"
	"president/table"
)

// ask says what the table waits for, and how long the listener has if it is them.
func (n *narrator) ask() {
	v := n.table
	n.prompt = n.promptOf(v)
	if n.prompt == "" {
		return
	}
	left := int(max(0, time.Until(v.Deadline)).Round(time.Second).Seconds())
	var clock message.Message
	switch {
	case v.Deadline.IsZero():
	case v.Phase == table.Gathering:
		clock = message.New("text-turn.starts-in").Count(left)
	case hasChoice(v):
		clock = message.New("text-turn.time").Count(left)
	}
	asked := cmp.Or(n.lessonPrompt(v), n.styled().Prompt(v, nil).Spoken)
	prompt := n.printer.Text(message.Sentences(message.Just(message.Text(asked)), clock))
	now, mayAct := turn{v.Code, v.Phase, v.Position}, v.Round.Give > 0 || len(v.Round.Legal) > 0
	if mayAct && now != n.rung && !n.choices.Silent {
		n.rung, prompt = now, prompt+"\a"
	}
	n.print(prompt)
}

// A turn is a chance for the listener to move or give, for which the bell rings once.
type turn struct {
	table    table.Code
	phase    table.Phase
	position table.Position
}

// promptHasHand reports whether the brief style can leave the hand to the prompt for a lead.
func (n *narrator) promptHasHand() bool {
	v := n.table
	return n.choices.Brief && v.Phase == table.Playing && hasChoice(v) && !v.Round.Trick.Open() && !v.Scripted()
}

// promptRepeats reports whether v brings a new prompt that starts with the words of a
// notice, as a pause does.
func (n *narrator) promptRepeats(event table.Event, v *table.View) bool {
	news, ok := event.(table.News)
	return ok && news.Kind == table.Paused && v != nil && v.PausedBy != "" && n.promptOf(v) != n.prompt
}

// promptOf is empty on a turn that the table is about to pass for the listener.
func (n *narrator) promptOf(v *table.View) string {
	if v.Passing {
		return ""
	}
	return cmp.Or(n.lessonPrompt(v), n.printer.Prompt(v, nil).Spoken)
}
