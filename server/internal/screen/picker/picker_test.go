package picker

import (
	"cmp"
	"math/rand/v2"
	"strings"
	"testing"

	"president/engine"
)

var signs = map[rune]Key{'<': "left", '>': "right", '^': "up", '_': "down"}

func press(p *Picker, key rune) { p.Press(cmp.Or(signs[key], Key(key))) }

// lead is the view of a leader who holds hand.
func lead(t *testing.T, line, hand string) engine.View {
	t.Helper()
	rules, err := engine.ParseRules(line)
	if err != nil {
		t.Fatal(err)
	}
	view := engine.View{Rules: rules}
	for name := range strings.FieldsSeq(hand) {
		card, err := engine.ParseCard(name)
		if err != nil {
			t.Fatal(err)
		}
		view.Hand = append(view.Hand, card)
	}
	other := engine.Some(1, engine.Four)
	position := engine.NewPosition(&rules, []engine.Hand{rules.HandOf(view.Hand), other, other, other}, 0)
	if rules.SuitsMatter() {
		position.SetSuits([]engine.CardSet{view.Rules.CardSetOf(view.Hand), {}, {}, {}})
	}
	view.Legal = position.Plays(0, nil)
	return view
}

func TestKeys(t *testing.T) {
	const hand = "3C 5C 5D 9C 9D 9H 9S XB XR"
	for _, c := range []struct {
		rules      string
		give       int
		keys, want string
	}{
		{keys: "", want: "3"},
		{keys: ">", want: "5"},
		{keys: "k", want: "3"},
		{keys: "9", want: "9 9 9 9"},
		{keys: "99", want: "9 9 9"},
		{keys: "9^", want: "9"},
		{keys: "555", want: "5 5"},
		{keys: "x", want: "XB"},
		{keys: "xx", want: "XR"},
		{rules: "schoolyard", keys: "5", want: "5 5"},
		{rules: "schoolyard", keys: "55", want: "5"},
		{rules: "schoolyard", keys: "5x", want: "5 5 XB"},
		{rules: "schoolyard", keys: "5xx", want: "5 5 XB XR"},
		{rules: "schoolyard", keys: "5xxx", want: "5 5"},
		{rules: "schoolyard", keys: "55x", want: "5 XB"},
		{rules: "schoolyard", keys: "5^", want: "5 XB"},
		{give: 2, keys: "", want: "3 5"},
		{give: 2, keys: "9", want: "3 9"},
		{give: 2, keys: "55", want: "5 5"},
		{give: 2, keys: "93", want: "3 9"},
		{give: 2, keys: "<", want: "3 XR"},
		{give: 2, keys: "^>", want: "5 5"},
	} {
		view := lead(t, c.rules, hand)
		if c.give > 0 {
			view.Give, view.Legal = c.give, nil
		}
		p := New(view)
		for _, key := range c.keys {
			press(&p, key)
		}
		if got := strings.NewReplacer("C", "", "D", "", "H", "", "S", "").Replace(p.Cards().String()); got != c.want {
			t.Errorf("%+v: raised %s", c, got)
		}
	}
}

func TestWhatIsRaisedIsAlwaysLegal(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, line := range []string{"proletario", "schoolyard seats=9 swap=3,2 equal=skip", "classic jokers=high"} {
		rules := lead(t, "", "3C").Rules
		if err := rules.UnmarshalText([]byte(line)); err != nil {
			t.Fatal(err)
		}
		for range 20 {
			for round := engine.Deal(rules, true, rng); !round.Over(); {
				seat, move := round.Turn(), round.Play
				for s := range engine.Seat(rules.Seats) {
					if round.Giving().Has(s) {
						seat, move = s, round.Give
					}
				}
				view := round.View(seat)
				p := New(view)
				for range rng.IntN(6) {
					p.Point(rng.IntN(len(view.Hand)))
					press(&p, rune("<>^_359kx"[rng.IntN(9)]))
				}
				if err := move(seat, p.Cards()); err != nil {
					t.Fatalf("%s: %v from %v: %v", line, p.Cards(), view.Hand, err)
				}
			}
		}
	}
}
