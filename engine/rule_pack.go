package engine

import "president/engine/message"

func init() {
	register(rule{
		id:      32,
		setting: choice("pack", func(r *Rules) *Pack { return &r.Pack }, "52", "40", "32"),
		menu: []Option{
			houseRule("spanish-pack", "pack=40").called("spanish pack", "the spanish pack", "baraja española").at(underMore, 11),
			houseRule("skat-pack", "pack=32").called("skat pack", "the skat pack", "skatblatt").at(underMore, 12),
		},
		topics: []topic{{21, "ladder", explainLadder}},
		tips: func(r Rules) []Tip {
			return []Tip{onPosition(47, "pack", r.Pack != FullPack, opening)}
		},
	})
}

// Pack is which faces a deck has (11.1).
type Pack uint8

// The packs.
const (
	FullPack Pack = iota
	SpanishPack
	SkatPack
)

var packLacks = [...][]Face{SpanishPack: {Eight, Nine, Ten}, SkatPack: {Two, Three, Four, Five, Six}}

func explainLadder(r *Rules) (text, example message.Message) {
	return says("ladder").With("values", r.letters(false)), example
}
