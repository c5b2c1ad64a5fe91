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

// passTrick passes for the rest of the trick, unless the same key has just answered a question.
func passTrick(e *env) {
	if e.now().Sub(e.table().state.saidYes) >= strayTime {
		e.flip(trickToggle, table.PassTrick{At: e.view.Table.Position})
	}
}
