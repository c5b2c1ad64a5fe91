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
	want := fmt.Sprintf(`^%sline 3: \d+ of %d choices marked\n(  .*\n)*  Accuracy: ana \d+%%, bo[^\x1b]* \d+%%, cy \d+%%, seat 3 had nothing at stake\n$`, cause, len(choices)+len(rec.Pairs()))
	if !regexp.MustCompile(want).MatchString(text) {
		t.Errorf("%s does not match %s", text, want)
	}
}
