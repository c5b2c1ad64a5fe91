package engine

import "slices"

// newTwin takes over a round whose swap is done.
func newTwin(r *Round) *twin {
	w := &twin{
		rules: r.rules, ranked: r.ranked, hands: slices.Clone(r.hands),
		places: slices.Repeat([]Rank{NoRank}, r.rules.Seats), toAct: []Seat{r.Turn()},
	}
	if card, ok := w.openingCard(); ok && w.rules.MustPlayFirstCard {
		w.mustHold = Cards{card}
	}
	return w
}

func (w *twin) openingCard() (Card, bool) {
	card, ok := w.rules.FirstLead.Card()
	return card, ok && (!w.ranked || w.rules.CardLeads)
}

// leftOf is everyone else with cards, in turn order from seat.
func (w *twin) leftOf(seat Seat) []Seat {
	var seats []Seat
	for i := 1; i < len(w.hands); i++ {
		if next := (int(seat) + i) % len(w.hands); len(w.hands[next]) > 0 {
			seats = append(seats, Seat(next))
		}
	}
	return seats
}

func (w *twin) over() bool { return !slices.Contains(w.places, NoRank) }

func (w *twin) move(move Move) {
	forced := w.mustMatch
	w.mustMatch, w.mustHold = false, nil
	if w.toAct[0] == move.Seat {
		w.toAct = w.toAct[1:]
	}
	if p, ok := w.read(move); ok {
		w.put(p)
	} else if !forced {
		w.passed = append(w.passed, move.Seat)
	}
	if len(w.toAct) == 0 && !w.over() {
		taker := w.top().Seat
		w.pile, w.passed, w.toAct = nil, nil, []Seat{taker}
		w.jackBack, w.lock, w.mustMatch = false, nil, false
		if len(w.hands[taker]) == 0 {
			w.toAct = w.leftOf(taker)[:1]
		}
	}
}

func (w *twin) put(p reading) {
	leading := len(w.pile) == 0
	match := !leading && p.matches(w.top())
	if w.hands[p.Seat], _ = remove(w.hands[p.Seat], p.Cards); len(w.hands[p.Seat]) == 0 {
		w.goOut(p)
	}
	if leading || !w.rules.OneTrip {
		w.toAct = slices.DeleteFunc(w.leftOf(p.Seat), func(s Seat) bool { return w.rules.FinalPass && slices.Contains(w.passed, s) })
	}
	w.toAct = slices.DeleteFunc(w.toAct, func(s Seat) bool { return len(w.hands[s]) == 0 })

	switch {
	case w.isTrump(p) && p.Cards[0] == BlackJokerCard && w.rules.JokerDuel:
		w.toAct = slices.DeleteFunc(w.toAct, func(s Seat) bool { return !slices.Contains(w.hands[s], ColourJokerCard) })
	case w.endsTrick(p):
		w.toAct = nil
	case match && w.rules.EqualSkips && len(w.toAct) > 0:
		w.toAct = w.toAct[1:]
	}
	w.mustMatch = match && w.rules.EqualForces
	if !leading && w.locks(p) {
		w.lock = p.suits()
	}
	if w.revolts(p) {
		w.revolution = !w.revolution
	}
	if w.rules.JacksReverse && p.through(Jack) {
		w.jackBack = !w.jackBack
	}
	w.pile = append(w.pile, p)
}

func (w *twin) endsTrick(p reading) bool {
	return w.flies(p) || w.isTrump(p) || w.beatsJoker(p) ||
		(w.rules.Twos == ClearTwos || w.rules.Twos == BombTwos) && p.isSetOf(w.two()) ||
		w.rules.QuadsClear && !p.isRun() && w.together(p) >= 4 ||
		w.rules.stored[eights] > 0 && p.through(Eight)
}

func (w *twin) locks(p reading) bool {
	top := w.top()
	return w.rules.SuitLock && slices.Equal(p.suits(), top.suits()) &&
		len(p.suits()) == len(p.Cards) && len(top.suits()) == len(top.Cards)
}

func (w *twin) revolts(p reading) bool {
	if p.isRun() {
		return w.rules.Revolution == RevolutionByAll && len(p.Cards) >= 5
	}
	return w.rules.Revolution != NoRevolution && len(p.Cards) >= 4
}

// fouls reports whether a play would be a foul finish (10.10).
func (w *twin) fouls(p reading) bool {
	return w.rules.FoulFinish && (w.beatsJoker(p) || slices.ContainsFunc(p.Cards, func(c Card) bool {
		return c.IsJoker() || c.Value() == w.two() || c.Value() == Eight && w.rules.stored[eights] > 0
	}))
}

func (w *twin) freePlaces() []Rank {
	var free []Rank
	for place := range Rank(len(w.places)) {
		if !slices.Contains(w.places, place) {
			free = append(free, place)
		}
	}
	return free
}

func (w *twin) goOut(p reading) {
	const president = 0
	if w.fouls(p) {
		w.places[p.Seat] = slices.Max(w.freePlaces())
	} else {
		w.places[p.Seat] = slices.Min(w.freePlaces())
	}
	if w.rules.PresidentFalls && w.ranked && w.places[p.Seat] == 0 && len(w.hands[president]) > 0 {
		w.places[president], w.hands[president] = slices.Max(w.freePlaces()), nil
	}
	if free := w.freePlaces(); len(free) == 1 {
		w.places[slices.Index(w.places, NoRank)] = free[0]
	}
}
