package engine

import "president/engine/message"

func init() {
	register(rule{
		id:      8,
		setting: toggle("trips", "many", "one", func(r *Rules) *bool { return &r.OneTrip }),
		menu:    []Option{houseRule("one-chance-to-beat", "trips=one").called("one chance to beat").at(answering, 80)},
		topics:  []topic{{30, "tricks", explainTricks}},
		tips: func(r Rules) []Tip {
			return []Tip{
				onMove(10, "one-trip", r.OneTrip, runsOutOfTurns),
				onMove(11, "all-passed", !r.OneTrip, runsOutOfTurns),
			}
		},
	})
}

func explainTricks(r *Rules) (text, example message.Message) {
	switch text = says("tricks-free"); {
	case r.OneTrip:
		text, example = says("tricks-once"), shows("tricks-once")
	case r.FinalPass:
		text, example = says("tricks-final"), shows("tricks-final")
	}
	return message.Sentences(says("tricks").With("count", inWords(suitCount*r.Decks)), text), example
}
