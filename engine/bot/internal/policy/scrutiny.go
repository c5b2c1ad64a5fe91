package policy

import (
	"cmp"

	"president/engine"
	"president/engine/bot/internal/network"
	"president/engine/bot/internal/sight"
)

// scrutiny is a decision under [Scrutiny].
type scrutiny struct {
	odds    odds        // in the order that outlasts the trick
	own     engine.Hand // in the same order
	sets    [noValue]network.Row
	tallies [noValue]tally
	tally   tally
	next    int // the cards of the next rival who can answer
	behind  int // the rough share of the unseen cards that can answer
	danger  int // the best standing among them, or standings for nobody
	spare   engine.Cards
	offered engine.Hand // a card of each strength that a legal move starts on
}

func (f *Features) lookClosely(legal []engine.Play) {
	s, r, t := f.s, f.s.Rules, &f.s.Trick
	f.own, f.tally, f.offered = sight.InOrder(s.Hand, t.Revolution), 0, 0
	f.odds.set(s, t.Revolution)
	if f.behind = 0; s.Behind > 0 {
		f.behind = 1 + min(s.Behind*(roughly-1)/f.odds.total, roughly-2)
	}

	shared := f.lookRound(f.Shared[:0])
	shared = append(shared, unseenRows.at(min(f.odds.above(engine.Two), 2), min(f.odds.out.Count(engine.Two), 4)))
	if !t.Top.IsPass() {
		above := sight.InOrder(s.Unseen, t.Reversed()).From(t.Strongest(t.Top) + 1).Len()
		shared = append(shared, topRows.at(size(int(t.Top.Count)), amount(above)))
		for _, play := range legal[:len(legal)-1] {
			f.offered |= engine.Some(1, t.Strength(play.Value))
		}
	}
	shared = appendInForce(shared, trickRows, t)
	for held := f.own.AtLeast(1); held != 0; held &= held - 1 {
		v := held.Lowest()
		f.sets[v], f.tallies[v] = f.odds.describe(r, v, f.own.Count(v))
		shared, f.tally = append(shared, f.sets[v]), f.tally+f.tallies[v]
	}
	f.Shared = shared
}

// lookRound appends the features of the seat and its nearest rivals.
func (f *Features) lookRound(shared []network.Row) []network.Row {
	s, open := f.s, !f.s.Trick.Top.IsPass()
	situation := 0 // to lead, to answer, or to answer last
	if open {
		situation = 1 + bit(s.Trick.ToAct&^(1<<s.Seat) == 0)
	}
	shared = append(shared, situationRows.at(situation, min(s.Rivals, 5)-1), standingRows.at(f.standing(s.Seat), situation))
	f.next, f.danger = 0, standings
	for seat, near := s.Seat, 0; near < min(s.Rivals, nearRivals); {
		if seat++; int(seat) == s.Rules.Seats {
			seat = 0
		}
		cards, spent := int(s.Counts[seat]), s.Spent.Has(seat)
		if cards == 0 {
			continue
		}
		standing := f.standing(seat)
		if !spent {
			f.next, f.danger = cmp.Or(f.next, cards), min(f.danger, standing)
		}
		state := bit(spent || s.Trick.Passed.Has(seat))
		if open && seat == s.Trick.Maker {
			state = 2
		}
		shared = append(shared, rivalRows.at(near*3+state, handSize(cards)), seatingRows.at(near*3+state, standing))
		near++
	}
	return shared
}

// standing is what the swap did to a seat: it is the first, the second, unranked or in the
// middle, the last but one, or the last.
func (f *Features) standing(seat engine.Seat) int {
	const middle = 2
	r := f.s.Rules
	if len(f.s.Ranks) == 0 {
		return middle
	}
	rank := int(f.s.Ranks[seat])
	switch {
	case rank < 2:
		return rank
	case rank >= r.Seats-2:
		return standings - (r.Seats - rank)
	}
	return middle
}
