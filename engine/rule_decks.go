package engine

import "president/engine/message"

func init() {
	register(rule{
		id:      2,
		setting: number("decks", 1, 2, func(r *Rules) *int { return &r.Decks }),
		menu:    []Option{numbered("decks", "decks", 1, 2).at(underMore, 10)},
		topics:  []topic{{20, "cards", explainCards}},
		tips: func(r Rules) []Tip {
			return []Tip{
				onPosition(0, "two-decks", r.Decks == 2, opening),
			}
		},
	})
}

func explainCards(r *Rules) (text, example message.Message) {
	uses := message.And(when(r.Runs != NoRuns, says("cards-for-runs")), when(r.SuitLock, says("cards-for-lock")),
		when(r.spadeThreeAnswers(), r.spadeThree().Name()), when(r.FirstLead != RandomLeads, says("cards-for-lead")))
	return message.Sentences(
		says("cards").Count(r.Decks).Int("seats", r.Seats).Int("cards", len(r.Deck())),
		says("cards-suits").If(!uses.IsZero(), "used").With("uses", uses)), example
}
