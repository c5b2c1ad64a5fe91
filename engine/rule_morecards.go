package engine

import "president/engine/message"

func init() {
	register(rule{
		id:      19,
		setting: choice("more-cards", func(r *Rules) *MoreCards { return &r.MoreCards }, "no", "higher", "any").switchedOn("higher"),
		menu: []Option{
			houseRule("more-cards-allowed", "more-cards=higher").called("more cards allowed").at(answering, 40),
			houseRule("a-pair-beats-any-single", "more-cards=any").called("a pair beats any single").at(answering, 50),
		},
		topics: []topic{{50, "more-cards", explainMoreCards}},
		tips: func(r Rules) []Tip {
			return []Tip{
				onMove(26, "more-if-higher", r.MoreCards == MoreCardsIfHigher, moreCards),
				onMove(27, "more-of-any", r.MoreCards == MoreCardsOfAnyValue, moreCards),
			}
		},
	})
}

func explainMoreCards(r *Rules) (text, example message.Message) {
	switch r.MoreCards {
	case NoMoreCards:
		return text, example
	case MoreCardsIfHigher:
		text, example = says("more-cards-higher").If(r.allowsMatch(), "match"), shows("more-cards-higher")
	case MoreCardsOfAnyValue:
		text, example = says("more-cards-any").If(r.jokersAbove(), "jokers"), shows("more-cards-any")
	}
	return message.Sentences(text, when(r.EqualSkips || r.EqualForces, says("more-cards-no-match"))), example
}

// MoreCards is when a set may answer a smaller one (10.2).
type MoreCards uint8

// The kinds of larger answer.
const (
	NoMoreCards MoreCards = iota
	MoreCardsIfHigher
	MoreCardsOfAnyValue
)

// moreSizes is the sizes above the top play's that a higher set may have (10.2).
func (r *Rules) moreSizes(t *Trick) sizes {
	if r.MoreCards == NoMoreCards || t.MustMatch {
		return 0
	}
	return upTo(r.maxSet()) &^ upTo(int(t.Top.Count))
}

// anyValueAnswers reports whether more cards answer a set whatever their value (10.2).
func (r *Rules) anyValueAnswers(top Play) bool {
	return r.MoreCards == MoreCardsOfAnyValue && top.Value < Joker
}
