package narrate

import (
	"strings"
	"testing"

	"president/engine"
	"president/engine/bot"
)

func TestAMarkContrastsTheTwoMoves(t *testing.T) {
	rules, err := engine.ParseRules("classic sevens=give")
	if err != nil {
		t.Fatal(err)
	}
	cards := func(text string) (cs engine.Cards) {
		for word := range strings.FieldsSeq(text) {
			var c engine.Card
			if err := c.UnmarshalText([]byte(word)); err != nil {
				t.Fatal(err)
			}
			cs = append(cs, c)
		}
		return cs
	}
	step := func(seat engine.Seat, on engine.Trick, text string, place engine.Rank) engine.Step {
		text, with, _ := strings.Cut(text, " with ")
		play, _ := rules.PlayOn(on, cards(text)) // a pass has no cards to read
		return engine.Step{
			Move: engine.Move{Seat: seat, Cards: cards(text), Give: cards(with)}, Outcome: engine.Outcome{Taker: engine.NoSeat},
			Play: play, On: on, OnTurn: true, Place: place,
		}
	}
	cast := Cast{Printer: English, Rules: rules, Names: []string{"ann", "bo", "cy", "di"}}
	const hand = "4C 6D 9H 9S KC AD 2S"
	for _, c := range []struct{ hand, on, made, better, out, want string }{
		{hand, "8C", "9H", "KC", "", "You played 9H. That broke up a pair of 9s"},
		{hand, "", "9H", "9H 9S", "", "broke up a pair of 9s"},
		{hand, "8C", "2S", "KC", "", "spent a 2 too early"},
		{hand, "", "4C", "9H 9S", "7D", "let bo out"},
		{hand, "8C", "", "KC", "QD", "You passed. That let bo out"},
		{hand, "", "4C", "6D", "7D", "too easy to beat"}, // bo would have gone out on either
		{hand, "8C", "", "KC", "", "missed a chance to shed a king"},
		{hand, "8C", "AD", "KC", "", "higher than was needed"},
		{hand, "8C", "AD", "", "", "worth keeping"},
		{hand, "", "KC", "4C", "", "left weaker cards"},
		{"9H 9S", "", "9H", "9H 9S", "", "missed going out"},
		{hand, "gift", "4C 9H", "4C 6D", "", "You gave 4C 9H. That broke up a pair of 9s"},
		{hand, "gift", "AD", "4C", "", "parted with an ace"},
		{hand, "gift", "4C", "6D", "", "harder to play"},
		{"7C " + hand, "", "7C with AD", "7C with 4C", "", "You played 7C with AD. That parted with an ace"},
	} {
		better, with, _ := strings.Cut(c.better, " with ")
		m := Mark{Hand: cards(c.hand), Better: bot.Advice{Cards: cards(better), With: cards(with), Reason: "reason.cheap"}, Loss: 0.33}
		var on engine.Trick
		if c.on == "gift" {
			m.Gift = cards(c.made)
		} else {
			on.Top = step(3, on, c.on, engine.NoRank).Play
			m.Steps = []engine.Step{step(0, on, c.made, engine.NoRank)}
		}
		if c.out != "" {
			m.Steps = append(m.Steps, step(1, on, c.out, 0))
		}
		fault := cast.Mark(m).Fault
		if got := fault[0].String(); !strings.Contains(got, c.want) || !strings.HasSuffix(got, "cost about a third of a place") {
			t.Errorf("%+v: %s", c, got)
		}
		if short := []rune(fault[len(fault)-1].String()); len(short) > 40 {
			t.Errorf("%q does not fit a phone", string(short))
		}
	}
}

func TestACostIsInRoundWords(t *testing.T) {
	for places, want := range map[float64]string{0.21: "about a fifth of a place", 0.5: "about half a place", 1.1: "about a place", 2.6: "about 3 places"} {
		if got := English.Text(cost(places)); got != want {
			t.Errorf("%v: %s", places, got)
		}
	}
}

func TestATrendComparesTheLaterRoundsWithTheEarlier(t *testing.T) {
	for want, percents := range map[string][]int{
		"70% in the last round":                   {70},
		"80% in the last 3 rounds":                {70, 80, 90},
		"85% in the last 2 rounds, up from 65%":   {60, 70, 80, 90},
		"50% in the last 3 rounds, down from 95%": {100, 90, 50, 40, 60},
		"80% in the last 2 rounds, as before":     {80, 80, 70, 90},
	} {
		if got := English.AccuracyTrend(percents).Spoken; got != want {
			t.Errorf("%v: %s", percents, got)
		}
	}
}
