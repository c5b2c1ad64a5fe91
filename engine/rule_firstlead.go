package engine

import "president/engine/message"

func init() {
	register(rule{
		id:      14,
		setting: choice("first-lead", func(r *Rules) *FirstLead { return &r.FirstLead }, "random", "3C", "3S", "3D", "QH"),
		menu: []Option{
			houseRule("three-of-clubs-starts", "first-lead=3C").called("three of clubs starts").at(whoLeads, 10),
			kinds("first-lead",
				plain("first-lead=random"),
				plain("first-lead=3C"),
				plain("first-lead=3S"),
				plain("first-lead=3D"),
				plain("first-lead=QH"),
			).at(underMore, 60),
		},
		topics: []topic{{200, "first-lead", explainFirstLead}},
		tips: func(r Rules) []Tip {
			return []Tip{
				onPosition(3, "first-lead", r.FirstLead != RandomLeads, opensByCard),
			}
		},
	})
}

func explainFirstLead(r *Rules) (text, example message.Message) {
	card, byCard := r.FirstLead.Card()
	text = says("first-lead").With("later", r.Title(r.RankAt(r.rankedOpener())))
	if r.CardLeads {
		text = says("first-lead-always").If(byCard && len(r.Pairs()) > 0, "swap")
	}
	return text.If(byCard, "card").With("card", card.Name()).If(byCard && r.MustPlayFirstCard, "must"), example
}

// FirstLead is who opens a game's first round (3.4).
type FirstLead uint8

// The openers.
const (
	RandomLeads FirstLead = iota
	ThreeOfClubsLeads
	ThreeOfSpadesLeads
	ThreeOfDiamondsLeads
	QueenOfHeartsLeads
)

// Card is the card whose holder opens, if there is one.
func (f FirstLead) Card() (Card, bool) {
	switch f {
	case ThreeOfClubsLeads:
		return NewCard(Three, Clubs), true
	case ThreeOfSpadesLeads:
		return NewCard(Three, Spades), true
	case ThreeOfDiamondsLeads:
		return NewCard(Three, Diamonds), true
	case QueenOfHeartsLeads:
		return NewCard(Queen, Hearts), true
	default:
		return 0, false
	}
}
