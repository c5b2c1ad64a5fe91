package engine

import (
	"errors"
	"fmt"
)

// Rules is a rule set: every setting of section 1. Get one from [ParseRules] or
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
}

// Preset is a named rule set to start from.
type Preset uint8

// The presets.
const (
	Proletario Preset = iota
	Classic
	Schoolyard
)

var presetNames = []string{"proletario", "classic", "schoolyard"}

func (p Preset) String() string { return presetNames[p] }

// Jokers is what jokers do (2.4).
type Jokers uint8

// The kinds of joker.
const (
	NoJokers Jokers = iota
	HighJokers
	WildJokers
	TrumpJokers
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

// FirstLead is who opens a game's first round (3.4).
type FirstLead uint8

// The openers.
const (
	RandomLeads FirstLead = iota
	ThreeOfClubsLeads
	ThreeOfSpadesLeads
)

// card is the card whose holder opens, if there is one.
func (f FirstLead) card() (Card, bool) {
	if f == ThreeOfClubsLeads {
		return NewCard(Three, Clubs), true
	}
	return NewCard(Three, Spades), f == ThreeOfSpadesLeads
}

// Titles is a set of names for the ranks (6.2).
type Titles uint8

// The sets of titles.
const (
	ProletarioTitles Titles = iota
	ClassicTitles
	ViceScumTitles
	FullTitles
)

const (
	usualSeats      = 4
	minTwoDeckSeats = 6
	maxOneDeckSeats = 8
	maxSwap         = 3
	maxTarget       = 99
)

// DefaultRules is the proletario preset.
func DefaultRules() Rules { return Proletario.rules(usualSeats) }

// rules is the preset unchanged. Some of its settings follow the number of seats.
func (p Preset) rules(seats int) Rules {
	r := Rules{Preset: p, Seats: seats, Decks: 1, JokerCount: 2, JokerDuel: true, LeadTwos: true, Swap: [2]int{1}}
	if seats > maxOneDeckSeats {
		r.Decks = 2
	}
	switch p {
	case Proletario:
		r.Jokers, r.Twos, r.Titles = TrumpJokers, PlusOneTwos, ProletarioTitles
		r.OneTrip, r.BlindSwap, r.OrderUp = true, true, true
		r.Swap = [2]int{2, 1}
	case Classic:
		r.Titles = ClassicTitles
	case Schoolyard:
		r.Jokers, r.Twos, r.Titles = WildJokers, ClearTwos, ViceScumTitles
		r.FirstLead, r.OrderUp, r.Target = ThreeOfSpadesLeads, true, 11
		if seats > usualSeats {
			r.Swap = [2]int{2, 1}
		}
	}
	return r
}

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

// maxSet is the most cards that one set may have (2.3).
func (r *Rules) maxSet() int { return suitCount * r.Decks }

// clears reports whether a play of v leaves nobody a chance to answer.
func (r *Rules) clears(v Value) bool {
	if r.isTrump(v) {
		return v == ColourJoker || !r.JokerDuel
	}
	return v == Two && r.twosClear()
}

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
