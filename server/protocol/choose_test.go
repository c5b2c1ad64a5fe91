package protocol

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"president/engine"
	"president/engine/rulestest"
	"president/table"
)

func choose(t *testing.T, line string, view engine.View) engine.Cards {
	t.Helper()
	c, err := ParseCommand(line)
	if err != nil {
		t.Fatal(err)
	}
	chosen, err := c.Choose(view)
	if err != nil {
		t.Fatal(err)
	}
	return chosen
}

func TestTypedCardsPickALegalChoice(t *testing.T) {
	const held = "3C 3S 5C 5H 6D 6H 7H 9C 9D 9S 10C JC XB XR"
	for _, c := range []struct {
		trick      engine.Trick
		pile       string
		line, want string
	}{
		{line: "play 7 5 6", want: "5H 6H 7H"},
		{line: "play joker 5 6", want: "5H 6H XB"},
		{line: "play 6 xr 5H", want: "5H 6H XR"},
		{line: "play 6H XR 5H", want: "5H 6H XR"},
		{line: "play XR 5H 6H", want: "XR 5H 6H"},
		{line: "play 5 7 joker", want: "5H XB 7H"},
		{line: "play 9", want: "9S"}, // the others are in runs, the diamond with both jokers
		{line: "play 9S 9", want: "9D 9S"},
		{line: "play 3 5 9", want: "3C 5C 9C"},
		{line: "give 9", want: "9C"},
		{trick: engine.Trick{Revolution: true}, line: "play 5 6 joker", want: "XB 5H 6H"},
		{pile: "XB", line: "play 3", want: "3S"},
		{pile: "QD KD AD", line: "play 5 6 7", want: "5H 6H 7H"}, // too weak, and so refused as a run
		{trick: engine.Trick{Lock: 1<<engine.Clubs | 1<<engine.Spades}, pile: "4C 4S", line: "play 9 9", want: "9C 9S"},
	} {
		view := engine.View{Rules: rulestest.Parse(t, "daifugo"), Hand: cards(t, held), Trick: c.trick}
		var err error
		if view.Trick.Top, err = view.Rules.PlayOn(engine.Trick{}, cards(t, c.pile)); err != nil {
			t.Fatal(err)
		}
		view.Legal = view.Rules.TurnWithSuits(nil, view.Rules.HandOf(view.Hand), view.Rules.CardSetOf(view.Hand), &view.Trick)
		if got := choose(t, c.line, view).String(); got != c.want {
			t.Errorf("%q on %q gave %s, want %s", c.line, c.pile, got, c.want)
		}
	}
}

func TestEveryLegalEntryPlaysItselfAndItsValuesAreLegal(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, line := range []string{"college", "tycoon", "daifugo", "daifugo decks=2 seats=8 jokers=wild jacks=reverse"} {
		round := engine.Deal(rulestest.Parse(t, line), false, rng)
		for !round.Over() {
			view := round.View(round.Turn())
			state := NewState(0, "", &table.View{Round: view}, time.Time{})
			for _, entry := range slices.DeleteFunc(state.Legal, func(cs engine.Cards) bool { return len(cs) == 0 }) {
				if got := choose(t, "play "+entry.String(), view); !slices.Equal(got, entry) {
					t.Fatalf("%s: %s was played as %s", line, entry, got)
				}
				values := strings.Join(each(entry, func(c engine.Card) string { return view.Rules.FaceOf(view.Rules.ValueOf(c)).String() }), " ")
				if play, err := view.Rules.PlayOn(view.Trick, choose(t, "play "+values, view)); err != nil || !slices.Contains(view.Legal, play) {
					t.Fatalf("%s: the values of %s gave %+v, %v", line, entry, play, err)
				}
			}
			if err := round.Play(view.Seat, view.Cards(view.Legal[rng.IntN(len(view.Legal))])); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestAStateHasWhatTheHouseRulesHaveSetOff(t *testing.T) {
	trick := engine.Trick{Revolution: true, Lock: 1<<engine.Clubs | 1<<engine.Hearts, MustMatch: true, MustHold: true}
	got, err := json.Marshal(NewState(0, "", &table.View{
		Setup: table.Setup{Rules: rulestest.Parse(t, "daifugo")}, GameRound: 2, GameLength: 4,
		Round: engine.View{Trick: trick, Demoted: []engine.Seat{2, 0}},
	}, time.Time{}))
	want := `"game_round":2,"game_length":4,"ratings":[],"leaving_costs":false,"reversed":true,"revolution":true,"jack_back":false,"lock":["C","H"],` +
		`"must_match":true,"first_card":"3D","demoted":[2,0]}`
	if err != nil || !strings.HasSuffix(string(got), want) {
		t.Errorf("got %s and %v, want it to end %s", got, err, want)
	}
}
