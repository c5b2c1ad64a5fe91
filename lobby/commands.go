package lobby

import (
	"president/engine/message"
	"president/table"
)

// Command is something that a player asks of the lobby. It runs under the lock, for a
// player who is connected. What only their table decides on is a [table.Action].
type Command interface{ run(*Lobby, *player) error }

// The reasons that a player is in the wrong place for a command.
var (
	ErrNoTable = message.New("refusal.no-table")
	ErrSeated  = message.New("refusal.seated")
)

// Do carries out a command. A refusal is a [message.Message].
func (s *Session) Do(c Command) error {
	return s.withPlayer(func(l *Lobby, p *player) error { return c.run(l, p) })
}

// Act sends an action to the table that the player sees.
func (s *Session) Act(a table.Action) error {
	return s.withPlayer(func(l *Lobby, p *player) error {
		r := p.inView().room
		if e := p.inView().event; e != nil && e.Decides(p.TableID(), a, p.isSeated()) {
			if err := l.actInEvent(p, a); err != nil || !p.isSeated() || !is[table.Resume](a) {
				return err
			}
			r = p.room // whose seat a bot may have too
		}
		switch {
		case is[table.LeaveAfter](a) && p.inView().event != nil && !p.isSeated():
			l.quit(p, table.Chose)
			return nil
		case r == nil:
			return ErrNoTable
		}
		return l.step(r, table.By{Player: p.TableID(), Action: a})
	})
}

// withPlayer runs f under the lock, unless the session has ended.
func (s *Session) withPlayer(f func(*Lobby, *player) error) (err error) {
	ran := false
	s.lobby.locked(func() {
		if ran = s.err == nil; ran {
			err = f(s.lobby, s.player)
		}
	})
	if !ran {
		return s.err // which never changes again
	}
	return err
}

func is[A table.Action](a table.Action) bool {
	_, ok := a.(A)
	return ok
}
