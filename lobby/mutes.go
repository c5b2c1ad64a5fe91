package lobby

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"president/lobby/internal/accounts"
	"president/table"
)

// mutedName is what a new arrival is called whom the host has muted, as a name can carry words.
const mutedName = "player"

var errMuted = errors.New("the host has muted you")

// Mute hides another player's words from this one, or shows those to come.
func (s *Session) Mute(name string, muted bool) error {
	return s.command(func(l *Lobby, p *player) error {
		other, err := l.findOther(p, name)
		if err != nil {
			return err
		}
		l.accounts.Mute(p.Account, other.Person(), muted)
		s.mailbox.retract(func(by accounts.Person) bool { return l.accounts.HasMuted(p.Account, by) })
		s.mailbox.refresh()
		return nil
	})
}

// Mute stops a player's words, or lets them through again. It follows their keys, or a
// guest's address, until it is lifted.
func (a Admin) Mute(name string, muted bool) error {
	return a.change(func(l *Lobby) error {
		if !muted {
			return l.unmute(name)
		}
		p, err := l.findRecent(name)
		if err == nil {
			err = l.adminMutes.Add(p)
		}
		if err == nil {
			l.log.Info("admin muted", "player", p.Name)
		}
		return err
	})
}

// unmute lifts the mutes that cover a player, and those made under their name.
func (l *Lobby) unmute(name string) error {
	p, err := l.findRecent(name)
	lifted := l.adminMutes.Lift(func(m accounts.AdminMute) bool {
		return accounts.SameName(m.Name, name) || p != nil && l.accounts.Follows(m.Person, p.Person())
	})
	if err != nil && !lifted {
		return err
	}
	l.log.Info("admin unmuted", "player", table.Clean(name))
	return nil
}

// maySpeak refuses a player whom the host has muted.
func (l *Lobby) maySpeak(p *player) error {
	if l.adminMutes.Covers(p.Person()) {
		return errMuted
	}
	return nil
}

// firstName is the name that a new arrival asks for, unless the host has muted them.
func (l *Lobby) firstName(a Arrival) string {
	if l.adminMutes.Covers(accounts.Person{Credentials: []accounts.Credential{a.credential()}}) {
		return mutedName
	}
	return a.User
}

// speaker is the player whose own words the events of a coming command can carry, or nil.
func (r *room) speaker(c table.Command) *accounts.Account {
	var id table.PlayerID
	switch c := c.(type) {
	case table.Say:
		id = c.Player
	case table.Keep:
		id = cmp.Or(c.Keeper, r.table.Kept().Keeper)
	case table.Set:
		if c.Setup.Options.Titles != "" {
			id = c.Player
		}
	}
	return r.lobby.accounts.ByID(id)
}

// tell posts an event to a connected player, without the words of those whom they have muted.
func (r *room) tell(p *player, event table.Event, speaker *accounts.Account) {
	switch e := event.(type) {
	case table.Result:
		e.Titles = r.titlesFor(p, e.Titles)
		p.session.post(e)
	case table.Chat, table.Notice:
		_, isNotice := e.(table.Notice)
		switch {
		case speaker == nil:
			p.session.post(e)
		case !r.lobby.accounts.HasMuted(p.Account, speaker.Person()):
			p.session.mailbox.attribute(e, speaker.Person())
			p.session.post(e)
		case isNotice:
			p.session.post(table.Notice("The table's host changed the table"))
		}
	default:
		p.session.post(e)
	}
}

// titleAuthors is who wrote a table's own titles. It is stored, and replaced and never edited.
type titleAuthors map[table.Titles]accounts.Person

// creditTitles records who wrote new titles, and forgets those no longer in use.
func (r *room) creditTitles(titles table.Titles, author *player) {
	if titles == "" {
		return
	}
	authors := titleAuthors{}
	maps.Copy(authors, r.titleAuthors)
	maps.DeleteFunc(authors, func(old table.Titles, _ accounts.Person) bool {
		return old != r.summary.Options.Titles && old != r.table.Coming().Options.Titles
	})
	authors[titles] = author.Person()
	r.titleAuthors = authors
}

// titlesFor is a table's own titles, or none for a player who has muted their author.
// Those that a standing table opened with count as its keeper's.
func (r *room) titlesFor(p *player, titles table.Titles) table.Titles {
	author, known := r.titleAuthors[titles]
	if known && r.lobby.accounts.HasMuted(p.Account, author) || !known && r.lobby.mutesKeeper(p, r.summary.Name) {
		return ""
	}
	return titles
}

// mutesKeeper reports whether a player has muted whoever keeps the table with this name.
func (l *Lobby) mutesKeeper(p *player, name table.Name) bool {
	if name == "" || len(p.Mutes) == 0 {
		return false
	}
	kept, _ := l.standing.Find(name)
	keeper := l.accounts.ByID(kept.Keeper)
	return keeper != nil && l.accounts.HasMuted(p.Account, keeper.Person())
}

// hideMutedWords takes out of a player's view the titles and the names of tables whose
// author they have muted. An open table then goes by its code.
func (l *Lobby) hideMutedWords(p *player, v *View) {
	if len(p.Mutes) == 0 {
		return
	}
	if t := v.Table; t != nil {
		t.Options.Titles = p.room.titlesFor(p, t.Options.Titles)
		if t.Next != nil {
			t.Next = new(*t.Next)
			t.Next.Options.Titles = p.room.titlesFor(p, t.Next.Options.Titles)
		}
		if l.mutesKeeper(p, t.Name) {
			t.Name = ""
		}
	}
	v.Standing = slices.DeleteFunc(v.Standing, func(t StandingTable) bool { return l.mutesKeeper(p, t.Name) })
	v.Tables = slices.Clone(v.Tables) // the list is shared
	for i, t := range v.Tables {
		if l.mutesKeeper(p, t.Name) {
			v.Tables[i].Name = ""
		}
	}
}
