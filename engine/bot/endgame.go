package bot

import (
	"president/engine"
	"president/engine/bot/internal/policy"
	"president/engine/bot/internal/sight"
)

// mostPositions bounds the work on one endgame, to a few milliseconds.
const mostPositions = 3000

// An endgame is a round with two players left. The unseen cards are then the rival's,
// so whether a move wins by force can be worked out.
type endgame struct {
	start       policy.Playout
	seat, rival engine.Seat
	known       map[endgameKey]bool
}

type endgameKey struct {
	hands [2]engine.Hand
	cards [2]engine.CardSet
	trick engine.Trick
	next  engine.Seat
}

// endgameOf is nil unless one rival holds all the unseen cards.
func endgameOf(view *engine.View, s *sight.Sight) *endgame {
	if s.Rivals != 1 || s.Longest != s.Unseen.Len() {
		return nil
	}
	e := &endgame{seat: view.Seat, known: map[endgameKey]bool{}}
	var w world
	for seat, cards := range view.Counts {
		if cards > 0 && engine.Seat(seat) != view.Seat {
			e.rival = engine.Seat(seat)
		}
	}
	w.hands[e.seat], w.cards[e.seat] = s.Hand, s.Cards
	w.hands[e.rival], w.cards[e.rival] = s.Unseen, s.UnseenCards
	e.start = policy.NewPlayout(w.position(view), s)
	return e
}

// wins reports whether a move is found to finish ahead of the rival, whatever they do.
func (e *endgame) wins(c candidate) bool {
	if e == nil {
		return false
	}
	p := e.start
	p.ApplyWith(e.seat, c.play, c.with)
	return e.won(&p)
}

// winsAfter tries one way to part with cards, which proves nothing where the rival has others.
func (e *endgame) winsAfter(p policy.Playout, mover engine.Seat, play engine.Play) bool {
	if mover == e.rival && p.ChoosesParting(mover, play) {
		return false
	}
	p.Apply(mover, play)
	return e.won(&p)
}

func (e *endgame) won(p *policy.Playout) bool {
	if p.Over() {
		return p.Place(e.seat) < p.Place(e.rival)
	}
	var plays [32]engine.Play
	var s sight.Sight
	next, legal := p.Next(plays[:0])
	p.Look(e.seat, &s)
	key := endgameKey{[2]engine.Hand{s.Hand, s.Unseen}, [2]engine.CardSet{s.Cards, s.UnseenCards}, s.Trick, next}
	if won, ok := e.known[key]; ok || len(e.known) >= mostPositions {
		return won
	}
	// The seat needs one move that wins, and the rival one that does not lose.
	won := next != e.seat
	for _, play := range legal {
		if e.winsAfter(*p, next, play) != won {
			won = !won
			break
		}
	}
	e.known[key] = won
	return won
}
