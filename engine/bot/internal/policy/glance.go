package policy

import (
	"president/engine"
	"president/engine/bot/internal/sight"
)

// Features of a [Glance].
var (
	ownSetRows   = Glance.newGrid(int(noValue), sizes)
	ownHandRows  = Glance.newGrid(10, 4)                     // plain sets by tops
	pileRows     = Glance.newGrid(int(noValue), sizes)       // the top play
	makerRows    = Glance.newGrid(2, handSizes)              // answering last or not, by the top player's cards
	shortestRows = Glance.newGrid(handSizes, 4)              // the shortest rival's cards by rivals left
	outRows      = Glance.newGrid(3, 3)                      // unseen jokers by unseen 2s
	bossRows     = Glance.newGrid(5, 6)                      // own cards that no unseen one is above, by the other sets
	bindRows     = Glance.newGrid(4, 1)                      // see appendInForce
	declineRows  = Glance.newGrid(10, 4)                     // a pass, by the hand that it keeps
	cardRows     = Glance.newGrid(2*(sizes+1), int(noValue)) // lead or answer, size or run, by strength
	pickRows     = Glance.newGrid(2*5, 3*2)                  // lead or answer, lower choices, by cards left of the value and wilds
	restRows     = Glance.newGrid(3*6, 3)                    // unseen answers, plain sets left, by tops left
	sizeRows     = Glance.newGrid(2*2, 4)                    // lead or answer, a match or not, size against the shortest's cards
	runBreakRows = Glance.newGrid(2, 1)                      // lead or answer, with a value that is in a run
)

// glance is a decision as most players see it.
type glance struct {
	own, out engine.Hand // by strength
	choices  engine.Hand // a card of each strength that can lead, or answer with a higher set
	inRuns   engine.Hand // by value
	answer   int         // 0 to lead
}

// plainSets and tops are the two measures of a hand at a glance. A top is a 2 or a joker.
func plainSets(h engine.Hand) int { return values(h.Below(engine.Two).AtLeast(1)) }
func tops(h engine.Hand) int      { return h.From(engine.Two).Len() }

func (f *Features) lookQuickly() {
	g, s, t, reversed := &f.glance, f.s, &f.s.Trick, f.s.Trick.Reversed()
	f.Without = f.Without[:0]
	*g = glance{own: sight.InOrder(s.Hand, reversed), out: sight.InOrder(s.Unseen, reversed)}
	g.choices = g.own.AtLeast(1)
	best := (g.out | 1).Highest()
	shared := f.Shared[:0]
	shared = append(shared,
		ownHandRows.at(min(plainSets(g.own), 9), min(tops(g.own), 3)),
		bossRows.at(min(g.own.From(best).Len(), 4), min(values(g.own.Below(best).AtLeast(1)), 5)),
		shortestRows.at(handSize(s.Shortest), min(s.Rivals, 4)-1),
		outRows.at(min(g.out.From(engine.Joker).Len(), 2), min(g.out.Count(engine.Two), 2)))
	for held := g.choices; held != 0; held &= held - 1 {
		v := held.Lowest()
		shared = append(shared, ownSetRows.at(int(v), size(g.own.Count(v))))
	}
	if !t.Top.IsPass() {
		top, n := t.Strength(t.Top.Value), int(t.Top.Count)
		g.answer, g.choices = 1, g.own.From(top+1).AtLeast(min(n, 8))
		shared = append(shared, pileRows.at(int(top), size(n)), makerRows.at(bit(t.ToAct&^(1<<s.Seat) == 0), handSize(int(s.Counts[t.Maker]))))
	}
	shared = appendInForce(shared, bindRows, t)
	if s.Rules.Runs != engine.NoRuns {
		for suit := range engine.Spades + 1 {
			g.inRuns |= sight.InRuns(s.Rules, s.Cards.InSuit(suit))
		}
	}
	f.Shared = shared
}

func (f *Features) moveQuickly(play engine.Play) {
	g, s := &f.glance, f.s
	if play.IsPass() {
		f.With = append(f.With[:0], declineRows.at(min(plainSets(g.own), 9), min(tops(g.own), 3)))
		return
	}
	n, v := int(play.Count), s.Trick.Strength(play.Value)
	rest, shape := g.own-sight.InOrder(play.Hand(), s.Trick.Reversed()), size(n)
	if play.IsRun() {
		shape = sizes
	}
	threat := min(values(g.out.From(v+1).AtLeast(min(n, 8))), 2)
	f.With = append(f.With[:0],
		cardRows.at(g.answer*(sizes+1)+shape, int(v)),
		pickRows.at(g.answer*5+min(values(g.choices.Below(v)), 4), min(rest.Count(v), 2)*2+bit(play.Wild > 0)),
		restRows.at(threat*6+min(plainSets(rest), 5), min(tops(rest), 2)),
		sizeRows.at(g.answer*(2+bit(play.Value == s.Trick.Top.Value)), against(n, s.Shortest)))
	if g.inRuns.Count(play.Value) > 0 && !play.IsRun() {
		f.add(runBreakRows.at(g.answer, 0))
	}
}
