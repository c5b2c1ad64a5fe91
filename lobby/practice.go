package lobby

import (
	"fmt"
	"time"

	"president/lobby/internal/lesson"
	"president/table"
)

// Learn starts the first lesson, at a table of the player's own.
type Learn struct{}

func (Learn) run(l *Lobby, p *player) error {
	first, err := lesson.First()
	if err != nil {
		return err
	}
	return l.openPractice(p, first, learning{})
}

// openPractice opens a table for one player, which counts towards the limit of tables. It
// takes the place of an earlier one, unless that is a lesson under way.
func (l *Lobby) openPractice(p *player, practice table.Practice, why purpose) error {
	if p.isBound() || p.room != nil && l.viewOf(p).Scripted() {
		return ErrSeated
	}
	if err := l.checkRoomForTable(); err != nil {
		return err
	}
	code := table.Code(fmt.Sprint("practice-", l.opened+1))
	t, err := practice.Open(code, l.config.Timing, p.atTable(), l.seeds.forTable(), time.Now())
	if err != nil {
		return err
	}
	r := l.addRoom(t, why)
	l.log.Info("table opened", "table", r.number, "practice", practice.Title.Key)
	err = l.enter(r, p, table.Tick{})
	l.accounts.Keep(p.Account) // so that the lesson is not offered again
	p.refresh()
	return err
}
