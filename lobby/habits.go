package lobby

import (
	"maps"
	"slices"

	"president/engine"
	"president/engine/bot"
	"president/table"
)

// habits is what a table's experts have learnt of those who are at it. The bots play
// alike, and share the empty id. It is not stored, as a few rounds teach it again.
type habits map[table.PlayerID]bot.Habits

func (h habits) of(seats []table.PlayerID) []bot.Habits {
	bySeat := make([]bot.Habits, len(seats))
	for seat, id := range seats {
		bySeat[seat] = h[id]
	}
	return bySeat
}

// study has the experts go over the round that has just ended, off the lock.
func (l *Lobby) study(r *room, rec engine.Record) {
	if r.summary.Bots != bot.Expert {
		return
	}
	seats := r.table.DealtTo()
	learnt := r.habits.of(seats)
	l.workers.Go(func() {
		defer l.survive(r)
		if err := bot.Study(rec, learnt); err != nil {
			l.log.Error("a finished round does not replay", "table", r.number) // the error can name cards
			return
		}
		l.locked(func() {
			maps.DeleteFunc(r.habits, func(id table.PlayerID, _ bot.Habits) bool { return r.members[id] == nil && !slices.Contains(seats, id) })
			if r.habits == nil {
				r.habits = habits{}
			}
			for seat, id := range seats {
				r.habits[id] = learnt[seat]
			}
		})
	})
}
