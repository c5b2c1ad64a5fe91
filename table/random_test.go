package table

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"president/engine"
	"president/engine/bot"
)

// crowd is a table under random comings and goings, and a plain account of who
// should be at it.
type crowd struct {
	*driver
	t       *rapid.T
	here    map[PlayerID]bool // at the table, and whether connected
	results int
}

func (c *crowd) report(effects Effects) {
	for _, r := range effects.Released {
		delete(c.here, r.Player)
	}
	for _, event := range effects.Events {
		if result, ok := event.(Result); ok {
			if c.results++; result.Round != c.results {
				c.t.Fatalf("result %d is of round %d", c.results, result.Round)
			}
		}
	}
}

func (c *crowd) stir() {
	name := fmt.Sprint("p", rapid.IntRange(0, 9).Draw(c.t, "who"))
	id := PlayerID(name)
	connected, present := c.here[id]
	verbs := []string{"join", "quick-join", "watch"}
	switch {
	case connected:
		verbs = []string{"move", "move", "wait", "wait", "deal", "resume", "drop", "leave", "join",
			"autopass", "autopass-off", "yield", "yield-off", "skip",
			"pause", "unpause", "unpause", "sitout", "leave-after", "ready", "set", "restart", "cover", "cover", "uncover",
			"last-round", "play-on"}
	case present:
		verbs = []string{"return", "wait"}
	}

	// A refusal, such as a deal in mid-round, is part of the mix.
	switch verb := rapid.SampledFrom(verbs).Draw(c.t, "verb"); verb {
	case "wait":
		c.wait(time.Duration(rapid.IntRange(0, 90).Draw(c.t, "seconds")) * time.Second)
	case "set":
		words := rapid.SampledFrom([]string{
			"classic seats=3", "classic seats=7 target=3", "hosted", "unhosted", "turn=5s", "order=down", "ranks=A,B", "rounds=1", "daifugo",
			"classic seats=auto", "seats=auto",
		})
		if setup, err := c.table.Coming().Amend(words.Draw(c.t, "words")); err == nil {
			_ = c.do(Set{c.table.host, setup})
		}
	case "restart":
		for id := range c.here {
			c.here[id] = false
		}
		if err := c.restart(); err != nil {
			c.t.Fatal(err)
		}
	case "move":
		_ = c.move(id, false)
	default:
		if c.here[id] = verb != "drop"; verb == "leave" {
			delete(c.here, id)
		}
		_ = c.do(commandsOf(Player{ID: id, Name: name})[verb])
	}
}

func (c *crowd) checkEveryoneIsThereOnce() {
	var there []PlayerID
	for _, p := range c.table.everyone() {
		there = append(there, p.ID)
	}
	slices.Sort(there)
	if want := slices.Sorted(maps.Keys(c.here)); !slices.Equal(there, want) {
		c.t.Fatalf("the table has %v, want %v", there, want)
	}
	if host := c.table.host; c.table.config.Quick != (host == "") || host != "" && !slices.Contains(there, host) {
		c.t.Fatalf("the host is %q, among %v", host, there)
	}
}

// checkItMovesOn has someone arrive and play, and requires that they get a seat.
func (c *crowd) checkItMovesOn() {
	const last = "latecomer"
	if err := c.do(Join{Player: Player{ID: last, Name: last}}); err != nil {
		c.t.Fatal(err)
	}
	for range 100_000 {
		if c.table.seatOf(last) != engine.NoSeat && c.table.phase() != Gathering {
			return
		}
		for _, p := range present(c.table.players()) { // each command is refused for some
			if c.table.paused() {
				_ = c.do(By{p.ID, Unpause{}})
			}
			if c.table.phase() == Gathering || c.table.awaitsHost() {
				_ = c.do(By{p.ID, Deal{}})
			}
		}
		if !c.step(c.now.Add(longestPause)) {
			c.t.Fatalf("the table has stalled: %+v", c.table.View(last))
		}
	}
	c.t.Fatal("the latecomer never got a seat")
}

func TestNobodyIsLostAndTheTableNeverStalls(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules, err := engine.ParseRules(rapid.SampledFrom([]string{
			"proletario", "classic seats=3 target=3", "schoolyard seats=6 flying=on equal=skip",
			"college", "french seats=5", "tycoon seats=3 rounds=2", "daifugo", "daifugo next-lead=card first-card=must jacks=reverse",
		}).Draw(t, "rules"))
		if err != nil {
			t.Fatal(err)
		}
		config := Config{Setup: Setup{Rules: rules, Bots: rapid.SampledFrom(bot.Levels()).Draw(t, "bots")}, Quick: rapid.Bool().Draw(t, "quick"), Timing: usualTiming}
		c := &crowd{t: t, here: map[PlayerID]bool{"p0": true}}
		c.driver = newDriver(config, rapid.Uint64().Draw(t, "seed"), c.report)
		if err := c.do(Join{Player: Player{ID: "p0", Name: "p0"}}); err != nil {
			t.Fatal(err)
		}
		for range 150 {
			if c.stir(); c.closed {
				if slices.ContainsFunc(c.table.players(), (*person).connected) {
					t.Fatal("the table closed on a connected player")
				}
				return
			}
			c.checkEveryoneIsThereOnce()
		}
		c.checkItMovesOn()
	})
}
