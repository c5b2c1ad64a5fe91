package engine

import (
	"errors"
	"fmt"
	"slices"
)

// Replay plays a record's deal, its swap and the first of its moves, and checks
// them on the way.
func (rec Record) Replay(moves int) (*Round, error) {
	if err := rec.checkDeal(); err != nil {
		return nil, &faultError{Err: err}
	}
	openers := rec.Rules.openers(rec.Ranks, rec.Hands)
	opener := openers[0]
	if len(rec.Moves) > 0 && slices.Contains(openers, rec.Moves[0].Seat) {
		opener = rec.Moves[0].Seat
	}

	round := newRound(rec.Rules, rec.Ranks, rec.Hands, opener)
	if err := round.replaySwaps(rec.Swaps); err != nil {
		return nil, &faultError{Err: fmt.Errorf("swap: %w", err)}
	}
	return round, round.replayMoves(rec.Moves[:moves])
}

func (rec Record) checkDeal() error {
	rules := rec.Rules
	switch {
	case rec.Version != RecordVersion:
		return fmt.Errorf(`"v" must be %d, the one format that this release reads`, RecordVersion)
	case rules == Rules{}:
		return errors.New(`"rules" is missing`)
	case len(rec.Players) != rules.Seats:
		return fmt.Errorf("%d players for %d seats", len(rec.Players), rules.Seats)
	case len(rec.Hands) != rules.Seats:
		return fmt.Errorf("%d hands for %d seats", len(rec.Hands), rules.Seats)
	case len(rec.Ranks) == 0, rules.allows(rec.Ranks):
	case rules.Order == OrderFixed:
		return fmt.Errorf("ranks: seat 0 must have rank 0, and each of the others one of 1 to %d", rules.LastRank())
	default:
		return fmt.Errorf("ranks: these rules seat the ranks as %v", rules.Ranks())
	}

	deck := rules.Deck()
	even, spare := len(deck)/rules.Seats, len(deck)%rules.Seats
	for _, c := range slices.Concat(rec.Hands...) {
		i := slices.Index(deck, c)
		if i < 0 {
			return fmt.Errorf("deal: %s is dealt more often than the deck holds it", c)
		}
		deck = slices.Delete(deck, i, i+1)
	}
	switch first, byCard := rules.FirstCard(); {
	case len(deck) > 0 && rules.Aside() == 0:
		return fmt.Errorf("deal: %s is not dealt", deck[0])
	case len(deck) != rules.Aside():
		return fmt.Errorf("deal: these rules set aside %w, and not %d", countCards(rules.Aside()), len(deck))
	case byCard && slices.Contains(deck, first):
		return fmt.Errorf("deal: %s opens, and so may not be set aside", first)
	}
	for seat, hand := range rec.Hands {
		extra := len(hand) - even
		switch {
		case extra != 0 && extra != 1:
			return fmt.Errorf("deal: seat %d has %d cards, which is not an even share", seat, len(hand))
		case len(rec.Ranks) > 0 && extra == 1 && int(rec.Ranks[seat]) >= spare:
			return fmt.Errorf("deal: seat %d has a spare card that belongs to a higher rank", seat)
		}
	}
	return nil
}

// replaySwaps makes a whole swap from its record, given in any order.
func (r *Round) replaySwaps(swaps []Swap) error {
	swaps = slices.DeleteFunc(slices.Clone(swaps), func(s Swap) bool { return len(s.Cards) == 0 })
	take := func(from, to Seat, count int) (Cards, error) {
		i := slices.IndexFunc(swaps, func(s Swap) bool { return s.From == from && s.To == to })
		if i < 0 || len(swaps[i].Cards) != count {
			return nil, fmt.Errorf("seat %d must give %w to seat %d", from, countCards(count), to)
		}
		cards := swaps[i].Cards
		swaps = slices.Delete(swaps, i, i+1)
		return cards, nil
	}

	for _, pair := range slices.Clone(r.pairs) {
		tribute, err := take(pair.Low, pair.High, pair.Cards)
		if err != nil {
			return err
		}
		_, err = r.hands[pair.Low].without(tribute)
		if best := r.strongest(pair); err != nil || r.rules.HandOf(tribute) != r.rules.HandOf(best) {
			return fmt.Errorf("seat %d must give the strongest of its cards, such as %s, and not %s", pair.Low, best, tribute)
		}
		r.demand(pair, tribute)

		gift, err := take(pair.High, pair.Low, pair.Cards)
		if err != nil {
			return err
		}
		if worst := r.weakest(pair); r.rules.GiveLowest && r.rules.HandOf(gift) != r.rules.HandOf(worst) {
			return fmt.Errorf("seat %d must give the weakest of its cards, such as %s, and not %s", pair.High, worst, gift)
		}
		if err := r.Give(pair.High, gift); err != nil {
			return fmt.Errorf("seat %d gives %s: %w", pair.High, gift, err)
		}
	}
	if len(swaps) > 0 {
		return fmt.Errorf("these rules and ranks call for no such gift from seat %d to seat %d", swaps[0].From, swaps[0].To)
	}
	return nil
}

func (r *Round) replayMoves(moves []Move) error {
	for i, move := range moves {
		if move.Seat < 0 || int(move.Seat) >= r.rules.Seats {
			return &faultError{i + 1, fmt.Errorf("seat must be from 0 to %d", r.rules.Seats-1)}
		}
		err := r.Make(move)
		if errors.Is(err, ErrOutOfTurn) {
			err = fmt.Errorf("%w; it is seat %d's turn", err, r.Turn())
		}
		if err != nil {
			return &faultError{i + 1, fmt.Errorf("seat %d: %w", move.Seat, err)}
		}
	}
	return nil
}

func (rec Record) checkFinish(round *Round) error {
	switch {
	case !round.Over():
		return fmt.Errorf("finish: the moves stop before the round is over, with seat %d on turn", round.Turn())
	case !slices.Equal(rec.Finish, round.Finish()):
		return fmt.Errorf("finish: the moves give the order %v", round.Finish())
	}
	return nil
}
