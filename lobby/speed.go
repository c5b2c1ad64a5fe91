package lobby

import "president/table"

// UseChoices says that a person plays on this connection, so that their saved choice of
// auto-pass applies. Without it the connection is a program's, which starts with it off.
func (s *Session) UseChoices() {
	_ = s.command(func(_ *Lobby, p *player) error { // an ended session passes for nobody
		s.usesChoices = true
		p.tellAutoPass()
		return nil
	})
}

// SetAutoPass has the table pass when nothing can be played (7.5). A person's choice
// is kept, and a program's lasts for its connection.
func (s *Session) SetAutoPass(on bool) error {
	return s.command(func(l *Lobby, p *player) error {
		if s.autoPass = on; s.usesChoices {
			p.Choices.AutoPass = on
			l.accounts.Keep(p.Account)
			s.mailbox.refresh()
		}
		p.tellAutoPass()
		return nil
	})
}

// tellAutoPass brings the player's table up to date with what their connection wants.
func (p *player) tellAutoPass() {
	if p.room == nil || p.session == nil {
		return
	}
	on := p.session.autoPass
	if p.session.usesChoices {
		on = p.Choices.AutoPass
	}
	p.room.doOrLog(table.AutoPass{Player: p.TableID(), On: on})
}

// PassTrick passes for the rest of the trick that was open at a position.
func (s *Session) PassTrick(at table.Position) error {
	return s.atTable(func(id table.PlayerID) table.Command { return table.PassTrick{Player: id, At: at} })
}

// UndoPassTrick calls that off.
func (s *Session) UndoPassTrick() error {
	return s.atTable(func(id table.PlayerID) table.Command { return table.PassTrick{Player: id, Undo: true} })
}

// Skip goes on to the next deal, for a player who is alone with bots and out of cards.
func (s *Session) Skip() error {
	return s.atTable(func(id table.PlayerID) table.Command { return table.Skip{Player: id} })
}
