package narrate

import (
	"testing"

	"president/engine"
	"president/lobby"
)

func TestAPartingNamesTheCardsThatWentWithAPlay(t *testing.T) {
	one := func(f engine.Face) engine.Cards { return engine.Cards{engine.NewCard(f, engine.Clubs)} }
	c := lobby.Comparison{
		Own: engine.Record{Rules: engine.DefaultRules()}, Parted: true,
		Yours:  engine.Move{Cards: one(engine.Seven), Give: one(engine.King)},
		Theirs: engine.Move{Cards: one(engine.Seven), Give: one(engine.Three)},
	}
	const want = "At move 1 you chose a 7 with a king, and the expert chose a 7 with a 3."
	if got := English.Text(Parting(c, "")); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
