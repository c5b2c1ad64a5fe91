package table

import (
	"unicode/utf8"

	"president/engine/message"
)

// MaxChat is the longest line of chat, in characters.
const MaxChat = 200

// The reasons that a line of chat is refused.
var (
	errNothingSaid = message.New("refusal.nothing-said")
	errChatTooLong = message.New("refusal.chat-too-long").Count(MaxChat)
)

// CleanChat makes a line safe for others to be sent, within its limits. Unlike [Clean],
// it keeps the marks, joiners and selectors of every script and of emoji.
func CleanChat(text string) (string, error) {
	switch text = asWritten(text); {
	case text == "":
		return "", errNothingSaid
	case utf8.RuneCountInString(text) > MaxChat:
		return "", errChatTooLong
	}
	return text, nil
}

func (c Say) apply(t *Table) error {
	p, err := t.find(c.Player)
	if err != nil {
		return err
	}
	t.see(p.ID)
	text, err := CleanChat(c.Text)
	if err != nil {
		return err
	}
	t.effects.Events = append(t.effects.Events, Chat{p.Name, text})
	return nil
}
