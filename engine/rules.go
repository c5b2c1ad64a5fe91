package engine

import "president/engine/message"

// Rules is a rule set: every setting of sections 1, 10 and 11. Get one from [ParseRules] or
// [DefaultRules]; the engine assumes a combination that they allow.
type Rules struct {
	Preset     Preset
	Seats      int
	Decks      int
	Jokers     Jokers
	JokerCount int // per deck
	JokerDuel  bool
	Twos       Twos
	LeadTwos   bool
	OneTrip    bool
	FinalPass  bool
	EqualSkips bool
	Flying     bool
	Swap       [2]int // cards each way for the outer pair of ranks, then the inner
	BlindSwap  bool
	FirstLead  FirstLead
	LastLeads  bool
	Order      Order
	Titles     Titles
	Target     int // 0 plays on

	EqualMatches      bool // at most one of these two and EqualSkips is set
	EqualForces       bool
	MoreCards         MoreCards
	QuadsClear        bool
	SpadeThree        bool
	Runs              Runs
	Revolution        Revolution
	JacksReverse      bool
	SuitLock          bool
	FoulFinish        bool
	PresidentFalls    bool
	MustPlayFirstCard bool
	CardLeads         bool // in every round; never set with LastLeads
	ScorePlaces       bool
	Rounds            int // 0 plays on

	Pack       Pack
	Highest    Highest
	EvenDeal   bool
	GiveLowest bool

	stored [maxRules]uint8 // the settings that have no field, by their rule
	powers powers
}

const (
	usualSeats      = 4
	minTwoDeckSeats = 6
	maxOneDeckSeats = 8
	maxSwap         = 3
	maxTarget       = 99
	maxRounds       = 99
)

// errCombination reports settings that are each valid but cannot go together.
var errCombination = message.New("rule-line.combination")

// refusal says why the settings cannot be combined, or nothing if they can.
func (r Rules) refusal(twoSwaps bool) (why message.Message) {
	switch {
	case r.Preset == Proletario && r.Seats != usualSeats:
		return message.New("rule-line.proletario-seats").Count(r.Seats)
	case r.Titles == ProletarioTitles && r.Seats != usualSeats:
		return message.New("rule-line.proletario-titles").Count(r.Seats)
	case r.Decks == 2 && r.Seats < minTwoDeckSeats:
		return message.New("rule-line.two-decks")
	case r.Decks == 1 && r.Seats > maxOneDeckSeats:
		return message.New("rule-line.one-deck")
	case twoSwaps && r.Seats == minSeats:
		return message.New("rule-line.two-swaps")
	}
	return why
}

// maxSet is the most cards that one set may have (2.3, 10.4).
func (r *Rules) maxSet() int {
	if r.Jokers == TopJokers {
		return (suitCount + r.JokerCount) * r.Decks
	}
	return suitCount * r.Decks
}

// clears reports whether a set's value leaves nobody a chance to answer (5.4, 5.5).
func (r *Rules) clears(t *Trick, play Play) bool {
	if r.isTrump(play.Value) {
		return play.Value == ColourJoker || !r.JokerDuel
	}
	return r.twosClear() && play.Value == t.Strength(Two) && !play.IsRun()
}
