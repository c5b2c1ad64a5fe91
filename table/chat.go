package table

import (
	"errors"
	"fmt"
	"unicode/utf8"
)

// MaxChat is the longest line of chat, in characters.
const MaxChat = 200

// The reasons that a line of chat is refused.
var (
	errNothingSaid = errors.New("there is nothing to say")
	errChatTooLong = fmt.Errorf("a line of chat has at most %d characters", MaxChat)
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
	text, err := CleanChat(c.Text)
	if err != nil {
		return err
	}
	t.effects.Events = append(t.effects.Events, Chat{p.Name, text})
	return nil
}
