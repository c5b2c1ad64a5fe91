package bot

import (
	"flag"
	"slices"
	"testing"

	"president/engine"
	"president/engine/bot/internal/policy"
	"president/engine/bot/internal/sight"
	"president/engine/rulestest"
)

var sampleEvery = flag.Int("sample-every", 10, "worlds are sampled at one decision in this many; CI uses 1")

// forEveryView shows check each decision of erratic rounds under varied rules.
func forEveryView(t *testing.T, rounds int, check func(*engine.Round, *engine.View)) {
	for _, line := range everyRules(t) {
		rng := seeded(7)
		for range rounds {
			round := engine.Deal(rulestest.Parse(t, line), true, rng)
			playRound(t, round, func(view engine.View) (cards, with engine.Cards) {
				check(round, &view)
				return erratic(rng)(view)
			})
		}
	}
}

func (r *rival) couldHold(rules *engine.Rules, hand engine.Hand, cards engine.CardSet) bool {
	known := rules.CardSetOf(r.known)
	rest := hand - rules.HandOf(r.known)
	return hand.Len() == r.cards && known.Without(cards) == engine.CardSet{} && rest.Len() == r.cards-len(r.known) && rest.Below(r.limit+1) == rest
}

func TestTheEvidenceNeverRulesOutTheTruth(t *testing.T) {
	t.Parallel()
	known, limited := 0, 0
	forEveryView(t, 20, func(round *engine.Round, view *engine.View) {
		for _, r := range rivalsOf(view, cast(view, nil)) {
			if r.seat == aside {
				continue
			}
			if hand := round.View(r.seat).Hand; view.Give == 0 && !r.idle && !r.couldHold(&view.Rules, view.Rules.HandOf(hand), view.Rules.CardSetOf(hand)) {
				t.Fatalf("%s: seat %d holds %s, against known %s and limit %d", view.Rules, r.seat, hand, r.known, r.limit)
			}
			if len(r.turns) > 0 && view.Rules.Parts() {
				checkCounts(t, round, view, r)
			}
			for _, given := range view.Given() {
				if given.To == r.seat && len(without(given.Cards, r.known)) > 0 {
					t.Fatalf("%s: seat %d was given %s, and is known to hold %s", view.Rules, r.seat, given.Cards, r.known)
				}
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

// checkCounts compares what the evidence has of a rival's last turn with the round as it was then.
func checkCounts(t *testing.T, round *engine.Round, view *engine.View, r rival) {
	at := len(view.Steps) - 1
	if step := view.Steps[at]; step.Seat != r.seat || !step.OnTurn || at%5 != 0 {
		return
	}
	then, err := round.Record(make([]string, view.Rules.Seats)).Replay(at)
	if err != nil {
		t.Fatal(err)
	}
	public := then.View(engine.NoSeat)
	for seat, cards := range public.Counts {
		if got := r.turns[len(r.turns)-1]; int(got.Counts[seat]) != cards || got.Unseen != public.Unseen() {
			t.Fatalf("%s: move %d is read with the counts %v, and had %v", view.Rules, at+1, got.Counts, public.Counts)
		}
	}
}

func TestAPlayoutSeesWhatAViewDoes(t *testing.T) {
	t.Parallel()
	for _, line := range everyRules(t) {
		rng := seeded(2)
		round := engine.Deal(rulestest.Parse(t, line), false, rng)
		first := round.View(round.Turn())
		var w world
		for seat := range engine.Seat(first.Rules.Seats) {
			for _, c := range round.View(seat).Hand {
				w.give(&first.Rules, seat, c)
			}
		}
		s := sight.Of(&first)
		p := policy.NewPlayout(w.position(&first), &s)
		playRound(t, round, func(view engine.View) (cards, with engine.Cards) {
			p.Look(view.Seat, &s)
			if want := sight.Of(&view); s.Hand != want.Hand || s.Unseen != want.Unseen || s.Counts != want.Counts {
				t.Fatalf("%s: a playout sees %+v, want %+v", line, s, want)
			}
			cards, with = erratic(rng)(view)
			play, _ := view.Rules.PlayOn(view.Trick, cards) // the round judges it
			p.ApplyWith(view.Seat, play, with)
			return cards, with
		})
	}
}

func TestSampledWorldsAgreeWithTheEvidence(t *testing.T) {
	t.Parallel()
	decisions := 0
	forEveryView(t, 1, func(_ *engine.Round, view *engine.View) {
		if decisions++; decisions%*sampleEvery != 0 && view.Give == 0 {
			return
		}
		rivals := rivalsOf(view, cast(view, nil))
		w := newSampler(view, rivals, new(policy.Mind), seeded(1))
		w.next()
		var all engine.Hand
		var cards engine.CardSet
		for _, r := range rivals {
			if slices.ContainsFunc(r.barred, func(c engine.Card) bool { return w.cards[r.seat].Has(view.Rules.ValueOf(c), c.Suit()) }) {
				t.Fatalf("%s: %s is set aside", view.Rules, r.barred)
			}
			all, cards = all+w.hands[r.seat], cards.Plus(w.cards[r.seat])
			if !r.couldHold(&view.Rules, w.hands[r.seat], w.cards[r.seat]) {
				t.Fatalf("%s: seat %d is given %x, against known %s and limit %d", view.Rules, r.seat, w.hands[r.seat], r.known, r.limit)
			}
		}
		if all != view.Unseen() || cards != view.Rules.CardSetOf(view.UnseenCards()) {
			t.Fatalf("%s: dealt %x of %x", view.Rules, all, view.Unseen())
		}
	})
}

func TestAPassCountsAgainstHoldingAnAnswer(t *testing.T) {
	t.Parallel()
	rules := rulestest.Parse(t, "classic")
	s := sight.Sight{
		Rules: &rules, Seat: 1, Unseen: rules.HandOf(rules.Deck()), Counts: sight.Counts{11, 5, 13, 13},
		Trick: engine.Trick{Top: engine.Play{Value: engine.Five, Count: 2}, ToAct: 0b1110},
	}
	s.Count()
	r := rival{turns: []turn{{Sight: s}}, player: &policy.Player{Policy: policy.Usual(&rules)}}
	read := func(hand string) float64 {
		w := sampler{mind: new(policy.Mind)}
		w.hands[0] = rules.HandOf(mustCards(t, hand))
		return r.readAnew(&w)
	}
	with, without := read("3C 6C 6D 9C KC"), read("3C 6C 7D 9C KC")
	if with > without/10 || with < whim {
		t.Errorf("a pass on 5 5 has the chance %.3f with 6 6, and %.3f without", with, without)
	}
}

func TestASureWayOutIsSure(t *testing.T) {
	t.Parallel()
	found := 0
	for _, line := range everyRules(t) {
		rng := seeded(3)
		for range 30 {
			round := engine.Deal(rulestest.Parse(t, line), false, rng)
			promised := map[engine.Seat]int{}
			playRound(t, round, func(view engine.View) (cards, with engine.Cards) {
				s := sight.Of(&view)
				if _, sure := s.WayOut(view.Legal); !sure {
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

func TestAMatchThatBindsOnePlayerIsNotSure(t *testing.T) {
	t.Parallel()
	view := situation(t, "classic equal=force", "3C 9C 9D 9S", "9H")
	if s := sight.Of(&view); s.Takes(engine.Play{Value: engine.Nine, Count: 1}) {
		t.Error("the last 9s are sure to take the trick")
	}
}

func TestAnUnstartedSearchIsThePolicy(t *testing.T) {
	t.Parallel()
	forEveryView(t, 1, func(_ *engine.Round, view *engine.View) {
		advice := NewSearch(nil, *view, seeded(1), TablePlayouts(&view.Rules)).Advice()
		if want := Advise(*view, seeded(2), 0).Cards; !slices.Equal(advice.Cards, want) || advice.Reason == "" {
			t.Fatalf("%s: advised %+v, want %s and a reason", view.Rules, advice, want)
		}
	})
}

func TestOneSeedGivesOneRound(t *testing.T) {
	t.Parallel()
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

func TestRememberedChancesAreTheSame(t *testing.T) {
	t.Parallel()
	decisions := 0
	forEveryView(t, 1, func(_ *engine.Round, view *engine.View) {
		if decisions++; decisions%25 != 0 && view.Give == 0 {
			return
		}
		var scores [2][]int
		for i, mind := range []*policy.Mind{policy.NewRemembering(), new(policy.Mind)} {
			s := NewSearch(nil, *view, seeded(1), TablePlayouts(&view.Rules))
			s.rivals, s.mind = rivalsOf(&s.view, s.players), mind
			for s.worlds < 8 && !s.Done() {
				s.Step()
			}
			for _, c := range s.candidates {
				scores[i] = append(scores[i], c.score)
			}
		}
		if !slices.Equal(scores[0], scores[1]) {
			t.Fatalf("%s: the candidates score %v, and %v without a memory", view.Rules, scores[0], scores[1])
		}
	})
}
