package bot

import "president/engine"

// Choose is the level's gift or move for the view's seat. No cards are a pass,
// or out of turn a flight declined.
func (l Level) Choose(view engine.View) engine.Cards { return view.Smallest() }
