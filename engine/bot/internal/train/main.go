// Command train learns the weights of package policy. One seed gives one result on
// machines of one architecture, whatever their number of cores.
package main

import (
	"flag"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"

	"president/engine"
	"president/engine/bot/internal/network"
	"president/engine/bot/internal/policy"
)

func main() {
	seed := flag.Uint64("seed", 1, "of everything random")
	imitate := flag.Int("imitate", 12000, "batches in which to learn how ordinary players move")
	improve := flag.Int("improve", 34000, "batches of self-play")
	out := flag.String("out", "engine/bot/internal/policy", "the folder for the weights")
	flag.Parse()
	if err := run(*seed, *imitate, *improve, *out); err != nil {
		log.Fatal(err)
	}
}

// run learns the usual policy. The best one starts by imitating too, and then plays that and itself.
func run(seed uint64, imitate, improve int, out string) error {
	syllabus, err := newSyllabus(rand.New(rand.NewPCG(seed, 0)), 400)
	if err != nil {
		return err
	}
	trainerOf := func(eye policy.Eye, file string) (t *trainer) {
		return newTrainer(seed, eye, syllabus, func(c course, left int, measure float64) error {
			log.Printf("%s: %d batches left; %s: %.4f", file, left, c.measure, measure)
			return os.WriteFile(filepath.Join(out, file), t.file(), 0o644)
		})
	}
	usual, best := trainerOf(policy.Glance, "usual.weights"), trainerOf(policy.Scrutiny, "best.weights")
	imitation := course{measure: "surprise in nats", batches: imitate, rounds: 16, rate: 0.008, round: (*worker).imitate}
	if err := usual.train(imitation); err != nil {
		return err
	}
	imitation.batches /= 10
	if err := best.train(imitation); err != nil {
		return err
	}

	var rivals [policy.Families]network.Net
	for family := range policy.Families {
		rivals[family] = network.New(usual.weights(family))
	}
	return best.train(course{
		measure: "places lost at a fork", batches: improve, rounds: 300, rate: 0.002,
		round: func(w *worker, learning *policy.Policy, rules *engine.Rules) error {
			return w.improve(learning, policy.New(rivals[policy.FamilyOf(rules)], policy.Glance, rules), rules)
		},
	})
}
