package lobby

import (
	"time"

	"president/engine/message"
	"president/lobby/internal/limit"
	"president/table"
)

// chatRate is the most that one player may say.
var chatRate = limit.Rate{Most: 5, Window: 5 * time.Second}

var errChatTooFast = message.New("refusal.chat-too-fast").Count(chatRate.Most).Text("time", chatRate.Window.String())

// Say sends a line of chat to the table.
type Say struct{ Text string }

func (c Say) run(l *Lobby, p *player) error {
	now := time.Now()
	switch {
	case p.room == nil && p.event == nil:
		return ErrNoTable
	case l.maySpeak(p) != nil:
		return errMuted
	case p.chat.Reached(chatRate, now):
		return errChatTooFast
	}
	var err error
	if p.room == nil {
		err = l.sayInEvent(p, c.Text)
	} else {
		err = l.step(p.room, table.Say{Player: p.TableID(), Text: c.Text})
	}
	if err == nil {
		p.chat.Add(now)
	}
	return err
}
