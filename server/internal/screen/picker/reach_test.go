package picker

import (
	"math/rand/v2"
	"slices"
	"testing"

	"president/engine"
)

var everyKind = []string{
	"proletario", "classic", "schoolyard", "college", "french", "tycoon", "daifugo",
	"daifugo seats=3", "daifugo seats=9", "schoolyard seats=9",
	"daifugo jokers=wild runs=overlap more-cards=any jacks=reverse equal=force flying=on first-card=must",
}

// positions calls visit with the view of each seat on turn, in rounds of random moves.
func positions(t *testing.T, line string, rounds int, visit func(engine.View)) {
	t.Helper()
	rules, err := engine.ParseRules(line)
	if err != nil {
		t.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(3, 4))
	for range rounds {
		for round := engine.Deal(rules, false, rng); !round.Over(); {
			view := round.View(round.Turn())
			visit(view)
			if err := round.Play(view.Seat, view.Cards(view.Legal[rng.IntN(len(view.Legal))])); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func reachesAllByArrows(t *testing.T, view engine.View) {
	t.Helper()
	p, reached := New(view), map[engine.Play]bool{}
	for range len(p.shapes) + 1 {
		p.Press("right")
		for other := p; ; other.Press("up") {
			play, _ := other.Play()
			if reached[play] {
				break
			}
			reached[play] = true
		}
	}
	for _, play := range p.plays {
		if !reached[play] {
			t.Fatalf("%v: no arrows raise %v from %v", view.Rules, view.Cards(play), view.Hand)
		}
	}
}

func TestTheArrowsReachEveryPlay(t *testing.T) {
	for _, line := range everyKind {
		positions(t, line, 6, func(view engine.View) { reachesAllByArrows(t, view) })
	}
	reachesAllByArrows(t, lead(t, "daifugo", "3H 4H 5H 6H 7H 8H 9H 10H JH QH KH XB XR"))
}

// A phone has no arrows.
func TestClicksReachEveryPlayWhereSuitsMatter(t *testing.T) {
	for _, line := range everyKind {
		positions(t, line, 3, func(view engine.View) {
			if !view.Rules.SuitsMatter() {
				return
			}
			for _, play := range New(view).plays {
				cards, p := view.Cards(play), New(view)
				if view.Trick.Reversed() {
					slices.Reverse(cards)
				}
				for _, i := range p.indexes(cards) {
					p.Point(i)
				}
				if got, legal := p.Play(); !legal || got != play || !p.Fault().IsZero() {
					t.Fatalf("%s: picking %v from %v gave %v", line, cards, view.Hand, p.Cards())
				}
			}
		})
	}
}

func TestValuesReachEveryPlayWhereSuitsDoNotMatter(t *testing.T) {
	for _, line := range everyKind {
		positions(t, line, 3, func(view engine.View) {
			if view.Rules.SuitsMatter() {
				return
			}
			reached := map[engine.Play]bool{}
			for queue := []Picker{New(view)}; len(queue) > 0; queue = queue[1:] {
				for k := range valueKeys {
					p := queue[0]
					p.Press(k)
					if play, _ := p.Play(); !reached[play] {
						reached[play], queue = true, append(queue, p)
					}
				}
			}
			for _, play := range New(view).plays {
				if !reached[play] {
					t.Fatalf("%s: no values raise %v from %v", line, view.Cards(play), view.Hand)
				}
			}
		})
	}
}

func TestAnyKeysRaiseALegalMoveOrSayWhyNot(t *testing.T) {
	const keys = "<>^_3456789tjqka2xx"
	rng := rand.New(rand.NewPCG(5, 6))
	for _, line := range everyKind {
		positions(t, line, 4, func(view engine.View) {
			p := New(view)
			if p.FinishesFoul(p.Cards()) && slices.ContainsFunc(view.Legal, func(play engine.Play) bool { return !view.FinishesFoul(play) }) {
				t.Fatalf("%s: %v is ready to finish foul", line, p.Cards())
			}
			for range 12 {
				if press(&p, rune(keys[rng.IntN(len(keys))])); rng.IntN(8) == 0 {
					p.Point(rng.IntN(len(view.Hand)))
				}
				if _, legal := p.Play(); len(p.Cards()) > 0 && legal != p.Fault().IsZero() {
					t.Fatalf("%s: %v from %v: legal %v, %q", line, p.Cards(), view.Hand, legal, p.Fault())
				}
			}
		})
	}
}

func TestKeysWhereSuitsMatter(t *testing.T) {
	view := lead(t, "daifugo", "3C 5C 5H 6H 7H 9C 9D 9S XR")
	for keys, want := range map[string]string{
		"": "3C", ">": "3C XR", ">>": "5C", ">>^": "5H", "5": "5C 5H", "9": "9C 9D 9S", "99^": "9C 9S",
		"x": "XR", "9x": "9C 9D 9S XR", "55": "5C", "555": "5H 6H 7H", "555x": "XR 5H 6H 7H",
	} {
		p := New(view)
		for _, key := range keys {
			press(&p, key)
		}
		if got := p.Cards().String(); got != want {
			t.Errorf("%q raised %s, want %s", keys, got, want)
		}
	}
}

func TestTheReversedOrderRunsFromTwosToThrees(t *testing.T) {
	view := lead(t, "tycoon", "3C 9C 2D XR")
	view.Trick.Revolution = true
	view.Legal = view.Rules.TurnWithSuits(nil, view.Rules.HandOf(view.Hand), view.Rules.CardSetOf(view.Hand), &view.Trick)
	if got := InOrder(view).String(); got != "2D 9C 3C XR" {
		t.Errorf("the hand is %s", got)
	}
	p := New(view)
	for _, want := range []string{"2D", "2D XR", "9C", "9C XR", "3C"} {
		if got := p.Cards().String(); got != want {
			t.Errorf("stepped to %s, want %s", got, want)
		}
		p.Press("right")
	}
}
