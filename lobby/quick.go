package lobby

import (
	"cmp"
	"slices"
	"time"

	"president/engine/message"
	"president/table"
)

// quickTable is where quick play goes (8.9).
func (l *Lobby) quickTable(p *player) (*room, error) {
	var candidates []table.Summary
	now := time.Now()
	for _, r := range l.rooms.byAge() {
		if r.listed && l.takesQuickPlay(r) && !l.bars(r, p) {
			candidates = append(candidates, r.table.Summary(now)) // a hold may have run out since it was listed
		}
	}
	if len(candidates) == 0 {
		return l.open(l.defaults(), true)
	}
	return l.rooms[slices.MinFunc(candidates, byPreference).Code], nil
}

// takesQuickPlay reports whether the table plays as quick play does, now and from the next deal.
func (l *Lobby) takesQuickPlay(r *room) bool {
	usual := func(s table.Setup) bool {
		return !s.Private && s.Rules == l.config.Rules && s.Options == table.Options{}
	}
	challenged := r.table.Host() == "" && r.summary.Bots != l.config.Bots
	return !challenged && usual(r.summary.Setup) && usual(r.table.Coming()) && !r.summary.Paused && r.summary.Name == ""
}

// byPreference puts first the tables with a free bot seat, by most humans, and
// then the others, by shortest queue.
func byPreference(a, b table.Summary) int {
	if a.Free > 0 && b.Free > 0 {
		return cmp.Compare(len(b.Humans)+b.Waiting, len(a.Humans)+a.Waiting)
	}
	return cmp.Or(cmp.Compare(b.Free, a.Free), cmp.Compare(a.Waiting, b.Waiting))
}

// splitLater gives a new table to a table's worth of quick-play arrivals (8.9).
func (l *Lobby) splitLater(r *room, now time.Time) {
	if r.table.Overflow(now) == nil {
		return
	}
	l.later(func() {
		overflow := r.table.Overflow(now)
		if overflow == nil || r.closed {
			return
		}
		fresh, err := l.open(l.defaults(), true)
		if err != nil {
			return // at the limit of tables they keep their places
		}
		for _, moved := range overflow {
			p := l.players[moved.ID]
			p.notify(message.New("notice.moved").Text("table", string(fresh.summary.Code)))
			_ = l.enter(fresh, p, table.Join{Player: moved, Quick: true}) // a new table refuses nobody
		}
	})
}
