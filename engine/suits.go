package engine

import (
	"math/bits"
	"slices"
)

// SuitsMatter reports whether these rules tell cards of one value apart.
func (r *Rules) SuitsMatter() bool {
	return r.Runs != NoRuns || r.SuitLock || r.SpadeThree || r.MustPlayFirstCard
}

// Suits is the suits of some cards of one value. The low four bits are those that
// occur, and the high four those that occur twice, as they can with two decks.
type Suits uint8

const eachSuit = 1<<suitCount - 1

// Has reports whether suit occurs.
func (s Suits) Has(suit Suit) bool { return s&(1<<suit) != 0 }

// Len is the number of cards, repeats counted.
func (s Suits) Len() int { return bits.OnesCount8(uint8(s)) }

// List is the suits in order, with repeats.
func (s Suits) List() []Suit {
	var all []Suit
	for rest := uint8(s); rest != 0; rest &= rest - 1 {
		all = append(all, Suit(bits.TrailingZeros8(rest)%suitCount))
	}
	slices.Sort(all)
	return all
}

func (s Suits) first() Suit { return Suit(bits.TrailingZeros8(uint8(s))) }

func (s Suits) with(suit Suit) Suits {
	if s.Has(suit) {
		return s | 1<<(suit+suitCount)
	}
	return s | 1<<suit
}

// valid reports whether each suit that occurs twice also occurs once.
func (s Suits) valid() bool { return s>>suitCount&^s == 0 }

// CardSet is cards with their suits, without jokers. It goes beside a [Hand]
// under rules where suits matter.
type CardSet struct {
	once, twice uint64 // a bit for each suit of each value
}

// CardSetOf is the cards that are not jokers.
func (r *Rules) CardSetOf(cards Cards) CardSet {
	var set CardSet
	for _, c := range cards {
		set = set.With(r.ValueOf(c), c.Suit())
	}
	return set
}

// Has reports whether the card of a value and a suit is in the set.
func (s CardSet) Has(v Value, suit Suit) bool { return s.Suits(v).Has(suit) }

// With is the set and one more card. A joker changes nothing.
func (s CardSet) With(v Value, suit Suit) CardSet {
	if v >= Joker {
		return s
	}
	return s.Plus(CardSet{once: 1 << (uint8(v)*suitCount + uint8(suit))})
}

// Plus is the cards of both sets.
func (s CardSet) Plus(more CardSet) CardSet {
	return CardSet{s.once | more.once, s.twice | more.twice | s.once&more.once}
}

// Without is what is left when the cards of taken are gone.
func (s CardSet) Without(taken CardSet) CardSet {
	return CardSet{s.once&^taken.once | s.twice&^taken.twice, s.twice &^ taken.once}
}

// Suits is the suits in which the set holds a value.
func (s CardSet) Suits(v Value) Suits {
	shift := v * suitCount % 64
	return Suits(s.once>>shift&eachSuit | s.twice>>shift&eachSuit<<suitCount)
}

// InSuit has one card of each value that the set holds in a suit.
func (s CardSet) InSuit(suit Suit) Hand { return Hand(s.once>>suit) & eachValue }

// TurnWithSuits is [Rules.Turn] for rules under which suits matter, with every
// different choice of cards. The hand and the set are the same cards.
func (r *Rules) TurnWithSuits(plays []Play, hand Hand, cards CardSet, t *Trick) []Play {
	if r.answersWithSpadeThree(t) && cards.Has(Three, Spades) {
		plays = append(plays, Play{Value: Three, Count: 1, form: setForm(Suits(0).with(Spades))})
	}
	from := len(plays)
	if t.MustHold {
		plays = r.Turn(plays, hand, t)
	} else {
		plays = r.appendTurn(plays, hand, t)
	}
	plays = r.chooseSuits(plays, from, cards, t)
	plays = r.appendRuns(plays, hand, cards, t)
	if t.Open() {
		return append(plays, Play{})
	}
	if card, _ := r.FirstCard(); t.MustHold {
		return keep(plays, from, func(play Play) bool { return play.CardSet().Has(r.ValueOf(card), card.Suit()) })
	}
	return plays
}

func (r *Rules) spadeThree() Card { return r.CardOf(Three, Spades) }

// chooseSuits replaces each set from plays[from] on with every way to make it
// from the cards that the lock allows (10.9).
func (r *Rules) chooseSuits(plays []Play, from int, cards CardSet, t *Trick) []Play {
	end := len(plays)
	for _, play := range plays[from:end] {
		held, need := cards.Suits(play.Value), int(play.Count-play.Wild)
		if play.Value >= Joker || need == 0 {
			plays = append(plays, play)
			continue
		}
		if t.Lock != 0 && !r.Flies(*t, play) {
			held &= t.Lock
		}
		for some := held & -held; some != 0; some = (some - held) & held { // each part of held, in rising order
			if some.Len() == need && some.valid() {
				play.form = setForm(some)
				plays = append(plays, play)
			}
		}
	}
	return append(plays[:from], plays[end:]...)
}

// keep drops the plays from plays[from] on that are not wanted.
func keep(plays []Play, from int, wanted func(Play) bool) []Play {
	kept := slices.DeleteFunc(plays[from:], func(play Play) bool { return !wanted(play) })
	return plays[:from+len(kept)]
}
