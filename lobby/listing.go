package lobby

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"president/table"
)

// A change to the list reaches those who follow it a few at a time, so that the
// cost of a busy lobby does not grow with the number of people in it.
const (
	refreshEvery = 100 * time.Millisecond
	refreshBatch = 10
)

// listing is the list of public tables, and who has yet to see it.
type listing struct {
	tables  []table.Summary // nil when out of date
	changed bool            // since the round of refreshes began
	pending []*Session
	timer   *time.Timer // nil when everyone is up to date
}

func (li *listing) stop() {
	if li.timer != nil {
		li.timer.Stop()
	}
}

// FollowTables puts the live list of tables in the session's lobby views.
func (s *Session) FollowTables() {
	s.lobby.locked(func() {
		s.follows = true
		s.refresh()
	})
}

func (l *Lobby) roomsByAge() []*room {
	return slices.SortedFunc(maps.Values(l.rooms), func(a, b *room) int { return cmp.Compare(a.number, b.number) })
}

func (l *Lobby) tables() []table.Summary {
	if l.listing.tables == nil {
		l.listing.tables = make([]table.Summary, 0, len(l.rooms))
		for _, r := range l.roomsByAge() {
			if !r.summary.Private {
				l.listing.tables = append(l.listing.tables, r.summary)
			}
		}
	}
	return l.listing.tables
}

// relist notes a table's summary. Most moves leave it as it was.
func (l *Lobby) relist(r *room, now table.Summary) {
	was := r.summary
	r.summary = now
	same := was.Rounds == now.Rounds && was.Waiting == now.Waiting && was.Free == now.Free &&
		was.Watchers == now.Watchers && slices.Equal(was.Humans, now.Humans)
	if !same && !now.Private {
		l.listChanged()
	}
}

func (l *Lobby) listChanged() {
	l.listing.tables, l.listing.changed = nil, true
	if l.listing.timer == nil {
		l.listing.timer = time.AfterFunc(refreshEvery, func() { l.locked(l.refreshSome) })
	}
}

func (l *Lobby) refreshSome() {
	li := &l.listing
	if len(li.pending) == 0 && li.changed {
		li.changed = false
		li.pending = slices.DeleteFunc(l.sessions(), func(s *Session) bool { return !s.follows || s.player.room != nil })
	}
	if len(li.pending) == 0 {
		li.pending, li.timer = nil, nil
		return
	}
	batch := min(refreshBatch, len(li.pending))
	for _, s := range li.pending[:batch] {
		s.refresh()
	}
	li.pending = li.pending[batch:]
	li.timer.Reset(refreshEvery)
}
