package screen

import "president/table"

// mayPassAhead reports whether the player waits for a turn in the trick that is open.
func mayPassAhead(t *table.View) bool {
	trick := t.Round.Trick
	return waitsForTurn(t) && trick.Open() && trick.ToAct.Has(t.You) && t.PausedBy == "" && !t.PassesTrick && !t.Passing && !t.Scripted()
}

// trickHasBegun reports whether the open trick was led between two views.
func trickHasBegun(before, now *table.View) bool {
	return before != nil && now != nil && now.Round.Trick.Open() &&
		int(now.Position-before.Position) >= len(now.Round.LastTrick())
}

// skip passes for the rest of the trick, or calls that off. Out of cards, it skips the round.
func skip(e *env) {
	if t := e.view.Table; len(t.Round.Hand) == 0 {
		e.send(table.Skip{})
	} else {
		e.flip(trickToggle, table.PassTrick{At: t.Position, Undo: t.PassesTrick})
	}
}
