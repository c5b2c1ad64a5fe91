package engine

import (
	"slices"

	"president/engine/message"
)

func init() {
	register(rule{
		id:      14,
		setting: choice("first-lead", func(r *Rules) *FirstLead { return &r.FirstLead }, firstLeads()...).namingCards(),
		menu: []Option{
			houseRule("three-of-clubs-starts", "first-lead=3C").called("three of clubs starts").at(whoLeads, 10),
			firstLeadOption().at(underMore, 60),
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
	card, byCard := r.FirstCard()
	text = says("first-lead").With("later", r.Title(r.openingRank()))
	if r.CardLeads {
		text = says("first-lead-always").If(byCard && r.Swap != [2]int{}, "swap")
	}
	return text.If(byCard, "card").With("card", card.Name()).If(byCard && r.MustPlayFirstCard, "must"), example
}

// FirstLead is who opens a game's first round (3.4): a random player, or the holder of a card.
type FirstLead uint8

// RandomLeads has no card.
const RandomLeads FirstLead = 0

func holderOf(f Face, s Suit) FirstLead { return FirstLead(NewCard(f, s)) + 1 }

func firstLeads() []string {
	all := []string{"random"}
	for card := range BlackJokerCard {
		all = append(all, card.String())
	}
	return all
}

// firstLeadOption starts with the cards that most groups choose.
func firstLeadOption() Option {
	cards := Cards{NewCard(Three, Clubs), NewCard(Three, Spades), NewCard(Three, Diamonds), NewCard(Queen, Hearts), NewCard(Seven, Diamonds)}
	for card := range BlackJokerCard {
		if !slices.Contains(cards, card) {
			cards = append(cards, card)
		}
	}
	o := kinds("first-lead", plain("first-lead=random"))
	for _, card := range cards {
		o.choices = append(o.choices, menuChoice{shown: card.Name().In("bare"), changes: "first-lead=" + card.String()})
	}
	return o
}

// FirstCard is the card whose holder opens, if there is one. For a card that the pack lacks
// it is the weakest of that suit (11.2).
func (r *Rules) FirstCard() (Card, bool) {
	if r.FirstLead == RandomLeads {
		return 0, false
	}
	card := Card(r.FirstLead - 1)
	if _, inPack := r.ValueOfFace(card.Face()); !inPack {
		card = r.CardOf(Three, card.Suit())
	}
	return card, true
}
