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
	imitate := flag.Int("imitate", 3000, "batches in which to learn how ordinary players move")
	improve := flag.Int("improve", 10000, "batches of self-play")
	out := flag.String("out", "engine/bot/internal/policy", "the folder for the weights")
	flag.Parse()
	if err := run(*seed, *imitate, *improve, *out); err != nil {
		log.Fatal(err)
	}
}

// run learns the usual policy, and then from that start the best one.
func run(seed uint64, imitate, improve int, out string) error {
	syllabus, err := newSyllabus(rand.New(rand.NewPCG(seed, 0)), 400)
	if err != nil {
		return err
	}
	var t *trainer
	t = newTrainer(seed, syllabus, func(c course, left int, measure float64) error {
		log.Printf("%s: %d batches left; %s: %.4f", c.name, left, c.measure, measure)
		return os.WriteFile(filepath.Join(out, c.name+".weights"), t.file(), 0o644)
	})
	err = t.train(course{name: "usual", measure: "surprise in nats", batches: imitate, rounds: 16, rate: 0.008, round: (*worker).imitate})
	if err != nil {
		return err
	}

	var usual [policy.Families]network.Net
	for family := range policy.Families {
		usual[family] = network.New(t.weights(family))
	}
	return t.train(course{
		name: "best", measure: "places lost at a fork", batches: improve, rounds: 200, rate: 0.003,
		round: func(w *worker, net network.Net, rules *engine.Rules) error {
			return w.improve(net, usual[policy.FamilyOf(rules)], rules)
		},
	})
}
