package lobby

import (
	"errors"
	"math/rand/v2"
	"runtime/debug"

	"president/engine"
	"president/engine/bot"
	"president/table"
)

// errNothingToDecide refuses a hint to a player who has no move or gift to make.
var errNothingToDecide = errors.New("there is no hint until you have a move to make")

// askBot has a bot think off the lock. If it panics, the table gets an empty answer
// and makes the clock's move.
func (r *room) askBot(think table.Think) {
	l := r.lobby
	rng := l.seeds.forBot()
	l.workers.Go(func() {
		var cards engine.Cards
		defer func() {
			if cause := recover(); cause != nil {
				l.log.Error("bot panicked", "table", r.number, "panic", cause, "stack", string(debug.Stack()))
			}
			l.locked(func() { r.doOrLog(table.BotMove{Seat: think.View.Seat, Cards: cards, At: think.Position}) })
		}()
		if think.Level == bot.Expert {
			cards = l.pool.Advise(l.running, think.View, rng).Cards
		} else {
			cards = think.Level.Choose(think.View, rng)
		}
	})
}

// Hint is the expert's move from the player's own view. Unlike the other
// commands it waits, for up to about 50 ms.
func (s *Session) Hint() (bot.Advice, error) {
	var view engine.View
	var rng *rand.Rand
	err := s.command(func(l *Lobby, p *player) error {
		if p.room == nil {
			return ErrNoTable
		}
		if view = p.room.table.View(p.TableID()).Round; view.Give == 0 && len(view.Legal) == 0 {
			return errNothingToDecide
		}
		rng = l.seeds.forBot()
		return nil
	})
	if err != nil {
		return bot.Advice{}, err
	}
	return s.lobby.pool.Advise(s.lobby.running, view, rng), nil
}
