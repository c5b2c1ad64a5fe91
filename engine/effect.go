package engine

// Effects is the house rules of section 10 that a move sets off.
type Effects uint16

// The effects.
const (
	Revolts        Effects = 1 << iota // it starts or ends a revolution (10.7)
	JackReverses                       // it turns the order for the trick, or back (10.7)
	Locks                              // it locks the trick to its suits (10.9)
	ForcesMatch                        // the next player must match or pass (10.1)
	cuts                               // it has a card that ends the trick for its face
	quadsClear                         // 10.3
	BeatsJoker                         // it is the 3 of spades on a joker (10.5)
	FinishesFoul                       // the mover went out, and took the worst free place (10.10)
	FellsPresident                     // the mover came first, and the President is out (10.11)

	// Clearing is the effects that end the trick.
	Clearing       = cuts | quadsClear | BeatsJoker
	untilTrickEnds = JackReverses | Locks | ForcesMatch
)

// Has reports whether any of some effects is among these.
func (e Effects) Has(some Effects) bool { return e&some != 0 }

func (e Effects) when(happens bool) Effects {
	if happens {
		return e
	}
	return 0
}

// hasEffects reports whether [Rules.EffectsOf] can be anything but none.
func (r *Rules) hasEffects() bool {
	return r.Revolution != NoRevolution || r.SuitLock || r.EqualForces ||
		r.powers.cut|r.powers.skip|r.powers.reverse != 0 || r.QuadsClear || r.SpadeThree
}

// EffectsOf is what a legal play would do to a trick. It leaves out going out,
// which depends on the hand.
func (r *Rules) EffectsOf(t Trick, play Play) Effects {
	return Revolts.when(r.revolts(play)) |
		JackReverses.when(r.powers.reverse != 0 && play.has(r.powers.reverse) > 0) |
		Locks.when(r.SuitLock && locks(t.Top, play) && t.Lock != play.Suits()) |
		ForcesMatch.when(r.EqualForces && t.isMatch(play)) |
		cuts.when(r.powers.cut.Count(play.Value) != 0 && !play.IsPass() || play.IsRun() && play.has(r.powers.cut) > 0) |
		quadsClear.when(r.QuadsClear && t.together(play) >= flightSize) |
		BeatsJoker.when(r.beatsJoker(&t, play))
}

// Clears reports whether a legal play would end the trick at once, by any rule.
func (r *Rules) Clears(t Trick, play Play) bool {
	return r.Flies(t, play) || r.clears(&t, play) || r.hasEffects() && r.EffectsOf(t, play).Has(Clearing)
}
