package review

import (
	"cmp"
	"slices"

	"president/engine"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
)

func (s scene) seats(r canvas.Rect) {
	l := s.layoutFor(r)
	r = r.Middle(l.width, l.height*len(s.hands))
	for seat := range engine.Seat(len(s.hands)) {
		hand, cards := s.inOrder(s.hands[seat]), r.CutTop(l.height)
		var plate, move canvas.Rect
		if l.stacked {
			plate = cards.CutTop(1)
			move = plate.CutRight(l.move)
			cards.CutLeft(2)
		} else {
			plate, move = cards.CutLeft(l.plate), cards.CutRight(l.move)
			plate.CutTop((l.height - 1) / 3)
			move.CutTop((l.height - 1) / 3)
		}
		plate.CutRight(1)
		if l.size.H == 0 {
			s.c.Left(cards, s.Words.Faces.Strip(l.spelling, hand, s.looks(seat, hand)))
		} else {
			s.Words.Faces.Spread(s.c, cards, l.size, l.pitch, hand, s.looks(seat, hand))
		}
		s.nameplate(plate, seat)
		s.c.Left(move, s.lastMove(seat, move.W))
	}
}

// mover is who acts at this moment, and the cards that leave their hand.
func (s scene) mover() (engine.Seat, engine.Cards) {
	switch {
	case s.swap != nil:
		return s.swap.From, s.swap.Cards
	case s.step != nil:
		return s.step.Seat, s.step.Cards
	}
	return engine.NoSeat, nil
}

// inOrder is a hand weakest first, by the order in force.
func (s scene) inOrder(hand engine.Cards) engine.Cards {
	strength := func(c engine.Card) engine.Value { return s.round.Trick.Strength(s.round.Rules.ValueOf(c)) }
	return slices.SortedStableFunc(slices.Values(hand), func(a, b engine.Card) int { return cmp.Compare(strength(a), strength(b)) })
}

// looks raises the cards that are about to move, and dims those that a fallen President set aside.
func (s scene) looks(seat engine.Seat, hand engine.Cards) []cardart.Look {
	if slices.Contains(s.round.Demoted, seat) {
		return slices.Repeat([]cardart.Look{cardart.Dimmed}, len(hand))
	}
	mover, cards := s.mover()
	if seat != mover {
		return nil
	}
	looks, rest := make([]cardart.Look, len(hand)), slices.Clone(cards)
	for i, card := range hand {
		if at := slices.Index(rest, card); at >= 0 {
			looks[i], rest = cardart.Raised, slices.Delete(rest, at, at+1)
		}
	}
	return looks
}

// title is the rank that a seat came in with.
func (s scene) title(seat engine.Seat) string {
	if len(s.record.Ranks) == 0 {
		return ""
	}
	return s.Words.Text(s.titles.Of(s.record.Rules, s.record.Ranks[seat]))
}

// nameplate puts the title under the name, or beside it if there is room.
func (s scene) nameplate(r canvas.Rect, seat engine.Seat) {
	name := canvas.Strong.Text("  " + s.record.Players[seat])
	if mover, _ := s.mover(); seat == mover {
		name = canvas.Sign.Text("▸ " + s.record.Players[seat] + " ")
	}
	if r.H == 1 && r.W >= 20 {
		name = canvas.Fit(r.W, name.Add(canvas.Muted, " "+s.title(seat)), name)
	}
	s.c.Left(r, name)
	s.c.Left(r.Row(1), canvas.Fit(r.W, canvas.Muted.Text("  "+s.title(seat)), nil))
}

// lastMove is what a seat last did in the trick, or where it finished.
func (s scene) lastMove(seat engine.Seat, width int) canvas.Line {
	move := s.cast.LastMove(seat, s.trick, &s.round).Short
	if len(move) == 1 && move[0].Cards != nil {
		cards := move[0].Cards
		return s.Words.Faces.Strip(s.Words.Faces.SpellingFor(width, []engine.Cards{cards}), cards, nil)
	}
	return s.Words.Styled(move)
}
