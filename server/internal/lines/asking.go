package lines

import (
	"president/engine/message"
	"president/server/internal/narrate"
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
	switch p := g.dialect.printer; {
	case g.answering == "":
	case p.Means(line, narrate.YesWord):
		return string(g.answering)
	case p.Means(line, narrate.NoWord):
		g.notify(message.New("text-turn.never-mind"))
		return ""
	}
	return line
}
