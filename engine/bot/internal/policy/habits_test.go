package policy_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"president/engine"
	"president/engine/bot"
	"president/engine/bot/internal/policy"
	"president/engine/bot/internal/sight"
	"president/engine/bot/sparring"
)

// surprise is how unexpected a player's choices are, in nats each, from a stranger and
// with the habits of the earlier rounds of a game of ten.
func surprise(t testing.TB, line string, player sparring.Player, games int) (stranger, known float64) {
	t.Helper()
	rules, err := engine.ParseRules(line)
	if err != nil {
		t.Fatal(err)
	}
	var mind policy.Mind
	best, usual := policy.Best(&rules), policy.Usual(&rules)
	rng, choices := rand.New(rand.NewPCG(1, 0)), 0.0
	for range games {
		habits := make([]policy.Habits, rules.Seats)
		for range 10 {
			before := slices.Clone(habits)
			for round := engine.Deal(rules, false, rng); !round.Over(); {
				view := round.View(round.Turn())
				cards := player(view, rng)
				if err := round.Play(view.Seat, cards); err != nil {
					t.Fatal(err)
				}
				if len(view.Legal) == 1 {
					continue
				}
				play, _ := rules.PlayOn(view.Trick, cards)
				s, made := sight.Of(&view), slices.Index(view.Legal, play)
				nats := func(h *policy.Habits) float64 {
					expected := h.Player(best, usual)
					return -math.Log(0.01 + 0.99*float64(mind.Chances(&expected, &s, view.Legal)[made]))
				}
				stranger, known, choices = stranger+nats(new(policy.Habits)), known+nats(&before[view.Seat]), choices+1
				habits[view.Seat].Watch(&mind, best, usual, &s, view.Legal, made)
			}
		}
	}
	return stranger / choices, known / choices
}

func unsearched(view engine.View, rng *rand.Rand) engine.Cards { return bot.Advise(view, rng, 0).Cards }

func lowest(view engine.View, _ *rand.Rand) engine.Cards { return view.Smallest() }

func TestHabitsMakeAPlayerLessSurprising(t *testing.T) {
	hoarder, _ := sparring.Named("hoarder")
	for name, player := range map[string]sparring.Player{"hoarder": hoarder, "lowest": lowest, "the best policy": unsearched} {
		if stranger, known := surprise(t, "classic", player, 2); known > 0.97*stranger {
			t.Errorf("%s: %.3f nats from a stranger, and %.3f when known", name, stranger, known)
		}
	}
}

func TestAPlayerWithoutHabitsIsSoonExpectedToDoAnything(t *testing.T) {
	random := func(view engine.View, rng *rand.Rand) engine.Cards {
		return view.Cards(view.Legal[rng.IntN(len(view.Legal))])
	}
	if stranger, known := surprise(t, "classic", random, 2); known > stranger*2/3 || math.IsNaN(known) {
		t.Errorf("%.3f nats from a stranger, and %.3f when known", stranger, known)
	}
}

// BenchmarkHabits reports how well the sparring players that may be tuned on are predicted.
func BenchmarkHabits(b *testing.B) {
	for _, line := range []string{"proletario", "classic"} {
		for _, name := range []string{"hoarder", "keeper", "noisy"} {
			b.Run(line+"/"+name, func(b *testing.B) {
				player, _ := sparring.Named(name)
				for b.Loop() {
					stranger, known := surprise(b, line, player, 40)
					b.ReportMetric(stranger, "nats-stranger")
					b.ReportMetric(known, "nats-known")
				}
			})
		}
	}
}
