package lobby

import (
	"math/rand/v2"
	"runtime/debug"

	"president/engine"
	"president/engine/bot"
	"president/engine/message"
	"president/table"
)

// askBot has a bot think off the lock. If it panics, the table gets an empty answer
// and makes the clock's move.
func (l *Lobby) askBot(r *room, think table.Think) {
	move := table.BotMove{Seat: think.View.Seat, At: think.Position}
	if cards, with, own := r.purpose.answer(think.View); own {
		move.Cards, move.With = cards, with
		l.later(func() { l.stepOrLog(r, move) })
		return
	}
	rng := l.seeds.forBot()
	var habits []bot.Habits
	if think.Level == bot.Expert {
		habits = r.habits.of(r.table.DealtTo())
	}
	l.workers.Go(func() {
		defer l.locked(func() { l.stepOrLog(r, move) })
		defer l.survive(r)
		if think.Level == bot.Expert {
			advice, finished := l.pool.Advise(l.running, habits, think.View, rng)
			move.Cards, move.With, move.Rushed = advice.Cards, advice.With, !finished
		} else {
			move.Cards, move.With = think.Level.Decide(think.View, rng)
		}
	})
}

// survive, when deferred, logs a bot's panic and ends it.
func (l *Lobby) survive(r *room) {
	if cause := recover(); cause != nil {
		l.log.Error("bot panicked", "table", r.number, "panic", cause, "stack", string(debug.Stack()))
	}
}

// Hint is the expert's move from the player's own view. Unlike the other
// commands it waits, for as long as the search takes. At a rated table it is announced, and the
// round can no longer raise their rating.
func (s *Session) Hint() (bot.Advice, error) {
	var view engine.View
	var rng *rand.Rand
	var habits []bot.Habits
	err := s.withPlayer(func(l *Lobby, p *player) error {
		r := p.inView().room
		if r == nil {
			return ErrNoTable
		}
		seen := r.table.View(p.TableID())
		if err := l.step(r, table.Hint{Player: p.TableID()}); err != nil {
			return err
		}
		if seen.HintCosts {
			p.notify(message.New("notice.hint-costs"))
		}
		view, rng, habits = seen.Round, l.seeds.forBot(), r.habits.of(r.table.DealtTo())
		return nil
	})
	if err != nil {
		return bot.Advice{}, err
	}
	advice, _ := s.lobby.pool.Advise(s.lobby.running, habits, view, rng) // a rushed hint is still a hint
	return advice, nil
}
