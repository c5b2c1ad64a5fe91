package engine

// Trick is the state of the trick in progress. All of it is public knowledge.
type Trick struct {
	Top    Play    // the play to answer; a pass before the lead
	Maker  Seat    // who made it
	Run    uint8   // cards of its value that lie together on top of the pile (5.7)
	ToAct  SeatSet // who is still to act, the seat on turn included (5.3)
	Passed SeatSet // who has passed in this trick, unless they had to match (10.1)

	Revolution bool  // it outlasts the trick (10.7)
	JackBack   bool  // a jack has turned the order until the trick ends (10.7)
	Lock       Suits // that answers must keep to, if any (10.9)
	MustMatch  bool  // the seat on turn may only match or pass (10.1)
	MustHold   bool  // the lead must hold the first-lead card (10.12)
}

// Open reports whether the trick has been led.
func (t Trick) Open() bool { return !t.Top.IsPass() }

// led is Open without a copy of the trick, which a search would pay for.
func (t *Trick) led() bool { return t.Top.Count != 0 }

// isMatch reports whether play is a set of the top play's value and number (10.1).
func (t *Trick) isMatch(play Play) bool {
	return play.Value == t.Top.Value && play.Count == t.Top.Count && !play.IsRun()
}

// together is how many cards of its value a play would leave on top of the pile (5.7).
func (t *Trick) together(play Play) uint8 {
	switch {
	case play.IsRun():
		return 0
	case play.Value == t.Top.Value:
		return t.Run + play.Count
	}
	return play.Count
}

// undergo notes the effects of the top play.
func (t *Trick) undergo(effects Effects) {
	t.Revolution = t.Revolution != effects.Has(Revolts)
	t.JackBack = t.JackBack != effects.Has(JackReverses)
	t.MustMatch = effects.Has(ForcesMatch)
	if effects.Has(Locks) {
		t.Lock = t.Top.Suits()
	}
}

// After is the trick as the next player would find it after a legal play that does
// not end it, apart from who has acted.
func (r *Rules) After(t Trick, play Play) Trick {
	effects := r.EffectsOf(t, play)
	t.Top, t.Run, t.MustHold = play, t.together(play), false
	t.undergo(effects)
	return t
}

// skip drops up to n players from those who are to act after seat.
func (t *Trick) skip(seat Seat, n int) (skipped SeatSet) {
	for ; n > 0 && t.ToAct != 0; n-- {
		skipped |= only(t.ToAct.after(seat))
		t.ToAct &^= skipped
	}
	return skipped
}
