package lines

import (
	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/protocol"
)

// offerLanguages names each in itself, for someone who cannot read the rest.
func (n *narrator) offerLanguages() {
	var offers []message.Message
	for _, p := range narrate.Languages() {
		if p.Code() != n.printer.Code() && n.locale.Shows(p, n.choices) {
			offers = append(offers, message.New("language.offer").Text("name", p.Name()).Text("code", p.Code()))
		}
	}
	n.say(message.Sentences(offers...))
}

func (n *narrator) language(g *game, c protocol.Command) error {
	if c.Args == "" {
		n.say(message.New("language.chosen"))
		n.offerLanguages()
		return nil
	}
	p, err := narrate.FindLanguage(c.Args)
	if err != nil {
		return err
	}
	choices := g.view.Choices
	if !n.locale.Shows(p, choices) {
		return message.New("language.cannot-show")
	}
	choices.Language = p.Code()
	_ = g.player.Do(lobby.Choose{Choices: choices}) // fails only once the session has ended
	n.printer, g.player.Printer = p, p
	g.dialect = textDialect(n)
	if n.say(message.New("language.chosen")); n.table == nil && n.tournament == nil {
		n.say(message.New("text-lobby.start"))
	}
	return nil
}
