package bot

import "president/engine"

func regular(view *engine.View) engine.Cards {
	s := sightOf(view)
	if view.Give > 0 {
		return view.Pick(sensible.gift(&s, view.Give))
	}
	return view.Cards(sensible.move(&s, choices(view)))
}

// choices is the legal moves and, out of turn, not flying.
func choices(view *engine.View) []engine.Play {
	if view.Turn == view.Seat {
		return view.Legal
	}
	return append(view.Legal[:len(view.Legal):len(view.Legal)], engine.Play{})
}

// move takes a sure way out if there is one, and else the move of most worth.
func (st *style) move(s *sight, legal []engine.Play) engine.Play {
	if len(legal) == 1 {
		return legal[0]
	}
	if play, ok := s.wayOut(legal); ok {
		return play
	}
	o := st.outlook(s)
	best, most := legal[0], o.play(legal[0])
	for _, play := range legal[1:] {
		if w := o.play(play); w > most {
			best, most = play, w
		}
	}
	return best
}

// regret is how far a play falls short of the style's own choice.
func (st *style) regret(s *sight, legal []engine.Play, play engine.Play) worth {
	best := st.move(s, legal)
	if best == play {
		return 0
	}
	o := st.outlook(s)
	return max(o.play(best)-o.play(play), minRegret)
}

// minRegret is the least that any other play is thought to fall short by.
const minRegret worth = 60

// gift is the n cards that the hand is best off without.
func (st *style) gift(s *sight, n int) engine.Hand {
	o := st.outlook(s)
	var best engine.Hand
	for _, gift := range gifts(s.hand, n) {
		if best == 0 || o.shed(gift) > o.shed(best) {
			best = gift
		}
	}
	return best
}

// gifts is every different way to take n cards from a hand, weakest first.
func gifts(hand engine.Hand, n int) []engine.Hand {
	if n == 0 {
		return []engine.Hand{0}
	}
	var all []engine.Hand
	for held := hand.AtLeast(1); held != 0; held &= held - 1 {
		card := engine.Some(1, held.Lowest())
		for _, rest := range gifts(hand.From(held.Lowest())-card, n-1) {
			all = append(all, card+rest)
		}
	}
	return all
}
