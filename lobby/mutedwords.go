package lobby

import (
	"cmp"
	"maps"
	"slices"

	"president/lobby/internal/accounts"
	"president/table"
)

// mutedTitles stands in for a group's titles, for someone who has muted their author.
const mutedTitles table.Titles = "(muted)"

// quotedIn is the player whose own words the events of a coming command can carry, or nil.
func (l *Lobby) quotedIn(r *room, c table.Command) *accounts.Person {
	var author accounts.Person
	var known bool
	switch c := c.(type) {
	case table.Say:
		author, known = l.personOf(c.Player)
	case table.Keep:
		author, known = l.personOf(cmp.Or(c.Keeper, r.table.Kept().Keeper))
	case table.Set:
		author, known = l.authorOf(r, c.Setup.Options.Titles)
	}
	if !known {
		return nil
	}
	return &author
}

// withoutWords is an event as it is told to someone who has muted the player it quotes,
// which may be not at all. It also reports whether the event quotes anyone.
func withoutWords(event table.Event) (left table.Event, quotes bool) {
	switch e := event.(type) {
	case table.Chat:
		return nil, true
	case table.News:
		if e.Name != "" {
			return nil, true
		}
		if titles := &e.Setup.Options.Titles; *titles != "" && *titles != e.Was.Options.Titles {
			*titles = mutedTitles
			return e, true
		}
	}
	return event, false
}

// tell posts an event to a connected player, without the words of those whom they have muted.
func (l *Lobby) tell(r *room, p *player, event table.Event, quoted *accounts.Person) {
	if result, ok := event.(table.Result); ok {
		result.Titles = l.titlesFor(r, p, result.Titles)
		event = result
	}
	switch left, quotes := withoutWords(event); {
	case !quotes || quoted == nil:
		p.session.post(event)
	case !l.accounts.HasMuted(p.Account, *quoted):
		p.session.mailbox.attribute(event, *quoted)
		p.session.post(event)
	case left != nil:
		p.session.post(left)
	}
}

// titleAuthors is who wrote a table's own titles. It is stored, and replaced and never edited.
type titleAuthors map[table.Titles]accounts.Person

func (a titleAuthors) without(gone accounts.Erased) titleAuthors {
	left := maps.Clone(a)
	maps.DeleteFunc(left, func(_ table.Titles, author accounts.Person) bool { return gone.Was(author) })
	return left
}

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

// authorOf is who wrote a table's own titles. Those that a standing table opened with
// count as its keeper's.
func (l *Lobby) authorOf(r *room, titles table.Titles) (author accounts.Person, known bool) {
	if author, known = r.titleAuthors[titles]; known {
		return author, true
	}
	return l.keeperOf(r.summary.Name)
}

// titlesFor is a table's own titles, or none for a player who has muted their author.
func (l *Lobby) titlesFor(r *room, p *player, titles table.Titles) table.Titles {
	if author, known := l.authorOf(r, titles); known && l.accounts.HasMuted(p.Account, author) {
		return ""
	}
	return titles
}

func (l *Lobby) keeperOf(name table.Name) (keeper accounts.Person, known bool) {
	kept, _ := l.standing.Find(name)
	return l.personOf(kept.Keeper)
}

func (l *Lobby) personOf(id table.PlayerID) (person accounts.Person, known bool) {
	if a := l.accounts.ByID(id); a != nil {
		return a.Person(), true
	}
	return accounts.Person{}, false
}

// mutesKeeper reports whether a player has muted whoever keeps the table with this name.
func (l *Lobby) mutesKeeper(p *player, name table.Name) bool {
	keeper, known := l.keeperOf(name)
	return known && l.accounts.HasMuted(p.Account, keeper)
}

// hideMutedWords takes out of a player's view the titles and the names of tables whose
// author they have muted. An open table then goes by its code.
func (l *Lobby) hideMutedWords(p *player, v *View) {
	if len(p.Mutes) == 0 {
		return
	}
	if t := v.Table; t != nil {
		t.Options.Titles = l.titlesFor(p.room, p, t.Options.Titles)
		if t.Next != nil {
			t.Next = new(*t.Next)
			t.Next.Options.Titles = l.titlesFor(p.room, p, t.Next.Options.Titles)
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
