package lobby

import (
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
	lobby   *Lobby
	cached  []table.Summary // nil when out of date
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
		s.mailbox.refresh()
	})
}

func (li *listing) tables() []table.Summary {
	if li.cached == nil {
		li.cached = make([]table.Summary, 0, len(li.lobby.rooms))
		for _, r := range li.lobby.rooms.byAge() {
			if !r.summary.Private {
				li.cached = append(li.cached, r.summary)
			}
		}
	}
	return li.cached
}

// relist notes the table's summary. Most moves leave it as it was.
func (r *room) relist(now table.Summary) {
	was := r.summary
	r.summary = now
	same := was.Rounds == now.Rounds && was.Waiting == now.Waiting && was.Free == now.Free &&
		was.Watchers == now.Watchers && slices.Equal(was.Humans, now.Humans)
	if !same && !now.Private {
		r.lobby.listing.invalidate()
	}
}

func (li *listing) invalidate() {
	li.cached, li.changed = nil, true
	if li.timer == nil {
		li.timer = time.AfterFunc(refreshEvery, func() { li.lobby.locked(li.refreshSome) })
	}
}

func (li *listing) refreshSome() {
	if len(li.pending) == 0 && li.changed {
		li.changed = false
		li.pending = slices.DeleteFunc(li.lobby.players.sessions(), func(s *Session) bool { return !s.follows || s.player.room != nil })
	}
	if len(li.pending) == 0 {
		li.pending, li.timer = nil, nil
		return
	}
	batch := min(refreshBatch, len(li.pending))
	for _, s := range li.pending[:batch] {
		s.mailbox.refresh()
	}
	li.pending = li.pending[batch:]
	li.timer.Reset(refreshEvery)
}
