package engine

import (
	"fmt"
	"slices"
	"strings"
)

// newTwin takes over a round whose swap is done.
func newTwin(r *Round) *twin {
	w := &twin{
		rules: r.rules, ladder: twinLadder(r.rules), ranked: r.ranks != nil, hands: slices.Clone(r.hands),
		places: slices.Repeat([]Rank{NoRank}, r.rules.Seats), toAct: []Seat{r.Turn()},
	}
	if card, ok := w.openingCard(); ok && w.rules.MustPlayFirstCard {
		w.mustHold = Cards{card}
	}
	return w
}

func (w *twin) openingCard() (Card, bool) {
	card, err := ParseCard(w.rules.get("first-lead"))
	if !slices.Contains(w.ladder, card.Face()) {
		card = NewCard(w.ladder[0], card.Suit())
	}
	return card, err == nil && (!w.ranked || w.rules.CardLeads)
}

func twinLadder(r Rules) (ladder []Face) {
	names := map[string]string{"52": "3 4 5 6 7 8 9 10 J Q K A 2", "40": "3 4 5 6 7 J Q K A 2", "32": "7 8 9 10 J Q K A"}[r.get("pack")]
	if rest, ok := strings.CutSuffix(names, " 2"); ok && r.get("highest") == "A" {
		names = "2 " + rest
	}
	for name := range strings.FieldsSeq(names) {
		ladder = append(ladder, Face(slices.Index(faceNames, name)))
	}
	return ladder
}

// acts is how many of a face a play has, if a setting gives that face a power.
func (w *twin) acts(p reading, setting string, f Face) int {
	if w.rules.get(setting) == "plain" {
		return 0
	}
	return w.has(p, f)
}

// parting is how many cards go with a play (11.8).
func (w *twin) parting(p reading) (give, discard int) {
	left := len(w.hands[p.Seat]) - len(p.Cards)
	give = min(left, w.acts(p, "sevens", Seven))
	return give, min(left-give, w.acts(p, "tens", Ten))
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
	if give, discard := w.parting(p); give != len(p.Give) || discard != len(p.Discard) {
		panic(fmt.Sprintf("%+v must give %d and discard %d", p.Move, give, discard))
	}
	next := w.leftOf(p.Seat)[0]
	w.hands[next] = slices.Concat(w.hands[next], p.Give)
	if w.hands[p.Seat], _ = remove(w.hands[p.Seat], slices.Concat(p.Cards, p.Give, p.Discard)); len(w.hands[p.Seat]) == 0 {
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
	if face := slices.Index(faceNames, w.rules.get("skip-card")); face >= 0 {
		w.toAct = w.toAct[min(len(w.toAct), w.has(p, Face(face))):]
	}
	w.mustMatch = match && w.rules.EqualForces
	if !leading && w.locks(p) {
		w.lock = p.suits()
	}
	if w.revolts(p) {
		w.revolution = !w.revolution
	}
	if w.acts(p, "jacks", Jack) > 0 {
		w.jackBack = !w.jackBack
	}
	w.pile = append(w.pile, p)
}

func (w *twin) endsTrick(p reading) bool {
	return w.flies(p) || w.isTrump(p) || w.beatsJoker(p) ||
		(w.rules.Twos == ClearTwos || w.rules.Twos == BombTwos) && p.isSetOf(w.two()) ||
		w.rules.QuadsClear && !p.isRun() && w.together(p) >= 4 ||
		w.acts(p, "eights", Eight) > 0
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
		return c.IsJoker() || w.value(c) == w.two() || c.Face() == Eight && w.rules.stored[eights] > 0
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
