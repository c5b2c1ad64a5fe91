package lines

import (
	"strings"
	"testing"

	"president/engine"
	"president/engine/rulestest"
	"president/server/internal/narrate"
	"president/table"
)

func TestALeadIsWarnedOfAFoulFinish(t *testing.T) {
	rules := rulestest.Parse(t, "french")
	for value, warned := range map[engine.Value]bool{engine.Two: true, engine.Ace: false} {
		prompt := (&narrator{printer: narrate.English}).promptOf(&table.View{Setup: table.Setup{Rules: rules}, Phase: table.Playing, Round: engine.View{
			Rules: rules, Hand: engine.Cards{rules.CardOf(value, engine.Hearts)}, Legal: []engine.Play{{Value: value, Count: 1}},
		}})
		if strings.Contains(prompt, "foul finish") != warned {
			t.Errorf("with only a %v, the prompt is %q", value, prompt)
		}
	}
}

func TestTextTellsWhichRoundOfTheGameItIs(t *testing.T) {
	got := feed(t, Text, connect(t, newLobby(t, "tycoon", slow), "ann"), "queue\ndeal\n")
	if want := "Round 1. It is the game's 1st of 3."; !strings.Contains(got, want) {
		t.Errorf("no %q in:\n%s", want, got)
	}
}
