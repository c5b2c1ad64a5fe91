package engine

import (
	"slices"

	"president/engine/message"
)

var errParting = message.New("illegal.parting")

// Parting is how many cards a play makes its player give away, and then throw away (11.8).
type Parting struct{ Give, Discard int }

// Len is how many go in all.
func (p Parting) Len() int { return p.Give + p.Discard }

// PartingOf is what a play from a hand of so many cards calls for.
func (r *Rules) PartingOf(play Play, held int) Parting {
	left := held - int(play.Count)
	give := min(left, play.has(r.powers.give))
	return Parting{give, min(left-give, play.has(r.powers.discard))}
}

// Parts reports whether any play makes its player part with cards.
func (r *Rules) Parts() bool { return r.powers.give|r.powers.discard != 0 }

// lot is some cards as a position knows them.
type lot struct {
	hand  Hand
	cards CardSet
}

func (p *Position) lotOf(cards Cards) lot {
	some := lot{hand: p.rules.HandOf(cards)}
	if p.suited {
		some.cards = p.rules.CardSetOf(cards)
	}
	return some
}

// reversedAfter reports whether the order is reversed once a play has been made.
func (r *Rules) reversedAfter(t Trick, play Play) bool {
	after := r.After(t, play)
	after.JackBack = after.JackBack && !r.Clears(t, play)
	return after.Reversed()
}

// part takes from a seat that has just played the cards that go with that: those chosen, or
// with nil the weakest. It returns who gets the gift, if there is one.
func (p *Position) part(seat Seat, play Play, chosen *[2]lot) (to Seat) {
	due := p.rules.PartingOf(play, p.hands[seat].Len()+int(play.Count))
	to = NoSeat
	for i, n := range [...]int{due.Give, due.Discard} {
		if n == 0 {
			continue
		}
		var gone lot
		if chosen != nil {
			gone = chosen[i]
		} else {
			gone = p.weakest(seat, n, p.rules.reversedAfter(p.trick, play))
		}
		p.hands[seat], p.cards[seat] = p.hands[seat]-gone.hand, p.cards[seat].Without(gone.cards)
		if i == 0 {
			to = p.holding.after(seat)
			p.hands[to], p.cards[to] = p.hands[to]+gone.hand, p.cards[to].Plus(gone.cards)
		}
	}
	return to
}

func (p *Position) weakest(seat Seat, n int, reversed bool) (some lot) {
	for range n {
		left := p.hands[seat] - some.hand
		v := left.Lowest()
		if reversed {
			v = left.Mirror().Lowest().Mirror()
		}
		some.hand += Some(1, v)
		if suits := p.cards[seat].Without(some.cards).Suits(v); suits != 0 {
			some.cards = some.cards.With(v, suits.first())
		}
	}
	return some
}

// Spare is what is left of the hand after a legal play, weakest first in the order that
// follows it. The clock parts with the first of them.
func (v View) Spare(cards Cards) Cards {
	play, _ := v.Rules.PlayOn(v.Trick, cards) // cards that make no play leave the order alone
	spare, _ := v.Hand.without(cards)
	if v.Rules.reversedAfter(v.Trick, play) {
		slices.SortStableFunc(spare, func(a, b Card) int { return int(v.Rules.ValueOf(a).Mirror()) - int(v.Rules.ValueOf(b).Mirror()) })
	}
	return spare
}

// Parting is what playing some cards of the hand calls for.
func (v View) Parting(cards Cards) Parting {
	play, err := v.Rules.PlayOn(v.Trick, cards)
	if err != nil || !v.Rules.Parts() || len(cards) > len(v.Hand) {
		return Parting{}
	}
	return v.Rules.PartingOf(play, len(v.Hand))
}

// Move is a play and the cards that go with it, the gift first. With none, the weakest go.
// [Round.Make] judges it.
func (v View) Move(cards, with Cards) Move {
	due := v.Parting(cards)
	if len(with) == 0 && due.Len() > 0 {
		with = v.Spare(cards)
		with = with[:min(len(with), due.Len())]
	}
	move, give := Move{Seat: v.Seat, Cards: cards}, min(due.Give, len(with))
	move.Give, move.Discard = append(move.Give, with[:give]...), append(move.Discard, with[give:]...)
	return move
}

// With is the cards that go with a move, the gift first.
func (m Move) With() Cards { return slices.Concat(m.Give, m.Discard) }

// checkParting returns what is left of a hand once a move's gift and discard have gone.
func (r *Rules) checkParting(move Move, play Play, rest Cards) (Cards, error) {
	due := r.PartingOf(play, len(rest)+int(play.Count))
	if len(move.Give) != due.Give || len(move.Discard) != due.Discard {
		return nil, errParting.If(due.Give > 0, "give").If(due.Discard > 0, "discard").
			With("play", r.Describe(play)).With("gift", countCards(due.Give)).With("discard", countCards(due.Discard))
	}
	if due.Len() == 0 {
		return rest, nil
	}
	return rest.without(move.With())
}

// stepsFor is the moves so far as a seat may know them, which is without others' gifts.
func (r *Round) stepsFor(seat Seat) []Step {
	if r.rules.powers.give == 0 || r.Over() {
		return slices.Clip(r.steps)
	}
	steps := slices.Clone(r.steps)
	for i, s := range steps {
		if s.Seat != seat && s.To != seat {
			steps[i].Give = nil
		}
	}
	return steps
}
