package lobby

import (
	"fmt"
	"runtime/debug"
	"time"

	"president/engine/message"
	"president/lobby/internal/accounts"
	"president/table"
)

var errBroken = message.New("refusal.broken")

// step gives a table a command and carries out the effects. It steps no other table: work
// that would is left for [Lobby.later]. A panic closes that table alone.
func (l *Lobby) step(r *room, c table.Command) (err error) {
	if r.closed {
		return nil // a timer or a bot was already on its way
	}
	defer func() {
		if cause := recover(); cause != nil {
			l.log.Error("table panicked", "table", r.number, "panic", cause, "stack", string(debug.Stack()))
			l.close(r, message.New("notice.broken"), accounts.TableClosed)
			err = errBroken
		}
	}()

	now, quoted := time.Now(), l.quotedIn(r, c)
	effects, err := r.table.Do(now, c)
	l.settle(r, effects)
	r.purpose.follow(l, r, effects)
	l.save(r, effects)
	l.deliver(r, effects, quoted) // also to those who leave with this result
	for _, release := range effects.Released {
		p := r.members[release.Player]
		l.part(p, release.Why, accounts.GoneTooLong)
		l.sendToLobby(p)
	}
	if effects.Closed {
		cause := accounts.TableClosed
		if effects.Paused {
			cause = accounts.PauseExpired
		}
		l.close(r, message.New("notice.deserted"), cause)
		return err
	}
	if r.timer.Stop(); !effects.Wake.IsZero() {
		r.timer.Reset(effects.Wake.Sub(now))
	}
	if effects.Think != nil {
		l.askBot(r, *effects.Think)
	}
	if effects.Changed {
		l.relist(r, now)
		l.splitLater(r, now)
	}
	for _, p := range r.members {
		l.checkTryLater(p)
	}
	return err
}

// stepOrLog is step for a command that no player is waiting on.
func (l *Lobby) stepOrLog(r *room, c table.Command) {
	if err := l.step(r, c); err != nil {
		// The error itself can name cards, which stay out of the log.
		l.log.Error("table refused a command", "table", r.number, "command", fmt.Sprintf("%T", c))
	}
}

// save tells the journal what a step has changed.
func (l *Lobby) save(r *room, effects table.Effects) {
	if !r.saved {
		return
	}
	if effects.Changed {
		l.journal.Note(r.key())
	}
	if effects.Milestone || effects.SetUp {
		l.updateKept(r)
	}
	if effects.Milestone {
		r.onDisk = l.journal.SaveNow()
	}
}

func (l *Lobby) deliver(r *room, effects table.Effects, quoted *accounts.Person) {
	for _, p := range r.members {
		if p.session == nil {
			continue
		}
		if r.onDisk != nil {
			p.session.mailbox.saved = r.onDisk
		}
		for _, event := range effects.Events {
			if _, chat := event.(table.Chat); chat || p.aside == nil {
				l.tell(r, p, event, quoted)
			}
		}
		if effects.Changed {
			p.refresh()
		}
	}
}
