package engine

import "fmt"

// Play is a move without its suits: Count cards that count as Value, of which
// Wild are wild jokers. The zero Play is the pass.
type Play struct {
	Value Value
	Count uint8
	Wild  uint8
}

// IsPass reports whether p plays no cards.
func (p Play) IsPass() bool { return p.Count == 0 }

// Hand is the cards that p spends.
func (p Play) Hand() Hand { return Some(int(p.Count-p.Wild), p.Value) + Some(int(p.Wild), Joker) }

// PlayOf reads cards as a set (2.3, 2.4). No cards are a pass.
func (r Rules) PlayOf(cards Cards) (Play, error) {
	if len(cards) == 0 {
		return Play{}, nil
	}
	if len(cards) > r.maxSet() {
		return Play{}, fmt.Errorf("%w: a set has at most %d cards", ErrNotASet, r.maxSet())
	}
	play := Play{Value: Two, Count: uint8(len(cards))} // wild jokers alone are 2s
	valued := false
	for _, c := range cards {
		switch v := r.ValueOf(c); {
		case r.Jokers == WildJokers && c.IsJoker():
			play.Wild++
		case r.isTrump(v) && len(cards) > 1:
			return Play{}, fmt.Errorf("%w: a joker is played alone", ErrNotASet)
		case valued && v != play.Value:
			return Play{}, fmt.Errorf("%w: %s are not of one value", ErrNotASet, cards)
		default:
			play.Value, valued = v, true
		}
	}
	return play, nil
}
