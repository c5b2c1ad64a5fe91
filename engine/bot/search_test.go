package bot

import (
	"flag"
	"slices"
	"testing"

	"president/engine"
)

var sampleEvery = flag.Int("sample-every", 10, "worlds are sampled at one decision in this many; CI uses 1")

// forEveryView shows check each decision of erratic rounds under varied rules.
func forEveryView(t *testing.T, rounds int, check func(*engine.Round, *engine.View)) {
	for _, line := range variedRules {
		rng := seeded(7)
		for range rounds {
			round := engine.Deal(mustRules(t, line), true, rng)
			playRound(t, round, func(view engine.View) engine.Cards {
				check(round, &view)
				return erratic(rng)(view)
			})
		}
	}
}

func (r *rival) couldHold(rules *engine.Rules, hand engine.Hand, cards engine.CardSet) bool {
	known := engine.CardSetOf(r.known)
	rest := hand - rules.HandOf(r.known)
	return hand.Len() == r.cards && known.Without(cards) == engine.CardSet{} && rest.Len() == r.cards-len(r.known) && rest.Below(r.limit+1) == rest
}

func TestTheEvidenceNeverRulesOutTheTruth(t *testing.T) {
	known, limited := 0, 0
	forEveryView(t, 20, func(round *engine.Round, view *engine.View) {
		for _, r := range rivalsOf(view) {
			if hand := round.View(r.seat).Hand; view.Give == 0 && !r.fell && !r.couldHold(&view.Rules, view.Rules.HandOf(hand), engine.CardSetOf(hand)) {
				t.Fatalf("%s: seat %d holds %s, against known %s and limit %s", view.Rules, r.seat, hand, r.known, r.limit)
			}
			if len(view.Swaps) == 0 && len(r.known) > 0 {
				known++
			}
			if len(view.Swaps) == 0 && r.limit < engine.ColourJoker {
				limited++
			}
		}
	})
	if known == 0 || limited == 0 {
		t.Errorf("duels showed a colour joker %d times and its lack %d times; want both", known, limited)
	}
}

func TestSampledWorldsAgreeWithTheEvidence(t *testing.T) {
	decisions := 0
	forEveryView(t, 1, func(_ *engine.Round, view *engine.View) {
		if decisions++; decisions%*sampleEvery != 0 && view.Give == 0 {
			return
		}
		rivals := rivalsOf(view)
		w := newSampler(view, rivals, seeded(1))
		w.next(stride)
		var all engine.Hand
		var cards engine.CardSet
		for _, r := range rivals {
			all, cards = all+w.hands[r.seat], cards.Plus(w.cards[r.seat])
			if !r.couldHold(&view.Rules, w.hands[r.seat], w.cards[r.seat]) {
				t.Fatalf("%s: seat %d is given %x, against known %s and limit %s", view.Rules, r.seat, w.hands[r.seat], r.known, r.limit)
			}
		}
		if all != view.Unseen() || cards != engine.CardSetOf(view.UnseenCards()) {
			t.Fatalf("%s: dealt %x of %x", view.Rules, all, view.Unseen())
		}
	})
}

func TestAPassCountsAgainstHoldingAnAnswer(t *testing.T) {
	rules := mustRules(t, "classic")
	s := sight{rules: &rules, seat: 1, unseen: rules.HandOf(rules.Deck()), trick: engine.Trick{Top: engine.Play{Value: engine.Five, Count: 2}}}
	s.count([]int{11, 5, 13, 13})
	r := rival{turns: []turn{{sight: s}}}
	read := func(hand string) reading {
		return r.read(&world{hands: [engine.MaxSeats]engine.Hand{rules.HandOf(mustCards(t, hand))}}, 0)
	}
	with, without := read("3C 6C 6D 9C KC"), read("3C 6C 7D 9C KC")
	if with.chance() > without.chance()/10 {
		t.Errorf("a pass on 5 5 has the chance %.3f with 6 6, and %.3f without", with.chance(), without.chance())
	}
}

func TestASureWayOutIsSure(t *testing.T) {
	found := 0
	for _, line := range variedRules {
		rng := seeded(3)
		for range 30 {
			round := engine.Deal(mustRules(t, line), false, rng)
			promised := map[engine.Seat]int{}
			playRound(t, round, func(view engine.View) engine.Cards {
				s := sightOf(&view)
				if _, sure := s.wayOut(view.Legal); !sure {
					return erratic(rng)(view)
				}
				if _, ok := promised[view.Seat]; !ok {
					promised[view.Seat] = len(view.Finish)
				}
				return regular(&view)
			})
			for seat, place := range promised {
				if found++; round.Finish()[place] != seat {
					t.Fatalf("%s: seat %d was sure of place %d, and the finish is %v", line, seat, place, round.Finish())
				}
			}
		}
	}
	if found == 0 {
		t.Error("no way out came up")
	}
}

func TestAnUnstartedSearchIsTheRegularBot(t *testing.T) {
	forEveryView(t, 2, func(_ *engine.Round, view *engine.View) {
		advice := NewSearch(*view, 1, seeded(1)).Advice()
		if want := regular(view); !slices.Equal(advice.Cards, want) || advice.Reason == "" {
			t.Fatalf("%s: advised %+v, want %s and a reason", view.Rules, advice, want)
		}
	})
}

func TestOneSeedGivesOneRound(t *testing.T) {
	var moves [2][]engine.Move
	for i := range moves {
		round := engine.Deal(engine.DefaultRules(), true, seeded(1))
		playRound(t, round, briefExpert(seeded(2), 50))
		moves[i] = round.Record(nil).Moves
	}
	if !slices.EqualFunc(moves[0], moves[1], func(a, b engine.Move) bool { return slices.Equal(a.Cards, b.Cards) }) {
		t.Errorf("the rounds differ:\n%v\n%v", moves[0], moves[1])
	}
}
