package engine

// Preset is a named rule set to start from.
type Preset uint8

// The presets.
const (
	Proletario Preset = iota
	Classic
	Schoolyard
	College
	French
	Tycoon
	Daifugo
	German
	Spanish
)

var presetNames = []string{"proletario", "classic", "schoolyard", "college", "french", "tycoon", "daifugo", "german", "spanish"}

func (p Preset) String() string { return presetNames[p] }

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
		r.OneTrip, r.BlindSwap, r.Order = true, true, OrderUp
		r.Swap = [2]int{2, 1}
	case Classic:
		r.Titles = ClassicTitles
	case Schoolyard:
		r.Jokers, r.Twos, r.Titles = WildJokers, ClearTwos, ViceScumTitles
		r.FirstLead, r.Order, r.Target = holderOf(Three, Spades), OrderUp, 11
		if seats > usualSeats {
			r.Swap = [2]int{2, 1}
		}
	case College:
		r.Twos, r.LeadTwos, r.EqualSkips = BombTwos, false, true
		r.Flying, r.QuadsClear, r.FoulFinish = true, true, true
		r.FirstLead, r.MustPlayFirstCard, r.Titles = holderOf(Three, Clubs), true, ViceScumTitles
	case French:
		r.Twos, r.EqualForces, r.FinalPass = ClearTwos, true, true
		r.Flying, r.QuadsClear, r.FoulFinish = true, true, true
		r.FirstLead, r.LastLeads, r.Titles = holderOf(Queen, Hearts), true, ViceScumTitles
	case Tycoon:
		r.Jokers, r.Revolution, r.FinalPass = TopJokers, RevolutionBySets, true
		r.stored[eights], r.SpadeThree, r.PresidentFalls = 1, true, true
		r.FirstLead, r.LastLeads, r.Titles = holderOf(Three, Diamonds), true, TycoonTitles
		r.ScorePlaces, r.Rounds = true, 3
	case Daifugo:
		r = Tycoon.rules(seats)
		r.Preset, r.Runs, r.SuitLock, r.FoulFinish, r.Rounds = p, RunsAbove, true, true, 4
	case German:
		r.Pack, r.FirstLead = SkatPack, holderOf(Seven, Diamonds)
		r.GiveLowest, r.LastLeads, r.Titles = true, true, ViceScumTitles
	case Spanish:
		r = German.rules(seats)
		r.Preset, r.Pack, r.FirstLead = p, SpanishPack, holderOf(Three, Diamonds)
		r.EqualSkips, r.Twos = true, ClearTwos
	}
	if p >= College && seats > minSeats {
		r.Swap = [2]int{2, 1}
	}
	return r.settled()
}
