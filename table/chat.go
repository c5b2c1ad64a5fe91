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
	ErrNothingSaid = errors.New("there is nothing to say")
	ErrChatTooLong = fmt.Errorf("a line of chat has at most %d characters", MaxChat)
)

func (c Say) apply(t *Table) error {
	p, err := t.find(c.Player)
	if err != nil {
		return err
	}
	text := Clean(c.Text)
	switch {
	case text == "":
		return ErrNothingSaid
	case utf8.RuneCountInString(text) > MaxChat:
		return ErrChatTooLong
	}
	t.effects.Events = append(t.effects.Events, Chat{p.Name, text})
	return nil
}
