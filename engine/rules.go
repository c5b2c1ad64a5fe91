package engine

import (
	"errors"
	"fmt"
)

// Rules is a rule set: every setting of sections 1 and 10. Get one from [ParseRules] or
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
	OrderUp    bool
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
	EightsClear       bool
	SuitLock          bool
	FoulFinish        bool
	PresidentFalls    bool
	MustPlayFirstCard bool
	CardLeads         bool // in every round; never set with LastLeads
	ScorePlaces       bool
	Rounds            int // 0 plays on
}

// Jokers is what jokers do (2.4).
type Jokers uint8

// The kinds of joker.
const (
	NoJokers Jokers = iota
	HighJokers
	WildJokers
	TrumpJokers
	TopJokers
)

// Twos is what 2s do (5.4).
type Twos uint8

// The kinds of 2.
const (
	PlainTwos Twos = iota
	PlusOneTwos
	ClearTwos
	BombTwos
)

// MoreCards is when a set may answer a smaller one (10.2).
type MoreCards uint8

// The kinds of larger answer.
const (
	NoMoreCards MoreCards = iota
	MoreCardsIfHigher
	MoreCardsOfAnyValue
)

// Runs is whether runs are played, and what answers one (10.6).
type Runs uint8

// The kinds of run.
const (
	NoRuns Runs = iota
	RunsOverlap
	RunsAbove
)

// Revolution is what reverses the order for the rest of a round (10.7).
type Revolution uint8

// The kinds of revolution.
const (
	NoRevolution Revolution = iota
	RevolutionBySets
	RevolutionByAll
)

// FirstLead is who opens a game's first round (3.4).
type FirstLead uint8

// The openers.
const (
	RandomLeads FirstLead = iota
	ThreeOfClubsLeads
	ThreeOfSpadesLeads
	ThreeOfDiamondsLeads
	QueenOfHeartsLeads
)

// Card is the card whose holder opens, if there is one.
func (f FirstLead) Card() (Card, bool) {
	switch f {
	case ThreeOfClubsLeads:
		return NewCard(Three, Clubs), true
	case ThreeOfSpadesLeads:
		return NewCard(Three, Spades), true
	case ThreeOfDiamondsLeads:
		return NewCard(Three, Diamonds), true
	case QueenOfHeartsLeads:
		return NewCard(Queen, Hearts), true
	default:
		return 0, false
	}
}

// Titles is a set of names for the ranks (6.2).
type Titles uint8

// The sets of titles.
const (
	ProletarioTitles Titles = iota
	ClassicTitles
	ViceScumTitles
	FullTitles
	TycoonTitles
)

const (
	usualSeats      = 4
	minTwoDeckSeats = 6
	maxOneDeckSeats = 8
	maxSwap         = 3
	maxTarget       = 99
	maxRounds       = 99
)

// errCombination reports settings that are each valid but cannot go together.
var errCombination = errors.New("these rules do not go together")

// refusal says why the settings cannot be combined, or nothing if they can.
func (r Rules) refusal(twoSwaps bool) string {
	switch {
	case r.Preset == Proletario && r.Seats != usualSeats:
		return fmt.Sprintf("proletario is for 4 seats; for %d, start from classic or schoolyard", r.Seats)
	case r.Titles == ProletarioTitles && r.Seats != usualSeats:
		return fmt.Sprintf("titles=proletario names 4 seats; for %d, choose classic, vice-scum or full", r.Seats)
	case r.Decks == 2 && r.Seats < minTwoDeckSeats:
		return "decks=2 needs 6 seats or more; choose decks=1"
	case r.Decks == 1 && r.Seats > maxOneDeckSeats:
		return "decks=1 is for 8 seats or fewer; choose decks=2"
	case twoSwaps && r.Seats == minSeats:
		return "two swap numbers need 4 seats or more; at 3 seats choose one, such as swap=1"
	}
	return ""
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

// allowsMatch reports whether the same value in the same number answers (10.1).
func (r *Rules) allowsMatch() bool { return r.EqualSkips || r.EqualMatches || r.EqualForces }

// jokersJoin reports whether jokers stand for other cards (2.4, 10.4).
func (r *Rules) jokersJoin() bool { return r.Jokers == WildJokers || r.Jokers == TopJokers }

// jokersAbove reports whether jokers alone are a value above the 2 (2.4, 10.4).
func (r *Rules) jokersAbove() bool { return r.Jokers == HighJokers || r.Jokers == TopJokers }

// twosClear reports whether a play of 2s ends the trick (5.4).
func (r *Rules) twosClear() bool { return r.Twos == ClearTwos || r.Twos == BombTwos }

// isTrump reports whether v is the value of a trump joker.
func (r *Rules) isTrump(v Value) bool { return v >= Joker && r.Jokers == TrumpJokers }

// ValueOf is a card's strength under these rules.
func (r Rules) ValueOf(c Card) Value {
	if c.IsJoker() && r.Jokers != TrumpJokers {
		return Joker
	}
	return c.Value()
}
