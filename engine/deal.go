package engine

import (
	"math/rand/v2"
	"slices"
)

// Deck is every card in play, sorted (2.2).
func (r Rules) Deck() Cards {
	deck := make(Cards, 0, int(BlackJokerCard+2)*r.Decks)
	add := func(c Card) {
		for range r.Decks {
			deck = append(deck, c)
		}
	}
	for steps := r.ladder().steps; steps != 0; steps &= steps - 1 {
		for suit := range Suit(suitCount) {
			add(r.CardOf(steps.lowest(), suit))
		}
	}
	if r.Jokers != NoJokers {
		if r.JokerCount == 2 {
			add(BlackJokerCard)
		}
		add(ColourJokerCard)
	}
	return deck
}

// Deal shuffles and deals a round (section 3). In a ranked round everyone sits
// in the seat of their rank, and the swap comes first.
func Deal(rules Rules, ranked bool, rng *rand.Rand) *Round {
	if ranked {
		return DealTo(rules, rules.Ranks(), rng)
	}
	return DealTo(rules, nil, rng)
}

// DealTo is [Deal] for the ranks that [Rules.Reseat] gave, or none.
func DealTo(rules Rules, ranks Ranks, rng *rand.Rand) *Round {
	deck := rules.Deck()
	rng.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	deck = rules.setAside(deck, rng)

	// Dealing round and round in this order leaves the spare cards with the first.
	order := rng.Perm(rules.Seats)
	for seat, rank := range ranks {
		order[rank] = seat
	}
	hands := make([]Cards, rules.Seats)
	for i, c := range deck {
		seat := order[i%rules.Seats]
		hands[seat] = append(hands[seat], c)
	}

	openers := rules.openers(ranks, hands)
	round := newRound(rules, ranks, hands, openers[rng.IntN(len(openers))])
	round.demandTributes()
	return round
}

// openers is who may be drawn for the round's first lead (3.4, 3.5). Where that goes by
// a card that the swap may still move, it is the first holder from the drawn seat on.
func (r Rules) openers(ranks Ranks, hands []Cards) []Seat {
	ranked := len(ranks) > 0
	if ranked && !r.CardLeads {
		return []Seat{ranks.SeatOf(r.openingRank())}
	}
	var seats []Seat
	card, byCard := r.FirstCard()
	for seat, hand := range hands {
		if ranked || !byCard || slices.Contains(hand, card) {
			seats = append(seats, Seat(seat))
		}
	}
	return seats
}

// openingCard is the card whose holder opens a round, if there is one (3.4, 10.12).
func (r *Rules) openingCard(ranked bool) (Card, bool) {
	card, byCard := r.FirstCard()
	return card, byCard && (!ranked || r.CardLeads)
}

func (r *Rules) openingRank() Rank {
	if r.LastLeads {
		return r.LastRank()
	}
	return 0
}

// begin settles who opens, and with what, at the start of play (10.12).
func (p *Position) begin(ranked bool, cards []CardSet) {
	p.ranked = ranked
	card, byCard := p.rules.openingCard(ranked)
	if !byCard {
		return
	}
	var holders SeatSet
	for seat, set := range cards {
		if set.Has(p.rules.ValueOf(card), card.Suit()) {
			holders |= only(Seat(seat))
		}
	}
	if holders != 0 {
		p.turn, p.trick.MustHold = holders.after(p.turn-1), p.rules.MustPlayFirstCard
	}
}
