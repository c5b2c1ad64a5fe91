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

// botRand is a cheap generator for one decision.
func (l *Lobby) botRand() *rand.Rand {
	return rand.New(rand.NewPCG(l.seeds.Uint64(), l.seeds.Uint64()))
}

// ask has a bot think off the lock. If it panics, the table gets an empty answer
// and makes the clock's move.
func (l *Lobby) ask(r *room, think table.Think) {
	rng := l.botRand()
	l.workers.Go(func() {
		var cards engine.Cards
		defer func() {
			if cause := recover(); cause != nil {
				l.config.Log.Error("bot panicked", "table", r.number, "panic", cause, "stack", string(debug.Stack()))
			}
			l.locked(func() { l.must(r, table.BotMove{Seat: think.View.Seat, Cards: cards, At: think.Position}) })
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
		if view = p.room.table.View(p.tableID()).Round; view.Give == 0 && len(view.Legal) == 0 {
			return errNothingToDecide
		}
		rng = l.botRand()
		return nil
	})
	if err != nil {
		return bot.Advice{}, err
	}
	return s.lobby.pool.Advise(s.lobby.running, view, rng), nil
}
