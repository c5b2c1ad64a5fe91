package lines

import (
	"strings"
	"testing"

	"president/engine"
	"president/engine/rulestest"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/protocol"
	"president/table"
)

// facing is seat 1's view after seat 0 has led.
func facing(t *testing.T, ruleLine, lead, hand string) *table.View {
	t.Helper()
	rules := rulestest.Parse(t, ruleLine)
	fromDeck := func(names string) engine.Cards {
		c, err := protocol.ParseCommand("play " + names)
		must(t, err)
		cards, err := c.Cards(rules.Deck())
		must(t, err)
		return cards
	}
	top, err := rules.PlayOn(engine.Trick{}, fromDeck(lead))
	must(t, err)
	held, spare := fromDeck(hand), engine.Some(1, engine.Three)
	p := engine.NewPosition(&rules, []engine.Hand{top.Hand() + spare, rules.HandOf(held), spare, spare}, 0)
	p.Apply(0, top)
	return &table.View{
		Setup: table.Setup{Rules: rules}, Phase: table.Playing, You: 1,
		Round: engine.View{Rules: rules, Seat: 1, Hand: held, Trick: p.Trick(), Turn: p.Turn(), Legal: p.Plays(1, nil),
			Steps: []engine.Step{{Move: engine.Move{Cards: fromDeck(lead)}, Play: top}}},
	}
}

func TestThePromptSaysWhatCanBePlayed(t *testing.T) {
	for _, c := range []struct{ rules, lead, hand, want string }{
		{"proletario", "9 9", "4 J J 2 XR", "a pair of 9s. Play a pair of jacks, a 2 or the colour joker, or pass."},
		{"proletario", "A", "4 J", "an ace. You can only pass."},
		{"classic", "4", "5 6 7 8 9 10 J Q K", "a 4. Play a card above 4, or pass."},
		{"schoolyard", "9 9", "J J K joker", "a pair of 9s. Play a pair of jacks or a pair of kings with a joker, or pass."},
		{"schoolyard", "A", "joker", "an ace. Play a joker as a 2, or pass."},
		{"classic flying=on", "9 9", "9 9", "a pair of 9s. Play a pair of 9s to fly, or pass."},
	} {
		if got, want := (&narrator{printer: narrate.English}).promptOf(facing(t, c.rules, c.lead, c.hand)), "Your turn, on "+c.want; got != want {
			t.Errorf("%s, holding %s:\n got %s\nwant %s", c.rules, c.hand, got, want)
		}
	}
}

func TestAHintCanBeTypedBack(t *testing.T) {
	ann := connect(t, newLobby(t, "proletario", table.Timing{}), "ann")
	must(t, ann.Do(lobby.SetUp{Setup: table.Setup{Rules: engine.DefaultRules()}}))
	must(t, ann.Act(table.Deal{}))
	for onTurn := false; !onTurn; {
		<-ann.Changed()
		v := ann.Next().View
		onTurn = v != nil && len(v.Table.Round.Legal) > 0
	}
	hear := func(play mode, line string) string {
		must(t, ann.Do(lobby.FollowTables{})) // puts back the view that the last listener took
		return feed(t, play, ann, line)
	}
	if got := decode(t, hear(JSON, "hint")); got[len(got)-1].Type != "hint" || got[len(got)-1].Cards == nil {
		t.Errorf("JSON got %+v, want a hint last", got)
	}
	_, hint, _ := strings.Cut(hear(Text, "hint"), "Hint: ")
	move, _, _ := strings.Cut(hint, ".")
	if got := hear(Text, move); !strings.Contains(got, "\nYou play ") && !strings.Contains(got, "\nYou pass.") {
		t.Errorf("the hint %q gave\n%s", hint, got)
	}
}
