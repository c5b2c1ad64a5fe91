package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"sync"

	"president/engine/bot"
	"president/engine/bot/review"
	"president/server"
	"president/server/records"
)

// reviewCommand reads nothing from the environment, which is the server's.
type reviewCommand struct {
	File     string `arg:"" help:"Records, one to a line; - is standard input."`
	Playouts limit  `env:"-" default:"${reviewPlayouts}" placeholder:"N" help:"The expert's budget for finding a better move (default ${default}, as on a server)."`
	Seed     uint64 `env:"-" default:"${reviewSeed}" placeholder:"S" help:"One seed gives one result (default ${default}, as on a server)."`
	JSON     bool   `env:"-" help:"Print a line of JSON for each move that had a choice."`
}

// Run reviews every good record, and fails if any is bad.
func (c *reviewCommand) Run() error {
	return withInput(c.File, func(in io.Reader) error { return c.review(in, os.Stdout, os.Stderr, runtime.GOMAXPROCS(0)) })
}

// reviewed is a record's choices, and once judging is over the expert's opinion of each.
type reviewed struct {
	recordLine
	choices  []review.Decision
	opinions []bot.Opinion
	judging  sync.WaitGroup
}

// review judges a few records ahead of the one that it is to print next.
func (c *reviewCommand) review(in io.Reader, out, errs io.Writer, cores int) error {
	printing, stop := context.WithCancel(context.Background())
	defer stop()
	rounds, busy := make(chan *reviewed, cores), make(chan struct{}, cores)
	var readErr error
	go func() {
		defer close(rounds)
		readErr = eachRecord(in, func(line recordLine) error {
			select {
			case rounds <- c.start(line, busy):
				return nil
			case <-printing.Done():
				return printing.Err()
			}
		})
	}()
	for round := range rounds {
		round.judging.Wait()
		if err := c.print(round, out, errs); err != nil {
			return err
		}
	}
	return readErr
}

// start has a record's choices judged, each holding a token of busy meanwhile.
func (c *reviewCommand) start(line recordLine, busy chan struct{}) *reviewed {
	r := &reviewed{recordLine: line}
	if r.fault == nil {
		r.choices, r.fault = review.Decisions(r.record)
	}
	r.choices = slices.DeleteFunc(r.choices, func(d review.Decision) bool { return !d.Choice || d.Gift && c.JSON })
	r.opinions = make([]bot.Opinion, len(r.choices))
	for i, choice := range r.choices {
		busy <- struct{}{}
		r.judging.Go(func() {
			defer func() { <-busy }()
			critique := choice.Critique(c.Seed, int(c.Playouts))
			for !critique.Done() {
				critique.Step()
			}
			r.opinions[i] = critique.Opinion()
		})
	}
	return r
}

func (c *reviewCommand) print(r *reviewed, out, errs io.Writer) (err error) {
	switch {
	case r.fault != nil && c.JSON:
		_, err = fmt.Fprintf(errs, "line %d: %s\n", r.number, server.English(r.fault))
	case r.fault != nil:
		_, err = fmt.Fprintf(out, "line %d: %s\n", r.number, server.English(r.fault))
	case c.JSON:
		err = r.writeJSON(out)
	default:
		err = records.WriteMarks(out, r.number, r.record, r.choices, r.opinions)
	}
	return err
}
