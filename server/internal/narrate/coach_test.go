package narrate

import (
	"math/rand/v2"
	"strings"
	"testing"

	"president/engine"
	"president/engine/rulestest"
)

const allTips = ^engine.Tips(0)

func TestTheCoachNamesWhatActed(t *testing.T) {
	for _, c := range []struct{ rules, hands, moves, want string }{
		{"proletario", "9C 9D 3C/4C 5C/4D 5D/4H 5H", "0 9C 9D; 1; 2; 3", "Coach: Everyone had one turn, so the 9s take it."},
		{"classic", "AC 3C/4C 5C/4D 5D/4H 5H", "0 AC; 1; 2; 3", "Coach: Nobody else would beat it, so the ace takes the trick."},
		{"classic eights=clear", "8C 3C/4C 5C/4D 5D/4H 5H", "0 8C", "Coach: Any play with an 8 takes the trick at once."},
		{"classic", "8C 3C/4C 5C/4D 5D/4H 5H", "0 8C", ""},
	} {
		v := play(t, c.rules, c.hands, c.moves)
		last := v.Round.Steps[len(v.Round.Steps)-1]
		var said []string
		var told engine.Tips
		for _, tip := range English.CoachMove(v.Rules, last, allTips) {
			said, told = append(said, tip.Spoken), told|tip.Rule
		}
		if got := strings.Join(said, " "); got != c.want {
			t.Errorf("%s, after %s:\n got %s\nwant %s", c.rules, c.moves, got, c.want)
		}
		if again := English.CoachMove(v.Rules, last, ^told); again != nil {
			t.Errorf("%s: told again: %v", c.rules, again)
		}
	}
}

func TestEveryHouseRuleHasATip(t *testing.T) {
	ownSake := map[string]bool{"Seats": true, "Titles": true} // they show, and never act
	common, more := engine.Menu()
	for _, option := range append(common, more...) {
		changes := ownSake[English.Text(option.Name())]
		for _, line := range []string{"proletario", "classic seats=6", "daifugo"} {
			rules := rulestest.Parse(t, line)
			for _, by := range []int{-1, 1} {
				next, _ := option.Step(rules, by)
				changes = changes || engine.TipsUnder(next) != engine.TipsUnder(rules)
			}
		}
		if !changes {
			t.Errorf("the coach has no line for %q", option.Name())
		}
	}
}

// coachRound plays a round at random, and passes on every tip that any seat would get.
func coachRound(t *testing.T, round *engine.Round, rng *rand.Rand, untold *engine.Tips, hear func([]Tip)) {
	t.Helper()
	for !round.Over() {
		seat := round.Turn()
		if flyers := round.Flyers(); len(flyers) > 0 {
			seat = flyers[0]
		}
		for s := range engine.Seat(engine.MaxSeats) {
			if round.Giving().Has(s) {
				seat = s
			}
		}
		v := round.View(seat)
		hear(English.CoachPosition(v, *untold))
		var err error
		if v.Give > 0 {
			err = round.Give(seat, v.Smallest())
		} else if err = round.Play(seat, v.Cards(v.Legal[rng.IntN(len(v.Legal))])); err == nil {
			hear(English.CoachMove(v.Rules, round.View(seat).Steps[len(v.Steps)], *untold))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	hear(English.CoachPosition(round.View(0), *untold))
}

func TestEveryTipComesUpInPlayAndFits(t *testing.T) {
	rng, untold := rand.New(rand.NewPCG(1, 2)), allTips
	hear := func(tips []Tip) {
		for _, tip := range tips {
			untold &^= tip.Rule
			if len(tip.Long.String()) > 78 || len(tip.Short.String()) > 40 || strings.Contains(tip.Spoken+tip.Short.String(), "{") {
				t.Errorf("too long, or with a blank: %q, %q", tip.Long, tip.Short)
			}
		}
	}
	for _, line := range []string{
		"proletario", "classic seats=6 decks=2 target=5 jokers=high", "schoolyard", "college", "french", "tycoon",
		"classic twos=clear equal=skip flying=on more-cards=higher next-lead=last passing=free",
		"classic twos=bomb equal=match more-cards=any jokers=wild quads=clear passing=final",
		"classic equal=force jokers=top runs=overlap lead-twos=off first-lead=QH next-lead=card first-card=must",
		"daifugo seats=3 runs=above revolution=all jacks=reverse suit-lock=on spade-three=on scoring=places",
		"spanish seats=6 highest=A spare-cards=aside order=fixed", "classic skip-card=5 sevens=give tens=discard",
	} {
		rules := rulestest.Parse(t, line)
		for i := 0; i < 300 && untold&engine.TipsUnder(rules) != 0; i++ {
			coachRound(t, engine.Deal(rules, i%2 == 1, rng), rng, &untold, hear)
		}
	}
	tips := engine.TipsOf(engine.DefaultRules())
	if len(tips) > 64 {
		t.Fatalf("%d tips do not fit in engine.Tips", len(tips))
	}
	for i, tip := range tips {
		if untold&(1<<i) != 0 {
			t.Errorf("never said: %s", tip.Message)
		}
	}
}
