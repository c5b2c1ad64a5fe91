package lines

import (
	"testing"

	"president/engine"
	"president/engine/rulestest"
	"president/server/internal/narrate"
	"president/server/protocol"
	"president/table"
)

func TestWithNamesTheGiftAndThenTheDiscard(t *testing.T) {
	var hand engine.Cards
	must(t, hand.UnmarshalJSON([]byte(`["3C","4D","7C","7H","7S","8H","9H","10H","KD","XR"]`)))
	v := &table.View{Phase: table.Playing, Round: engine.View{Rules: rulestest.Parse(t, "classic jokers=wild runs=above sevens=give tens=discard"), Hand: hand}}
	v.Round.Legal = v.Round.Rules.TurnWithSuits(nil, v.Round.Rules.HandOf(hand), v.Round.Rules.CardSetOf(hand), &v.Round.Trick)
	for line, want := range map[string]string{
		"play 7H 7S with 3C 4D":                   "7H 7S / 3C 4D / ",
		"PLAY 7h  With KD @4":                     "7H / KD / ",
		"7H":                                      "7H / 3C / ",
		"play 7 8 9 10 with k 4":                  "7H 8H 9H 10H / KD / 4D",
		"play 7C with 7":                          "7C / 7H / ",
		"play 10 with a joker":                    "10H /  / XR",
		"play a pair of kings with a joker":       "KD XR /  / ",
		"play the 7 of clubs with the 3 of clubs": "7C / 3C / ",
	} {
		c, err := protocol.ParseCommand(inFull(narrate.English, line, v))
		must(t, err)
		cards, with, err := c.Move(v.Round)
		move := v.Round.Move(cards, with)
		if got := move.Cards.String() + " / " + move.Give.String() + " / " + move.Discard.String(); err != nil || got != want {
			t.Errorf("%q is %s, want %s (%v)", line, got, want, err)
		}
	}
	for _, line := range []string{"play 7H with", "give 3C with 4D", "play with 3C", "play 7H with 7H", "play 7H with AS"} {
		c, err := protocol.ParseCommand(line)
		if err == nil {
			_, _, err = c.Move(v.Round)
		}
		if err == nil {
			t.Errorf("%q is taken", line)
		}
	}
}
