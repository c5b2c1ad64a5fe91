package lobby

import (
	"errors"
	"fmt"
	"time"

	"president/engine"
	"president/lobby/internal/limit"
	"president/table"
)

// chatRate is the most that one player may say.
var chatRate = limit.Rate{Most: 5, Window: 5 * time.Second}

// The reasons that the lobby refuses a command.
var (
	ErrNoTable     = errors.New("you are not at a table")
	ErrSeated      = errors.New("you have a seat or a place in a queue; leave that table first")
	errChatTooFast = fmt.Errorf("slow down: chat takes %d lines in %s", chatRate.Most, chatRate.Window)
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

// inRoom is a command for a player who is at a table.
func (s *Session) inRoom(f func(*room, *player) error) error {
	return s.command(func(_ *Lobby, p *player) error {
		if p = p.inView(); p.room == nil {
			return ErrNoTable
		}
		return f(p.room, p)
	})
}

// atTable sends a command to the player's table.
func (s *Session) atTable(c func(table.PlayerID) table.Command) error {
	return s.inRoom(func(r *room, p *player) error { return r.do(c(p.TableID())) })
}

// goTo takes a player who has no seat or place to the table that pick chooses.
func (s *Session) goTo(pick func(*Lobby, *player) (*room, error), enter func(table.Player) table.Command) error {
	return s.command(func(l *Lobby, p *player) error {
		if p.room != nil && p.room.table.Plays(p.TableID()) && !p.room.table.IsPractice() {
			return ErrSeated
		}
		r, err := pick(l, p)
		switch {
		case err != nil:
			return err
		case r.bars(p):
			r.doOrLog(table.Tick{}) // which closes it, if it has been opened for them
			return refusalOf(p)
		}
		if err := r.enter(p, enter(p.atTable())); err != nil {
			return err
		}
		if owner := l.seatedNamesake(s); owner != nil && owner.room == r {
			l.pointToNamesake(s) // again, as a screen shows the latest notice, which is now of their joining
		}
		return nil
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
		if err := l.maySpeak(p); err != nil && setup.Options.Titles != "" {
			return nil, err
		}
		r, err := l.open(setup, false)
		if err == nil {
			r.creditTitles(setup.Options.Titles, p)
			p.LastSetup = &setup
			l.accounts.Keep(p.Account)
		}
		return r, err
	}, joinByCode)
}

// Join takes a seat or a place in the queue at a table, and opens it if it is a standing
// table that is closed. The code or name is as typed.
func (s *Session) Join(code string) error {
	return s.goTo(func(l *Lobby, p *player) (*room, error) {
		found, err := l.guessTable(s.arrival, p.TableID(), code)
		if err != nil || found.room != nil {
			return found.room, err
		}
		return l.reopen(found.kept, false)
	}, joinByCode)
}

// Watch follows a table without playing. The code or name is as typed.
func (s *Session) Watch(code string) error {
	return s.goTo(func(l *Lobby, p *player) (*room, error) {
		found, err := l.guessTable(s.arrival, p.TableID(), code)
		if err != nil {
			return nil, err
		}
		return found.opened()
	}, func(p table.Player) table.Command { return table.Watch{Player: p} })
}

// Leave goes back to the lobby, and gives up any seat or place at once.
func (s *Session) Leave() error {
	return s.inRoom(func(r *room, p *player) error {
		r.leave(p, table.Chose, "")
		return nil
	})
}

// Deal ends the wait for more players, or a hosted table's wait after a game.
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

// Resume takes the player's seat back from the bot, calls off a plan to give it up, or
// ends sitting out.
func (s *Session) Resume() error {
	return s.atTable(func(id table.PlayerID) table.Command { return table.Resume{Player: id} })
}

// Attend is only the first of those, for a try at moving that never reached the table.
func (s *Session) Attend() error {
	return s.atTable(func(id table.PlayerID) table.Command { return table.Attend{Player: id} })
}

// Cover says whether a page hides the table from the player. The table waits meanwhile
// if they are its only human (7.4).
func (s *Session) Cover(covered bool) {
	// In the lobby there is nothing to cover.
	_ = s.atTable(func(id table.PlayerID) table.Command { return table.Cover{Player: id, Covered: covered} })
}

// Say sends a line of chat to the table.
func (s *Session) Say(text string) error {
	return s.command(func(_ *Lobby, p *player) error {
		now := time.Now()
		switch {
		case p.room == nil:
			return ErrNoTable
		case s.lobby.maySpeak(p) != nil:
			return errMuted
		case p.chat.Reached(chatRate, now):
			return errChatTooFast
		}
		if err := p.room.do(table.Say{Player: p.TableID(), Text: text}); err != nil {
			return err
		}
		p.chat.Add(now)
		return nil
	})
}
