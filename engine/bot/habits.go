package bot

import (
	"slices"

	"president/engine"
	"president/engine/bot/internal/policy"
	"president/engine/bot/internal/sight"
)

// Habits is what the expert has learnt of one player from finished rounds, such as how
// readily they pass or break a set. The zero Habits is a stranger's.
type Habits struct{ fit policy.Habits }

// Study adds a finished round to the habits of its players, which are by seat.
// Its cards are no longer hidden: anyone at the table can review them.
func Study(rec engine.Record, habits []Habits) error {
	round, err := rec.Replay(0)
	if err != nil {
		return err
	}
	var mind policy.Mind
	best, usual := policy.Best(&rec.Rules), policy.Usual(&rec.Rules)
	for _, move := range rec.Moves {
		view := round.View(move.Seat)
		if err := round.Make(move); err != nil {
			return err
		}
		if len(view.Legal) > 1 && view.Turn == move.Seat {
			s := sight.Of(&view)
			play, _ := rec.Rules.PlayOn(view.Trick, move.Cards) // it was accepted just above
			habits[move.Seat].fit.Watch(&mind, best, usual, &s, view.Legal, slices.Index(view.Legal, play))
		}
	}
	return nil
}

// cast is how each seat is expected to play: the view's own as well as it can.
func cast(view *engine.View, habits []Habits) []policy.Player {
	best, usual := policy.Best(&view.Rules), policy.Usual(&view.Rules)
	players := make([]policy.Player, view.Rules.Seats)
	for seat := range players {
		if players[seat].Policy = usual; seat < len(habits) {
			players[seat] = habits[seat].fit.Player(best, usual)
		}
	}
	players[view.Seat] = policy.Player{Policy: best}
	return players
}
