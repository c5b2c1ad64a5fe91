package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"president/engine"
	"president/engine/bot"
	"president/engine/bot/review"
)

// sortedDeal is a ranked round whose hands are so far apart that few moves need a search.
func sortedDeal(t *testing.T) (rec engine.Record, choices []int) {
	t.Helper()
	rules, err := engine.ParseRules("classic")
	if err != nil {
		t.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(1, 0))
	snapshot := engine.Deal(rules, true, rng).Snapshot([]string{"ana", "bo\x1b[2J", "cy", ""})
	snapshot.Record.Hands, snapshot.Record.Swaps = slices.Collect(slices.Chunk(rules.Deck(), 13)), nil
	round, err := snapshot.Restore()
	for _, pair := range rules.Pairs(rules.Ranks()) {
		if err == nil {
			err = round.Give(pair.High, round.View(pair.High).Smallest())
		}
	}
	for move := 1; err == nil && !round.Over(); move++ {
		view := round.View(round.Turn())
		if len(view.Legal) > 1 {
			choices = append(choices, move)
		}
		err = round.Play(view.Seat, bot.Regular.Choose(view, rng))
	}
	if err != nil {
		t.Fatal(err)
	}
	return round.Record(snapshot.Record.Players), choices
}

// accuracies is how each seat's is worded, with no playouts and the seed 0.
func accuracies(t *testing.T, rec engine.Record) (words []string) {
	t.Helper()
	decisions, err := review.Decisions(rec)
	check(t, err)
	tallies := make([]review.Tally, rec.Rules.Seats)
	for _, d := range slices.DeleteFunc(decisions, func(d review.Decision) bool { return !d.Choice }) {
		critique := d.Critique(0, 0)
		for !critique.Done() {
			critique.Step()
		}
		tallies[d.Seat].Add(critique.Opinion().Loss, critique.Opinion().Stake)
	}
	for _, tally := range tallies {
		if percent, ok := tally.Accuracy(); ok {
			words = append(words, fmt.Sprint(percent, "%"))
		} else {
			words = append(words, "had nothing at stake")
		}
	}
	return words
}

func TestReview(t *testing.T) {
	rec, choices := sortedDeal(t)
	written, err := json.Marshal(rec)
	if err != nil {
		t.Fatal(err)
	}
	const cause = "line 1: expected a JSON object, and found array\n"
	review := func(c reviewCommand, cores int) (string, string) {
		var out, errs strings.Builder
		err := c.review(strings.NewReader("\ufeff[]\r\n\r\n"+string(written)), &out, &errs, cores)
		if fmt.Sprint(err) != "bad records: 1 of 2" {
			t.Errorf("ended with %v", err)
		}
		return out.String(), errs.String()
	}

	out, errs := review(reviewCommand{JSON: true}, 1)
	lines := slices.Collect(strings.Lines(out))
	if errs != cause || len(lines) != len(choices) {
		t.Fatalf("%d lines for %d choices, and the errors %q", len(lines), len(choices), errs)
	}
	for i, number := range choices {
		move := rec.Moves[number-1]
		cards, _ := json.Marshal(move.Cards)
		want := fmt.Sprintf(`^\{"line":3,"move":%d,"seat":%d,"cards":%s,"best":\[.*\],"loss":\d(\.\d\d?)?,"marked":(true|false)\}\n$`,
			number, move.Seat, regexp.QuoteMeta(string(cards)))
		if !regexp.MustCompile(want).MatchString(lines[i]) {
			t.Errorf("%s does not match %s", lines[i], want)
		}
	}
	if again, _ := review(reviewCommand{JSON: true}, 4); again != out {
		t.Errorf("on four cores:\n%s\non one:\n%s", again, out)
	}

	text, _ := review(reviewCommand{}, 2)
	of := accuracies(t, rec)
	want := fmt.Sprintf(`^%sline 3: \d+ of %d choices marked\n(  .*\n)*  Accuracy: ana %s, bo[^\x1b]* %s, cy %s, seat 3 %s\n$`,
		cause, len(choices)+len(rec.Pairs()), of[0], of[1], of[2], of[3])
	if !regexp.MustCompile(want).MatchString(text) {
		t.Errorf("%s does not match %s", text, want)
	}
}
