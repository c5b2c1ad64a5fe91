package table

import (
	"math/rand/v2"
	"testing"
	"time"

	"president/engine"
	"president/engine/bot"
)

// soloRound is how long a round takes on average, from one deal to the next, for a player
// alone with bots who answers everything in half a second. All play as the regular bot does.
// A hurried player has auto-pass on, and skips as soon as they can.
func soloRound(tb testing.TB, words string, hurried bool, rounds int) time.Duration {
	const ann, answerTime = "ann", 500 * time.Millisecond
	setup, err := ParseSetup(words, Setup{Rules: engine.DefaultRules()})
	if err != nil {
		tb.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(1, 0))
	t, now := New(Config{Setup: setup, Timing: usualTiming}, rng, epoch), epoch
	var effects Effects
	do := func(at time.Time, c Command) {
		now = later(now, at)
		if effects, err = t.Do(now, c); err != nil {
			tb.Fatal(err)
		}
	}
	do(now, Join{Player: Player{ID: ann, Name: ann}})
	do(now, Connection{Player: ann, AutoPass: hurried})
	do(now, By{ann, Deal{}})
	for t.rounds <= rounds {
		var answer Command
		switch v := t.View(ann); {
		case v.Round.Give > 0:
			answer = By{ann, Give{bot.Regular.Choose(v.Round, rng)}}
		case v.Round.Turn == v.You && !v.Passing:
			answer = By{ann, Play{Cards: bot.Regular.Choose(v.Round, rng), At: v.Position}}
		case hurried && v.MaySkip && !t.skipping:
			answer = By{ann, Skip{}}
		case v.Phase == Between && !v.Seats[v.You].Ready && !t.skipping:
			answer = By{ann, Ready{}}
		}
		switch think := effects.Think; {
		case think != nil:
			do(now, BotMove{think.View.Seat, bot.Regular.Choose(think.View, rng), nil, think.Position, false})
		case answer != nil:
			do(now.Add(answerTime), answer)
		default:
			do(effects.Wake, Tick{})
		}
	}
	return now.Sub(epoch) / time.Duration(rounds)
}

func BenchmarkSoloRound(b *testing.B) {
	for _, rules := range []string{"proletario", "classic", "schoolyard", "college", "french", "tycoon", "daifugo"} {
		b.Run(rules, func(b *testing.B) {
			const rounds = 1000
			b.ReportMetric(soloRound(b, rules, false, rounds).Seconds(), "s/normal")
			b.ReportMetric(soloRound(b, rules+" pace=fast", false, rounds).Seconds(), "s/fast")
			b.ReportMetric(soloRound(b, rules+" pace=fast", true, rounds).Seconds(), "s/hurried")
		})
	}
}

func TestAHurriedRoundTakesUnderTwentySeconds(t *testing.T) {
	for _, rules := range []string{"proletario", "classic"} { // the default, and the longest
		if took := soloRound(t, rules+" pace=fast", true, 200); took >= 20*time.Second {
			t.Errorf("a round of %s takes %v by the table's clock", rules, took)
		}
	}
}
