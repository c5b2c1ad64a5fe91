package policy

import (
	"president/engine"
	"president/engine/bot/internal/sight"
)

func (f *Features) moveClosely(play engine.Play) {
	s := f.s
	f.With, f.Without = f.With[:0], f.Without[:0]
	if play.IsPass() {
		f.add(passRows.at(handSize(int(s.Counts[s.Trick.Maker])), f.behind))
		f.left(s.Hand, s.Cards, f.tally, s.Trick.Revolution)
		return
	}
	var effects engine.Effects
	if r := s.Rules; r.Revolution != engine.NoRevolution || r.JacksReverse || r.SuitLock || r.QuadsClear || r.SpadeThree {
		effects = r.EffectsOf(s.Trick, play)
	}
	f.played(play, effects)
	spent, cards := play.Hand(), s.Cards
	if cards != (engine.CardSet{}) {
		cards = cards.Without(play.CardSet())
	}
	if s.Rules.Parts() {
		f.spare = s.Spare(f.spare[:0], play)
		spent, cards = spent+s.Rules.HandOf(f.spare), cards.Without(s.Rules.CardSetOf(f.spare))
	}
	if effects.Has(engine.Revolts) {
		f.left(s.Hand-spent, cards, f.overturn(s.Hand-spent), !s.Trick.Revolution)
	} else {
		f.left(s.Hand-spent, cards, f.spend(spent), s.Trick.Revolution)
	}
}

// spend describes anew the sets that some cards leave.
func (f *Features) spend(cards engine.Hand) tally {
	cards = sight.InOrder(cards, f.s.Trick.Revolution)
	left := f.tally
	for held := cards.AtLeast(1); held != 0; held &= held - 1 {
		v := held.Lowest()
		f.Without, left = append(f.Without, f.sets[v]), left-f.tallies[v]
		if n := (f.own - cards).Count(v); n > 0 {
			row, kind := f.odds.describe(f.s.Rules, v, n)
			f.add(row)
			left += kind
		}
	}
	return left
}

// overturn describes anew all the sets that a revolution leaves.
func (f *Features) overturn(rest engine.Hand) (left tally) {
	f.spend(f.s.Hand)
	reversed := !f.s.Trick.Revolution
	var turned odds
	turned.set(f.s, reversed)
	rest = sight.InOrder(rest, reversed)
	for held := rest.AtLeast(1); held != 0; held &= held - 1 {
		row, kind := turned.describe(f.s.Rules, held.Lowest(), rest.Count(held.Lowest()))
		f.add(row)
		left += kind
	}
	return left
}

// left describes the hand after a move.
func (f *Features) left(hand engine.Hand, cards engine.CardSet, sets tally, reversed bool) {
	s, r := f.s, f.s.Rules
	sures, strongs, weaks := sets.of(sure), sets.of(strong), sets.of(weak)
	f.With = append(f.With,
		sureRows.at(min(strongs+weaks, 8), min(sures, 4)),
		weakRows.at(min(weaks, 7), min(sures+strongs, 5)),
		raceRows.at(handSize(hand.Len()), min(amount(s.Shortest), 6)-1))
	if r.Runs != engine.NoRuns {
		var runs engine.Hand
		for suit := range engine.Spades + 1 {
			runs += sight.InRuns(r, cards.InSuit(suit))
		}
		if runs != 0 {
			f.add(runRows.at(min(runs.Len()-sight.MinRun, 7), min((runs.AtLeast(1)&^hand.AtLeast(2)).Len(), 4)))
		}
	}
	if fouls := s.Fouls(hand, reversed); fouls != 0 {
		f.add(foulRows.at(min(fouls.Len(), 4)-1, min((hand-fouls).AtLeast(1).Len(), 3)))
	}
	if r.SpadeThree && cards.Has(engine.Three, engine.Spades) && s.Unseen.Count(engine.Joker) > 0 {
		f.add(counterRows.at(0, 0))
	}
}

// played describes the cards as they lie on the pile.
func (f *Features) played(play engine.Play, effects engine.Effects) {
	s, r, t := f.s, f.s.Rules, &f.s.Trick
	n, answer := int(play.Count), bit(!t.Top.IsPass())
	reversed := t.Reversed() != effects.Has(engine.Revolts) != effects.Has(engine.JackReverses)
	o, v := &f.odds, play.Last()
	if reversed != o.reversed {
		var turned odds
		turned.set(s, reversed)
		o = &turned
	}
	if reversed {
		v = play.Value.Mirror()
	}

	matches := answer == 1 && play.Value == t.Top.Value && !play.IsRun()
	flies := matches && r.Flies(*t, play)
	threat := 0
	if !flies && !effects.Has(engine.Clearing) {
		threat = s.AfterSkips(f.threat(o, play, v, t.Lock != 0 || effects.Has(engine.Locks)), play)
	}
	shape := size(n)
	if play.IsRun() {
		shape = sizes
	}
	rest := sight.InOrder(s.Hand-play.Hand(), reversed)
	f.With = append(f.With,
		shapeRows.at(answer*(sizes+1)+shape, min(rest.Count(v), 2)*2+bit(play.Wild > 0)),
		valueRows.at(answer, int(v)),
		heightRows.at(answer*sizes+size(n), amount(o.above(v))),
		threatRows.at(bit(n > 1)*8+min(amount(threat), 7), f.behind),
		dangerRows.at(bit(n > 1)*4+min(rough(threat), 3), f.danger),
		placeRows.at(answer*4+min(values(rest.Below(v).AtLeast(1)), 3), min(values(rest.From(v+1).AtLeast(min(n, 8))), 3)))
	if s.Shortest <= n+2 {
		f.add(blockRows.at(against(n, f.next)*2+bit(threat == 0), against(n, s.Shortest)))
	}
	if answer == 1 {
		from := t.Strength(play.Value)
		f.add(orderRows.at(min(values(f.offered.Below(from)), 3), rough(2*max(0, int(from)-int(t.Strength(t.Top.Value))-1))))
	}
	if (r.Flying || r.EqualSkips || r.EqualForces || r.EqualMatches) && !play.IsRun() {
		f.add(equalRows.at(size(n+bit(matches)*int(t.Run)), min(o.out.Count(v), 3)))
	}
	if effects != 0 || matches {
		for i, holds := range [...]bool{effects.Has(engine.Revolts), effects.Has(engine.JackReverses), effects.Has(engine.Locks), matches, flies} {
			if holds {
				f.add(effectRows.at(i, 0))
			}
		}
	}
}

// threat is about how many answers to a play are unseen. Its strength is v.
func (f *Features) threat(o *odds, play engine.Play, v engine.Value, locked bool) int {
	n := int(play.Count)
	if play.IsRun() {
		return bit(n <= o.longest && int(v)+n <= int(engine.Two))
	}
	inKind, other := o.answers(v, n)
	if locked && inKind > 0 {
		above := o.out.From(v + 1).Below(engine.Joker).AtLeast(1)
		for suit := range engine.Spades + 1 {
			if play.Suits().Has(suit) {
				above &= sight.InOrder(f.s.UnseenCards.InSuit(suit), o.reversed)
			}
		}
		inKind = above.Len() + o.out.From(engine.Joker).Len()
	}
	if v == engine.Joker && n == 1 && f.s.Rules.SpadeThree && f.s.UnseenCards.Has(engine.Three, engine.Spades) {
		other++
	}
	return inKind + other
}

// against is whether a play has more cards than a rival, as many, one fewer, or fewer still.
func against(played, held int) int { return max(0, min(held-played+1, 3)) }
