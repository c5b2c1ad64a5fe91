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

// fewestKeys searches the menus for how many keys send each play, with v and Enter.
func fewestKeys(t *testing.T, view engine.View) map[engine.Play]int {
	t.Helper()
	p, fewest := New(view), map[engine.Play]int{}
	var search func(menu Menu, pressed int)
	search = func(menu Menu, pressed int) {
		for i, entry := range menu {
			switch {
			case slices.ContainsFunc(menu[:i], func(e Entry) bool { return e.Key == entry.Key }):
				t.Fatalf("two entries for %s", entry.Key)
			case len(entry.Plays) > 1:
				search(entry.Menu(), pressed+1)
			case p.Raise(view.Cards(entry.Plays[0])):
				play, _ := p.Play()
				if !slices.Equal(p.Cards(), view.Cards(entry.Plays[0])) {
					t.Fatalf("raising %v gave %v", view.Cards(entry.Plays[0]), p.Cards())
				}
				fewest[play] = pressed + 2
			}
		}
	}
	search(p.Menu(), 1)
	return fewest
}

func reachesAllIn(t *testing.T, keys int, view engine.View) {
	t.Helper()
	fewest := fewestKeys(t, view)
	for _, play := range view.Legal {
		if n, found := fewest[play]; !play.IsPass() && (!found || n > keys) {
			t.Fatalf("%v: %v from %v takes %d keys", view.Rules, view.Cards(play), view.Hand, n)
		}
	}
}

// Four keys are v, at most two letters and Enter. That holds for up to 24 × 24 plays.
func TestAnyPlayTakesAtMostFourKeys(t *testing.T) {
	for _, line := range everyKind {
		most, seen := 0, 0
		positions(t, line, 12, func(view engine.View) {
			reachesAllIn(t, 4, view)
			most, seen = max(most, len(view.Legal)), seen+1
		})
		t.Logf("%s: %d positions, of up to %d moves", line, seen, most)
	}
}

func TestAHugeChoiceTakesAFifthKey(t *testing.T) {
	view := lead(t, "daifugo", "3H 4H 5H 6H 7H 8H 9H 10H JH QH KH XB XR")
	if len(view.Legal) <= menuSize*menuSize {
		t.Fatalf("only %d plays", len(view.Legal))
	}
	reachesAllIn(t, 5, view)
}

func TestAnyPlayCanBePickedCardByCard(t *testing.T) {
	keyOf := map[engine.Value]Key{}
	for k, value := range valueKeys {
		keyOf[value] = k
	}
	for _, line := range everyKind {
		positions(t, line, 3, func(view engine.View) {
			for _, play := range New(view).plays {
				cards, clicks, keys := view.Cards(play), New(view), New(view)
				clicks.Press("backspace")
				keys.Press("backspace")
				if view.Trick.Reversed() {
					slices.Reverse(cards)
				}
				for n, i := range clicks.indexes(cards) {
					clicks.Point(i)
					keys.Press(keyOf[keyValue(cards[n])])
					for tries := 0; tries < 8 && keys.view.Hand[keys.raised[n]] != cards[n]; tries++ {
						keys.Press("n")
					}
				}
				for _, p := range []Picker{clicks, keys} {
					if got, legal := p.Play(); !legal || got != play || !p.Fault().IsZero() {
						t.Fatalf("%s: picking %v from %v gave %v", line, cards, view.Hand, p.Cards())
					}
				}
			}
		})
	}
}

func TestAnyKeysRaiseALegalMoveOrSayWhyNot(t *testing.T) {
	const keys = "<>^_=-nw3456789tjqka2xx"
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
		"": "3C", ">": "3C XR", ">>": "5C", ">>n": "5H", "5": "5C 5H", "9": "9C 9D 9S", "99n": "9C 9S",
		"x": "XR", "9x": "9C 9D 9S XR", "w": "5H 6H 7H", "wx": "XR 5H 6H 7H", "wxn": "5H 6H 7H XR",
		"-56x": "5H 6H XR", "-x56": "XR 5H 6H", "-56xn": "XR 5H 6H", "-7x5": "5H XR 7H", "-99-": "9C", "9--": "3C",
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
	view.Legal = view.Rules.TurnWithSuits(nil, view.Rules.HandOf(view.Hand), engine.CardSetOf(view.Hand), &view.Trick)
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
