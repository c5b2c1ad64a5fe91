package sparring

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"president/engine"
	"president/engine/bot"
)

// choices is the views with more than one move from some rounds of regular bots.
var choices = sync.OnceValue(func() (views []engine.View) {
	rng := rand.New(rand.NewPCG(6, 7))
	for range 80 {
		round := engine.Deal(engine.DefaultRules(), false, rng)
		for !round.Over() {
			view := round.View(round.Turn())
			if len(view.Legal) > 1 {
				views = append(views, view)
			}
			if err := round.Play(view.Seat, bot.Regular.Choose(view, rng)); err != nil {
				panic(err)
			}
		}
	}
	return views
})

// habit is how often, in percent, a player does something where it applies.
func habit(t *testing.T, player Player, applies func(*turn) bool, does func(*turn, engine.Play) bool) int {
	t.Helper()
	rng, chances, times := rand.New(rand.NewPCG(8, 9)), 0, 0
	for _, view := range choices() {
		now := &turn{View: view, hand: view.Rules.HandOf(view.Hand)}
		if !applies(now) {
			continue
		}
		play, err := view.Rules.PlayOn(engine.Trick{}, player(view, rng))
		if err != nil {
			t.Fatal(err)
		}
		if chances++; does(now, play) {
			times++
		}
	}
	if chances < 30 {
		t.Fatalf("only %d chances to show the habit", chances)
	}
	return 100 * times / chances
}

func always(*turn) bool { return true }

func TestHabitsStandOutFromRegular(t *testing.T) {
	passes := func(_ *turn, p engine.Play) bool { return p.IsPass() }
	for _, c := range []struct {
		name    string
		applies func(*turn) bool
		does    func(*turn, engine.Play) bool
	}{
		{"hoarder", func(t *turn) bool {
			return len(t.Hand) > 6 && slices.ContainsFunc(t.Legal, func(p engine.Play) bool { return t.prizes(p) > 0 })
		}, func(t *turn, p engine.Play) bool { return t.prizes(p) == 0 }},
		{"passer", func(t *turn) bool { return t.Trick.Open() }, passes},
		{"long", func(t *turn) bool { return !t.Trick.Open() && len(t.Hand) > 6 },
			func(_ *turn, p engine.Play) bool { return p.Count > 1 }},
		{"planner", func(t *turn) bool { return t.Trick.Open() && t.Counts[t.Trick.Maker] == 1 },
			func(_ *turn, p engine.Play) bool { return !p.IsPass() }},
	} {
		got, usual := habit(t, mustName(t, c.name), c.applies, c.does), habit(t, bot.Regular.Choose, c.applies, c.does)
		t.Log(c.name, got, usual)
		if got < usual+5 {
			t.Errorf("%s shows its habit %d%% of the time, and regular %d%%", c.name, got, usual)
		}
	}
}

func TestKeeperBreaksNoSet(t *testing.T) {
	for _, view := range choices() {
		now := turn{View: view, hand: view.Rules.HandOf(view.Hand)}
		cards := mustName(t, "keeper")(view, nil)
		if play, err := view.Rules.PlayOn(engine.Trick{}, cards); err != nil || now.splits(play) > 0 {
			t.Fatalf("played %v from %v (error %v)", cards, view.Hand, err)
		}
	}
}

func TestNoisyStraysAboutOneTimeInEight(t *testing.T) {
	got := habit(t, mustName(t, "noisy"), always, func(t *turn, p engine.Play) bool {
		return p.Hand() != t.Rules.HandOf(bot.Regular.Choose(t.View, rand.New(rand.NewPCG(1, 1))))
	})
	t.Log(got)
	if got < 9 || got > 16 {
		t.Errorf("strayed from regular in %d%% of its choices", got)
	}
}

func BenchmarkMove(b *testing.B) {
	for _, e := range roster {
		b.Run(e.name, func(b *testing.B) {
			views, rng := choices(), rand.New(rand.NewPCG(1, 1))
			for i := 0; b.Loop(); i++ {
				e.player(views[i%len(views)], rng)
			}
		})
	}
}
