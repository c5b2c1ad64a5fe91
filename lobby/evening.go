package lobby

import "president/table"

// Set changes the host's table by the words of [table.Setup.Amend].
func (s *Session) Set(words string) error {
	return s.change(func(coming table.Setup) (table.Setup, error) { return coming.Amend(words) })
}

// Change gives the host's table another setup.
func (s *Session) Change(setup table.Setup) error {
	return s.change(func(table.Setup) (table.Setup, error) { return setup, nil })
}

func (s *Session) change(amend func(table.Setup) (table.Setup, error)) error {
	return s.inRoom(func(r *room, p *player) error {
		setup, err := amend(r.table.Coming())
		if err != nil {
			return err
		}
		if titles := setup.Options.Titles; titles != "" && titles != r.table.Coming().Options.Titles && r.table.Host() == p.TableID() {
			if err := r.lobby.maySpeak(p); err != nil {
				return err
			}
			r.creditTitles(titles, p)
		}
		return r.do(table.Set{Player: p.TableID(), Setup: setup})
	})
}

// Pause stops the table until somebody unpauses it.
func (s *Session) Pause() error {
	return s.atTable(func(id table.PlayerID) table.Command { return table.Pause{Player: id} })
}

// Unpause ends a pause.
func (s *Session) Unpause() error {
	return s.atTable(func(id table.PlayerID) table.Command { return table.Unpause{Player: id} })
}

// SitOut gives up the player's seat at the next deal, and keeps them at the table.
func (s *Session) SitOut() error {
	return s.atTable(func(id table.PlayerID) table.Command { return table.SitOut{Player: id} })
}

// LeaveAfter goes back to the lobby when the round ends, with no forfeit.
func (s *Session) LeaveAfter() error {
	return s.atTable(func(id table.PlayerID) table.Command { return table.LeaveAfter{Player: id} })
}

// Ready says that the player has seen the results.
func (s *Session) Ready() error {
	return s.atTable(func(id table.PlayerID) table.Command { return table.Ready{Player: id} })
}
