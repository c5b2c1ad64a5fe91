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
)

var presetNames = []string{"proletario", "classic", "schoolyard", "college", "french", "tycoon", "daifugo"}

// presetPlayers says who plays each preset, and what marks it out.
var presetPlayers = [...]string{
	Proletario: "This server's own game, for four: one turn each in a trick, and jokers beat everything.",
	Classic:    "The plain game that most rule books give: no jokers and no special cards.",
	Schoolyard: "As played at school: wild jokers, 2s clear the pile, and 11 points win.",
	College:    "The American party game: a match skips, a lone 2 clears, and nobody goes out on a 2.",
	French:     "The game as played in France: match or miss (ou rien), and no going out on a 2.",
	Tycoon:     "As video game players know it: revolutions, 8s cut, and three rounds for points.",
	Daifugo:    "Played in Japan, also as Daihinmin: tycoon with runs, suit locks and fouls.",
}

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
	case College:
		r.Twos, r.LeadTwos, r.EqualSkips = BombTwos, false, true
		r.Flying, r.QuadsClear, r.FoulFinish = true, true, true
		r.FirstLead, r.MustPlayFirstCard, r.Titles = ThreeOfClubsLeads, true, ViceScumTitles
	case French:
		r.Twos, r.EqualForces, r.FinalPass = ClearTwos, true, true
		r.Flying, r.QuadsClear, r.FoulFinish = true, true, true
		r.FirstLead, r.LastLeads, r.Titles = QueenOfHeartsLeads, true, ViceScumTitles
	case Tycoon:
		r.Jokers, r.Revolution, r.FinalPass = TopJokers, RevolutionBySets, true
		r.EightsClear, r.SpadeThree, r.PresidentFalls = true, true, true
		r.FirstLead, r.LastLeads, r.Titles = ThreeOfDiamondsLeads, true, TycoonTitles
		r.ScorePlaces, r.Rounds = true, 3
	case Daifugo:
		r = Tycoon.rules(seats)
		r.Preset, r.Runs, r.SuitLock, r.FoulFinish, r.Rounds = p, RunsAbove, true, true, 4
	}
	if p >= College && seats > minSeats {
		r.Swap = [2]int{2, 1}
	}
	return r
}
