package lobby

import (
	"slices"
	"time"

	"president/lobby/internal/limit"
	"president/table"
)

// A change to the list reaches those who follow it a few at a time, so that the
// cost of a busy lobby does not grow with the number of people in it.
const (
	refreshEvery = 100 * time.Millisecond
	refreshBatch = 10
)

// maxHere is how many of the latest arrivals a lobby view names.
const maxHere = 24

// listing is the lists of public tables and of who is here, and who has yet to see them.
type listing struct {
	after    func(time.Duration, func()) *time.Timer
	cached   []table.Summary // nil when out of date
	arrivals []*Session      // in order
	changed  bool            // since the round of refreshes began
	pending  []*Session
	timer    *time.Timer // nil when everyone is up to date
}

func (li *listing) stop() {
	if li.timer != nil {
		li.timer.Stop()
	}
}

// FollowTables puts the live list of tables in the session's lobby views.
type FollowTables struct{}

func (FollowTables) run(_ *Lobby, p *player) error {
	p.session.follows = true
	p.refresh()
	return nil
}

func (li *listing) tables(open rooms) []table.Summary {
	if li.cached == nil {
		li.cached = make([]table.Summary, 0, len(open))
		for _, r := range open.byAge() {
			if r.listed && !r.summary.Private {
				li.cached = append(li.cached, r.summary)
			}
		}
	}
	return li.cached
}

func (li *listing) arrive(s *Session) {
	li.arrivals = append(li.arrivals, s)
	li.notify()
}

func (li *listing) depart(s *Session) {
	li.arrivals = slices.DeleteFunc(li.arrivals, func(other *Session) bool { return other == s })
	li.notify()
}

// here is the latest arrivals, as someone in the lobby may know of them.
func (li *listing) here() []Presence {
	latest := limit.Latest(li.arrivals, maxHere)
	here := make([]Presence, len(latest))
	for i, s := range latest {
		here[i] = s.player.presenceFrom(nil)
	}
	return here
}

// relist notes the table's summary. Most moves leave it as it was.
func (l *Lobby) relist(r *room, at time.Time) {
	was, now := r.summary, l.summarise(r, at)
	r.summary = now
	same := was.Setup == now.Setup && was.Name == now.Name && was.Paused == now.Paused &&
		was.Rounds == now.Rounds && was.Waiting == now.Waiting && was.Free == now.Free &&
		was.Watchers == now.Watchers && slices.Equal(was.Humans, now.Humans) && slices.Equal(was.Ratings, now.Ratings)
	if !same && (!was.Private || !now.Private || now.Name != "") {
		l.listing.invalidate()
	}
}

func (li *listing) invalidate() {
	li.cached = nil
	li.notify()
}

// notify has those in the lobby look again, soon.
func (li *listing) notify() {
	li.changed = true
	if li.timer == nil {
		li.timer = li.after(refreshEvery, li.refreshSome)
	}
}

func (li *listing) refreshSome() {
	if len(li.pending) == 0 && li.changed {
		li.changed = false
		li.pending = slices.DeleteFunc(slices.Clone(li.arrivals), func(s *Session) bool { return !s.follows || s.player.room != nil })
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
