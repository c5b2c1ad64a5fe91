package engine

func init() {
	register(rule{
		id:      33,
		setting: choice("highest", func(r *Rules) *Highest { return &r.Highest }, "2", "A"),
		menu:    []Option{houseRule("aces-high", "highest=A").called("aces high", "ace high").at(specialCards, 25)},
		tips: func(r Rules) []Tip {
			return []Tip{onPosition(48, "aces-high", r.Highest == AcesHigh && r.Pack != SkatPack, opening)}
		},
	})
}

// Highest is whether the 2 ends the ladder or begins it (11.1).
type Highest uint8

// The highest cards.
const (
	TwosHigh Highest = iota
	AcesHigh
)
