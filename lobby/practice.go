package lobby

import (
	"fmt"

	"president/lobby/lesson"
	"president/table"
)

// Learn starts the first lesson, at a table of the player's own.
func (s *Session) Learn() error {
	first, err := lesson.First()
	if err != nil {
		return err
	}
	return s.command(func(l *Lobby, p *player) error { return l.openPractice(p, first) })
}

// openPractice opens a practice table. It counts towards the limit of tables, and is
// never listed, rated or saved. It takes the place of an earlier one, unless that is a
// lesson under way.
func (l *Lobby) openPractice(p *player, practice table.Practice) error {
	if r := p.room; r != nil && r.table.Plays(p.TableID()) && (!r.table.IsPractice() || r.view(p).Scripted()) {
		return ErrSeated
	}
	if err := l.checkRoomForTable(); err != nil {
		return err
	}
	l.heartbeat.start()
	code := table.Code(fmt.Sprint("practice-", l.opened+1)) // typed codes become capitals, so none finds it
	t, err := practice.Open(code, l.config.Timing, p.atTable(), l.seeds.forTable(), l.heartbeat.now())
	if err != nil {
		return err
	}
	r := l.addRoom(t)
	l.log.Info("table opened", "table", r.number, "practice", practice.Title)
	err = r.enter(p, table.Tick{})
	l.accounts.Keep(p.Account) // so that the lesson is not offered again
	p.session.mailbox.refresh()
	return err
}
