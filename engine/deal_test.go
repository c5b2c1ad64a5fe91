package engine

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
)

func TestDeck_2_2(t *testing.T) {
	for line, want := range map[string]string{
		"classic":                             "52 cards, ending 2D 2H 2S",
		"proletario":                          "54 cards, ending 2S XB XR",
		"joker-count=1":                       "53 cards, ending 2H 2S XR",
		"schoolyard seats=9":                  "108 cards, ending XB XR XR",
		"classic seats=6 decks=2 jokers=none": "104 cards, ending 2H 2S 2S",
	} {
		deck := mustRules(t, line).Deck()
		if got := fmt.Sprintf("%d cards, ending %s", len(deck), deck[len(deck)-3:]); got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func handSizes(r *Round) string {
	var sizes []int
	for _, hand := range r.dealt {
		sizes = append(sizes, len(hand))
	}
	return fmt.Sprint(sizes)
}

func TestSpareCards_3_2(t *testing.T) {
	for line, want := range map[string]string{"proletario": "[14 13 13 14]", "classic seats=5": "[11 11 10 10 10]"} {
		if got := handSizes(Deal(mustRules(t, line), true, seeded(1))); got != want {
			t.Errorf("%s: hands of %s, want %s", line, got, want)
		}
	}
	seen := map[string]bool{}
	for seed := range uint64(100) {
		seen[handSizes(Deal(DefaultRules(), false, seeded(seed)))] = true
	}
	if len(seen) != 6 {
		t.Errorf("without ranks any two of four get the spare cards; saw %v", seen)
	}
}

func TestSeating_3_3(t *testing.T) {
	for line, want := range map[string]string{"classic seats=5": "[0 1 2 3 4]", "schoolyard seats=5": "[0 4 3 2 1]"} {
		if got := fmt.Sprint(mustRules(t, line).Ranks()); got != want {
			t.Errorf("%s: ranks by seat are %s, want %s", line, got, want)
		}
	}
}

func TestFirstRound_3_4(t *testing.T) {
	openers := map[Seat]bool{}
	for seed := range uint64(50) {
		r := Deal(DefaultRules(), false, seeded(seed))
		openers[r.Turn()] = true
		r = Deal(mustRules(t, "classic seats=9 first-lead=3S"), false, seeded(seed))
		if !slices.Contains(r.hands[r.Turn()], NewCard(Three, Spades)) {
			t.Errorf("seed %d: the opener holds %s", seed, r.hands[r.Turn()])
		}
	}
	if got := slices.Sorted(maps.Keys(openers)); !slices.Equal(got, []Seat{0, 1, 2, 3}) {
		t.Errorf("opened by %v, want every seat, with no swap first", got)
	}
}

func TestLaterLeads_3_5(t *testing.T) {
	for line, want := range map[string]Seat{"swap=0": 0, "swap=0 next-lead=last": 1, "classic swap=0 next-lead=last": 3} {
		if got := Deal(mustRules(t, line), true, seeded(1)).Turn(); got != want {
			t.Errorf("%s: seat %d opens, want %d", line, got, want)
		}
	}
}

func TestSwap_4(t *testing.T) {
	r := Deal(DefaultRules(), true, seeded(3))
	const president, proletario, secretary, vp = 0, 1, 2, 3
	best := r.dealt[proletario][11:]

	if v := r.View(president); v.Give != 2 || len(v.Swaps) != 0 || !slices.Equal(v.Hand, r.dealt[president]) {
		t.Errorf("4.3: the President chooses two from the hand as dealt; got %+v", v)
	}
	if v := r.View(proletario); v.Give != 0 || !slices.Equal(v.Owed, best) {
		t.Errorf("4.2: the Proletario owes %s and chooses %d, want %s and none", v.Owed, v.Give, best)
	}
	for _, tc := range []struct{ got, want error }{
		{r.Give(president, best), ErrNotHeld},
		{r.Give(president, r.dealt[president][:1]), errGiftSize},
		{r.Give(proletario, best), errNoGift},
		{r.Give(vp, r.dealt[vp][:1]), nil}, // 4.1: without waiting for the other pair
		{r.Play(president, r.dealt[president][:1]), errSwapping},
		{r.Give(president, r.dealt[president][:2]), nil},
		{r.Give(president, r.dealt[president][2:4]), errNoGift},
	} {
		if !errors.Is(tc.got, tc.want) {
			t.Errorf("got %v, want %v", tc.got, tc.want)
		}
	}
	if want := r.rules.Sorted(r.dealt[president][2:], best); !slices.Equal(r.View(president).Hand, want) {
		t.Errorf("4.1: the President holds %s, want %s", r.View(president).Hand, want)
	}
	want := fmt.Sprint([]Swap{{vp, secretary, r.dealt[vp][:1]}, {secretary, vp, r.dealt[secretary][12:]}})
	if got := fmt.Sprint(r.View(secretary).Swaps); got != want || r.View(NoSeat).Swaps != nil {
		t.Errorf("4.4: the Secretary knows %s, want %s; a watcher knows %v", got, want, r.View(NoSeat).Swaps)
	}
}

func TestOpenSwapMayBeHandedBack_4_3(t *testing.T) {
	r := Deal(mustRules(t, "classic"), true, seeded(1))
	if err := r.Give(0, r.View(0).Swaps[0].Cards); err != nil {
		t.Fatal(err)
	}
	if !slices.EqualFunc(r.hands, r.dealt, slices.Equal) {
		t.Errorf("hands are %v, want them as dealt: %v", r.hands, r.dealt)
	}
}

func TestTitles_6_2(t *testing.T) {
	for line, want := range map[string]string{
		"proletario":                  "President VP Secretary Proletario",
		"classic seats=3":             "President VP Scum",
		"classic seats=5":             "President VP Citizen Citizen Scum",
		"schoolyard":                  "President VP Citizen Scum",
		"schoolyard seats=5":          "President VP Citizen Vice-Scum Scum",
		"classic titles=full":         "President VP Citizen Scum",
		"classic titles=full seats=6": "President VP Secretary Citizen Vice-Scum Scum",
	} {
		rules := mustRules(t, line)
		var titles []string
		for rank := range Rank(rules.Seats) {
			titles = append(titles, strings.TrimPrefix(string(rules.title(rank)), "title."))
		}
		if got := strings.Join(titles, " "); !strings.EqualFold(got, want) {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func TestWinner_6_3(t *testing.T) {
	finish := []Seat{2, 0, 1, 3}
	for _, tc := range []struct {
		line   string
		points []int
		want   Seat
	}{
		{"target=0", []int{50, 0, 50, 0}, NoSeat},
		{"target=11", []int{10, 0, 10, 0}, NoSeat},
		{"target=11", []int{11, 0, 10, 0}, 0},
		{"target=11", []int{11, 0, 11, 0}, 2},
	} {
		if got := mustRules(t, tc.line).WinnerAfter(0, finish, tc.points); got != tc.want {
			t.Errorf("%s %v: seat %d wins, want %d", tc.line, tc.points, got, tc.want)
		}
	}
}
