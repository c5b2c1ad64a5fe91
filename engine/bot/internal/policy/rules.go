package policy

import (
	"president/engine"
	"president/engine/bot/internal/network"
)

// Family is a group of rule sets that play alike, and share their weights.
type Family int

// The families, each named for the rule that sets it apart.
const (
	plain Family = iota
	oneTrip
	clearingTwos
	matching
	revolutions

	Families
)

// FamilyOf is the family that a rule set is closest to.
func FamilyOf(r *engine.Rules) Family {
	switch {
	case r.OneTrip:
		return oneTrip
	case r.Revolution != engine.NoRevolution || r.Runs != engine.NoRuns:
		return revolutions
	case r.EqualSkips || r.EqualForces || r.EqualMatches || r.Flying:
		return matching
	case r.Twos != engine.PlainTwos || r.Jokers == engine.WildJokers:
		return clearingTwos
	}
	return plain
}

// ruleTraits tell the rule sets of a family apart.
var ruleTraits = [...]func(*engine.Rules) bool{
	func(r *engine.Rules) bool { return r.Seats == 3 },
	func(r *engine.Rules) bool { return r.Seats > 4 },
	func(r *engine.Rules) bool { return r.Seats > 6 },
	func(r *engine.Rules) bool { return r.Decks > 1 },
	func(r *engine.Rules) bool { return r.Swap[0] > 1 },
	func(r *engine.Rules) bool { return r.Swap[1] > 0 },
	func(r *engine.Rules) bool { return r.Jokers == engine.WildJokers },
	func(r *engine.Rules) bool { return r.Jokers == engine.TrumpJokers },
	func(r *engine.Rules) bool { return r.Twos == engine.PlusOneTwos },
	func(r *engine.Rules) bool { return r.Twos == engine.BombTwos },
	func(r *engine.Rules) bool { return !r.LeadTwos },
	func(r *engine.Rules) bool { return r.FinalPass },
	func(r *engine.Rules) bool { return r.EqualSkips },
	func(r *engine.Rules) bool { return r.EqualForces },
	func(r *engine.Rules) bool { return r.EqualMatches },
	func(r *engine.Rules) bool { return r.Flying },
	func(r *engine.Rules) bool { return r.MoreCards != engine.NoMoreCards },
	func(r *engine.Rules) bool { return r.QuadsClear },
	func(r *engine.Rules) bool { return r.Runs != engine.NoRuns },
	func(r *engine.Rules) bool { return r.SuitLock },
	func(r *engine.Rules) bool { return r.FoulFinish },
	func(r *engine.Rules) bool { return r.PresidentFalls },
	func(r *engine.Rules) bool { return r.Pack != engine.FullPack },
	func(r *engine.Rules) bool { return r.Pack == engine.SkatPack },
	func(r *engine.Rules) bool { return r.GiveLowest },
}

// RuleRows is the features of a rule set.
func RuleRows(r *engine.Rules) (rows []network.Row) {
	for i, has := range ruleTraits {
		if has(r) {
			rows = append(rows, network.Row(i))
		}
	}
	return rows
}
