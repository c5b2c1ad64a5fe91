package daily

import (
	"slices"

	"president/engine"
	"president/engine/bot/course"
)

// Answer is a bot's gift or move in the attempt's latest round. One that par or any player
// has had at this position comes first, so that an upgrade of the bots does not change the day.
func (a *Attempt) Answer(view engine.View) (cards, with engine.Cards) {
	round := len(a.Plays) - 1
	par := a.day.Rounds[round].Par
	if move, ok := a.Plays[round].answerIn(play{Swaps: par.Swaps, Moves: par.Moves}, view); ok {
		return move.Cards, move.With()
	}
	for _, other := range a.day.attempts {
		if round >= len(other.Plays) {
			continue
		}
		if move, ok := a.Plays[round].answerIn(other.Plays[round], view); ok {
			return move.Cards, move.With()
		}
	}
	return course.Answer(view)
}

// answerIn is what a seat did next in another play that has come the same way.
func (p play) answerIn(other play, view engine.View) (engine.Move, bool) {
	if view.Give > 0 { // a gift depends on the deal alone
		i := slices.IndexFunc(other.Swaps, func(s engine.Swap) bool { return s.From == view.Seat })
		if i < 0 {
			return engine.Move{}, false
		}
		return engine.Move{Cards: other.Swaps[i].Cards}, true
	}
	made := len(p.Moves)
	if len(other.Moves) <= made || other.Moves[made].Seat != view.Seat || !slices.EqualFunc(p.Moves, other.Moves[:made], sameMove) {
		return engine.Move{}, false
	}
	for _, swap := range p.Swaps { // in any order
		if !slices.ContainsFunc(other.Swaps, func(s engine.Swap) bool { return s.From == swap.From && slices.Equal(s.Cards, swap.Cards) }) {
			return engine.Move{}, false
		}
	}
	return other.Moves[made], true
}

func sameMove(a, b engine.Move) bool {
	return a.Seat == b.Seat && slices.Equal(a.Cards, b.Cards) && slices.Equal(a.With(), b.With())
}
