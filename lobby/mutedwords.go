package lobby

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"president/lobby/internal/accounts"
	"president/table"
)

// quote is a player's own words, which the events of a command can carry.
type quote struct {
	author  accounts.Person
	words   string // as a notice has them; empty for chat
	standIn string // takes their place for those who have muted the author; if empty, the whole event goes
}

// quoteIn is what the events of a coming command can quote, or nil.
func (r *room) quoteIn(c table.Command) *quote {
	var q quote
	var known bool
	switch c := c.(type) {
	case table.Say:
		q.author, known = r.lobby.personOf(c.Player)
	case table.Keep:
		was := r.table.Kept()
		q.author, known = r.lobby.personOf(cmp.Or(c.Keeper, was.Keeper))
		q.words = "kept as " + string(cmp.Or(c.Name, was.Name))
	case table.Set:
		if titles := c.Setup.Options.Titles; titles != "" {
			q.author, known = r.authorOf(titles)
			q.words, q.standIn = "ranks="+string(titles), "ranks=(muted)"
		}
	}
	if !known {
		return nil
	}
	return &q
}

func (q *quote) isIn(event table.Event) bool {
	switch e := event.(type) {
	case table.Chat:
		return q != nil
	case table.Notice:
		return q != nil && q.words != "" && strings.Contains(string(e), q.words)
	}
	return false
}

// tell posts an event to a connected player, without the words of those whom they have muted.
func (r *room) tell(p *player, event table.Event, quoted *quote) {
	if result, ok := event.(table.Result); ok {
		result.Titles = r.titlesFor(p, result.Titles)
		event = result
	}
	switch notice, isNotice := event.(table.Notice); {
	case !quoted.isIn(event):
		p.session.post(event)
	case !r.lobby.accounts.HasMuted(p.Account, quoted.author):
		p.session.mailbox.attribute(event, quoted.author)
		p.session.post(event)
	case isNotice && quoted.standIn != "":
		p.session.post(table.Notice(strings.ReplaceAll(string(notice), quoted.words, quoted.standIn)))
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

// authorOf is who wrote a table's own titles. Those that a standing table opened with
// count as its keeper's.
func (r *room) authorOf(titles table.Titles) (author accounts.Person, known bool) {
	if author, known = r.titleAuthors[titles]; known {
		return author, true
	}
	return r.lobby.keeperOf(r.summary.Name)
}

// titlesFor is a table's own titles, or none for a player who has muted their author.
func (r *room) titlesFor(p *player, titles table.Titles) table.Titles {
	if author, known := r.authorOf(titles); known && r.lobby.accounts.HasMuted(p.Account, author) {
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
