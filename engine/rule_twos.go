package engine

import "president/engine/message"

func init() {
	register(rule{
		id:      6,
		setting: choice("twos", func(r *Rules) *Twos { return &r.Twos }, "plain", "plus-one", "clear", "bomb"),
		menu: []Option{
			kinds("twos-clear-the-pile",
				off,
				explained("twos=bomb"),
				explained("twos=clear"),
			).called("twos clear the pile", "twos clear").at(specialCards, 30),
			houseRule("one-2-beats-a-pair", "twos=plus-one").called("one 2 beats a pair").at(specialCards, 40),
		},
		topics: []topic{{80, "twos", explainTwos}},
		tips: func(r Rules) []Tip {
			return []Tip{
				onMove(14, "plus-one-twos", r.Twos == PlusOneTwos, fewerTwos),
				onMove(15, "clear-twos", r.Twos == ClearTwos, twosClear),
				onMove(16, "bomb-twos", r.Twos == BombTwos, twosClear),
			}
		},
	})
}

func explainTwos(r *Rules) (text, example message.Message) {
	if kind := r.get("twos"); r.Twos != PlainTwos {
		text, example = says("twos-"+kind), shows("twos-"+kind)
	}
	return message.Sentences(text, when(!r.LeadTwos, says("twos-not-led"))), example
}

// Twos is what 2s do (5.4).
type Twos uint8

// The kinds of 2.
const (
	PlainTwos Twos = iota
	PlusOneTwos
	ClearTwos
	BombTwos
)

// twosClear reports whether a play of 2s ends the trick (5.4).
func (r *Rules) twosClear() bool { return r.Twos == ClearTwos || r.Twos == BombTwos }

// twosSizes is how many 2s answer a lower value (5.4).
func (r *Rules) twosSizes(top Play) sizes {
	switch {
	case r.Twos == PlusOneTwos && top.Count > 1:
		return size(top.Count) | size(top.Count-1)
	case r.Twos == BombTwos:
		return size(top.Count) | size(1)
	}
	return size(top.Count)
}
