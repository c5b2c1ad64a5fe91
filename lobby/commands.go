package lobby

import (
	"errors"
	"fmt"
	"time"

	"president/engine"
	"president/table"
)

// The pace of one player's chat.
const (
	chatLines  = 5
	chatWindow = 5 * time.Second
)

// The reasons that the lobby refuses a command.
var (
	ErrNoTable     = errors.New("you are not at a table")
	ErrSeated      = errors.New("you have a seat or a place in a queue; leave that table first")
	errChatTooFast = fmt.Errorf("slow down: chat takes %d lines in %s", chatLines, chatWindow)
)

// command runs f under the lock, for a session that has not ended.
func (s *Session) command(f func(*Lobby, *player) error) error {
	s.lobby.mu.Lock()
	defer s.lobby.mu.Unlock()
	if s.err != nil {
		return s.err
	}
	return f(s.lobby, s.player)
}

// atTable sends a command to the player's table.
func (s *Session) atTable(c func(table.PlayerID) table.Command) error {
	return s.command(func(l *Lobby, p *player) error {
		if p.room == nil {
			return ErrNoTable
		}
		return l.do(p.room, c(p.tableID()))
	})
}

// goTo takes a player who has no seat or place to the table that pick chooses.
func (s *Session) goTo(pick func(*Lobby, *player) (*room, error), enter func(table.Player) table.Command) error {
	return s.command(func(l *Lobby, p *player) error {
		if p.room != nil && p.room.table.Plays(p.tableID()) {
			return ErrSeated
		}
		r, err := pick(l, p)
		switch {
		case err != nil:
			return err
		case r.bars(p):
			return errRemoved
		}
		return l.enter(p, r, enter(p.atTable()))
	})
}

func joinByCode(p table.Player) table.Command { return table.Join{Player: p} }

// QuickPlay joins the best table for the host's rules, or opens one (8.9).
func (s *Session) QuickPlay() error {
	return s.goTo((*Lobby).quickTable, func(p table.Player) table.Command { return table.Join{Player: p, Quick: true} })
}

// Open sets up a table, which waits for friends until someone deals.
func (s *Session) Open(setup table.Setup) error {
	return s.goTo(func(l *Lobby, p *player) (*room, error) {
		r, err := l.open(setup, false)
		if err == nil {
			r.host, p.LastSetup = p.tableID(), &setup
			l.keep(p.profile)
		}
		return r, err
	}, joinByCode)
}

// Join takes a seat or a place in the queue at a table. The code is as typed.
func (s *Session) Join(code string) error {
	return s.goTo(func(*Lobby, *player) (*room, error) { return s.guessRoom(code) }, joinByCode)
}

// Watch follows a table without playing. The code is as typed.
func (s *Session) Watch(code string) error {
	return s.goTo(func(*Lobby, *player) (*room, error) { return s.guessRoom(code) },
		func(p table.Player) table.Command { return table.Watch{Player: p} })
}

// Leave goes back to the lobby, and gives up any seat or place at once.
func (s *Session) Leave() error {
	return s.command(func(l *Lobby, p *player) error {
		if p.room == nil {
			return ErrNoTable
		}
		l.leave(p, table.Chose, "")
		return nil
	})
}

// Deal ends the wait for more players.
func (s *Session) Deal() error {
	return s.atTable(func(id table.PlayerID) table.Command { return table.Deal{Player: id} })
}

// Play makes a move in answer to a position. No cards are a pass.
func (s *Session) Play(cards engine.Cards, at table.Position) error {
	return s.atTable(func(id table.PlayerID) table.Command { return table.Play{Player: id, Cards: cards, At: at} })
}

// Give makes the player's gift in the swap.
func (s *Session) Give(cards engine.Cards) error {
	return s.atTable(func(id table.PlayerID) table.Command { return table.Give{Player: id, Cards: cards} })
}

// Resume takes the player's seat back from the bot.
func (s *Session) Resume() error {
	return s.atTable(func(id table.PlayerID) table.Command { return table.Resume{Player: id} })
}

// Say sends a line of chat to the table.
func (s *Session) Say(text string) error {
	return s.command(func(l *Lobby, p *player) error {
		now := time.Now()
		switch {
		case p.room == nil:
			return ErrNoTable
		case p.Muted:
			return errMuted
		case p.chat.full(now, chatLines, chatWindow):
			return errChatTooFast
		}
		if err := l.do(p.room, table.Say{Player: p.tableID(), Text: text}); err != nil {
			return err
		}
		p.chat.add(now)
		return nil
	})
}
