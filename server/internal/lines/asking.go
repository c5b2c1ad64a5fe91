package lines

import (
	"strings"

	"president/engine/message"
	"president/server/protocol"
)

// asksFirst reports whether a command that costs rating must wait for a yes, and if so asks
// for it. Only a person is asked. The yes is the next line: yes, or the command again.
func (g *game) asksFirst(c protocol.Command, costs bool, question message.Message) bool {
	if !costs || !g.dialect.forPeople || g.answering == c.Verb {
		return false
	}
	g.asked = c.Verb
	g.notify(question)
	return true
}

// asksBeforeLeaving is asksFirst for leave and quit.
func (g *game) asksBeforeLeaving(c protocol.Command) bool {
	v := g.view.Table
	return v != nil && g.asksFirst(c, v.LeavingCosts, message.New("text-turn.ask-leave"))
}

// answered is the line that an answer to the last question stands for.
func (g *game) answered(line string) string {
	g.answering, g.asked = g.asked, ""
	switch word := strings.ToLower(strings.TrimSpace(line)); {
	case g.answering == "":
	case word == "yes", word == "y":
		return string(g.answering)
	case word == "no", word == "n":
		g.notify(message.New("text-turn.never-mind"))
		return ""
	}
	return line
}
