package lobby

import (
	"slices"

	"president/lobby/internal/store"
	"president/table"
)

// maxMutes is how many players one person can mute. Past it, the earliest is heard again.
const maxMutes = 100

// Mute hides another player's chat from this one, or shows it again.
func (s *Session) Mute(name string, muted bool) error {
	return s.command(func(l *Lobby, p *player) error {
		other, err := l.other(p, name)
		if err != nil {
			return err
		}
		p.Mutes = slices.DeleteFunc(slices.Clone(p.Mutes), func(id store.PlayerID) bool { return id == other.ID })
		if muted {
			p.Mutes = latest(append(p.Mutes, other.ID), maxMutes)
		}
		l.keep(p.profile)
		s.refresh()
		return nil
	})
}

// hears reports whether an event gets past a player's mutes.
func (l *Lobby) hears(p *player, event table.Event) bool {
	chat, isChat := event.(table.Chat)
	return !isChat || !slices.ContainsFunc(p.Mutes, func(id store.PlayerID) bool {
		muted := l.profiles.byID[tableID(id)]
		return muted != nil && muted.Name == chat.From
	})
}
