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

// passTrick passes for the rest of the trick, or calls that off.
func (p *tablePage) passTrick(e *env) {
	switch t := e.view.Table; {
	case t.PassesTrick:
		e.try(e.session.UndoPassTrick())
	case e.now().Sub(p.state.saidYes) < strayTime: // the same key has just answered a question
	default:
		e.try(e.session.PassTrick(t.Position))
	}
}

// speedHints is the keys that cut a wait short.
func (p *tablePage) speedHints(t *table.View) []hint {
	switch {
	case t.MaySkip && t.Phase != table.Between:
		return []hint{{"n", "next round", false}}
	case t.PassesTrick:
		return []hint{{"y", "stop passing", false}}
	}
	return nil
}
