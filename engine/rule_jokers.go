package engine

import "president/engine/message"

func init() {
	register(rule{
		id:      3,
		setting: choice("jokers", func(r *Rules) *Jokers { return &r.Jokers }, "none", "high", "wild", "trump", "top").switchedOn("high"),
		menu: []Option{
			kinds("jokers",
				explained("jokers=none"),
				explained("jokers=high"),
				explained("jokers=wild"),
				explained("jokers=trump"),
				explained("jokers=top"),
			).called("jokers", "joker").at(specialCards, 10),
		},
		topics: []topic{{90, "jokers", explainJokers}},
		tips: func(r Rules) []Tip {
			return []Tip{
				onMove(17, "high-jokers", r.Jokers == HighJokers, jokersAlone),
				onMove(18, "wild-jokers", r.Jokers == WildJokers, wild),
				onMove(19, "trump-jokers", r.Jokers == TrumpJokers, jokersAlone),
				onMove(21, "top-jokers", r.Jokers == TopJokers, either(wild, jokersAlone)),
			}
		},
	})
}

func explainJokers(r *Rules) (text, example message.Message) {
	kind := r.get("jokers")
	return when(r.Jokers != NoJokers, message.Sentences(
		says("jokers-"+kind).With("count", inWords(r.maxSet())).If(r.Runs != NoRuns, "runs"),
		when(r.Jokers == TrumpJokers && r.JokerCount == 2 && r.JokerDuel, says("jokers-duel")),
		when(r.spadeThreeAnswers(), says("jokers-spade-three")))), shows("jokers-" + kind)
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

// jokersJoin reports whether jokers stand for other cards (2.4, 10.4).
func (r *Rules) jokersJoin() bool { return r.Jokers == WildJokers || r.Jokers == TopJokers }

// jokersAbove reports whether jokers alone are a value above the 2 (2.4, 10.4).
func (r *Rules) jokersAbove() bool { return r.Jokers == HighJokers || r.Jokers == TopJokers }

// isTrump reports whether v is the value of a trump joker.
func (r *Rules) isTrump(v Value) bool { return v >= Joker && r.Jokers == TrumpJokers }
