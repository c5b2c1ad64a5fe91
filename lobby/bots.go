package lobby

import (
	"math/rand/v2"
	"runtime/debug"

	"president/engine"
	"president/engine/bot"
	"president/table"
)

// hintNote comes before a hint that costs something.
const hintNote = "With a hint, this round cannot raise your rating, and the others see that you took one"

// askBot has a bot think off the lock. If it panics, the table gets an empty answer
// and makes the clock's move.
func (r *room) askBot(think table.Think) {
	l := r.lobby
	rng, habits := l.seeds.forBot(), r.habits.of(r.table.DealtTo())
	l.workers.Go(func() {
		var cards engine.Cards
		defer func() {
			l.locked(func() { r.doOrLog(table.BotMove{Seat: think.View.Seat, Cards: cards, At: think.Position}) })
		}()
		defer r.survive()
		if think.Level == bot.Expert {
			cards = l.pool.Advise(l.running, habits, think.View, rng).Cards
		} else {
			cards = think.Level.Choose(think.View, rng)
		}
	})
}

// survive, when deferred, logs a bot's panic and ends it.
func (r *room) survive() {
	if cause := recover(); cause != nil {
		r.lobby.log.Error("bot panicked", "table", r.number, "panic", cause, "stack", string(debug.Stack()))
	}
}

// Hint is the expert's move from the player's own view. Unlike the other
// commands it waits, for up to about 50 ms. At a rated table it is announced, and the
// round can no longer raise their rating.
func (s *Session) Hint() (bot.Advice, error) {
	var view engine.View
	var rng *rand.Rand
	var habits []bot.Habits
	err := s.inRoom(func(r *room, p *player) error {
		seen := r.table.View(p.TableID())
		if err := r.do(table.Hint{Player: p.TableID()}); err != nil {
			return err
		}
		if seen.HintCosts {
			s.post(table.Notice(hintNote))
		}
		view, rng, habits = seen.Round, r.lobby.seeds.forBot(), r.habits.of(r.table.DealtTo())
		return nil
	})
	if err != nil {
		return bot.Advice{}, err
	}
	return s.lobby.pool.Advise(s.lobby.running, habits, view, rng), nil
}
