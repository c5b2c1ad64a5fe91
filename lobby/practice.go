package lobby

import (
	"fmt"
	"time"

	"president/engine"
	"president/lobby/internal/lesson"
	"president/table"
)

// Learn starts a lesson at a table of the player's own: the first one, or for someone who
// waits at a table, one in its rules. They keep their place there, as in a try.
type Learn struct{}

func (Learn) run(l *Lobby, p *player) error {
	if home := p.room; home != nil && home.binding {
		if !home.keepsWaiting(p) {
			return ErrSeated
		}
		p.taught = true
		return l.openAside(p, lesson.Under(home.table.Coming().Rules), learning{coached: true})
	}
	first, err := lesson.First()
	if err != nil {
		return err
	}
	return l.openPractice(p, first, learning{})
}

// keepsWaiting reports whether a player has nothing to do at their table until its next deal.
func (r *room) keepsWaiting(p *player) bool {
	return r.summary.Rounds == 0 || r.table.Whereabouts(p.TableID()) != table.InSeat
}

// mayLearn reports whether a player is offered a lesson in the rules of a table that they
// were invited to, or queue at.
func mayLearn(p *player, v *View) bool {
	t := v.Table
	return t != nil && t.Guide == nil && !t.Match && (t.Host != "" || t.Where == table.InQueue) && !t.Hosting && t.Where != table.Watching && p.room.keepsWaiting(p) &&
		!p.taught && p.last == nil && v.Untold&engine.TipsUnder(t.Rules) != 0
}

// openPractice opens a table for one player, which counts towards the limit of tables. It
// takes the place of an earlier one, unless that is a lesson under way.
func (l *Lobby) openPractice(p *player, practice table.Practice, why purpose) error {
	if err := p.checkFree(); err != nil {
		return err
	}
	if p.room != nil && l.viewOf(p).Scripted() {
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
	r.purpose.follow(l, r, table.Effects{Moved: true}) // the first deal
	err = l.enter(r, p, table.Tick{})
	l.accounts.Keep(p.Account) // so that the lesson is not offered again
	p.refresh()
	return err
}
