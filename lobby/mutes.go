package lobby

import (
	"president/engine/message"
	"president/lobby/internal/accounts"
	"president/table"
)

// mutedName is what a new arrival is called whom an admin has muted, as a name can carry words.
const mutedName = "player"

var errMuted = message.New("refusal.muted")

// Mute hides another player's words from this one, or shows those to come.
type Mute struct {
	Name  string
	Muted bool
}

func (c Mute) run(l *Lobby, p *player) error {
	other, err := l.findOther(p, c.Name)
	if err != nil {
		return err
	}
	l.accounts.Mute(p.Account, other.Person(), c.Muted)
	p.session.mailbox.retract(func(by accounts.Person) bool { return l.accounts.HasMuted(p.Account, by) })
	p.refresh()
	return nil
}

// Mute stops a player's words, or lets them through again. It follows their keys, or a
// guest's address, until it is lifted.
func (a Admin) Mute(name string, muted bool) error {
	return a.change(func(l *Lobby) error {
		if !muted {
			return a.unmute(name)
		}
		p, err := l.findRecent(name)
		if err == nil {
			err = l.adminMutes.Add(p)
		}
		if err == nil {
			a.log.Info("admin muted", "player", p.Name)
		}
		return err
	})
}

// unmute lifts the mutes that cover a player, and those made under their name.
func (a Admin) unmute(name string) error {
	l := a.lobby
	p, err := l.findRecent(name)
	lifted := l.adminMutes.Lift(func(m accounts.AdminMute) bool {
		return accounts.SameName(m.Name, name) || p != nil && l.accounts.Follows(m.Person, p.Person())
	})
	if !lifted {
		return err
	}
	a.log.Info("admin unmuted", "player", table.Clean(name))
	return nil
}

// maySpeak refuses a player whom an admin has muted.
func (l *Lobby) maySpeak(p *player) error {
	if l.adminMutes.Covers(p.Person()) {
		return errMuted
	}
	return nil
}

// firstName is the name that a new arrival asks for, unless an admin has muted them.
func (l *Lobby) firstName(a Arrival) string {
	if l.adminMutes.Covers(accounts.Person{Credentials: []accounts.Credential{a.credential()}}) {
		return mutedName
	}
	return a.User
}
