package cardart

import (
	"testing"

	"github.com/charmbracelet/x/ansi"

	"president/engine"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
)

func TestNoCardSticksOutBehindAnother(t *testing.T) {
	hand := engine.Cards{
		engine.NewCard(engine.Three, engine.Clubs), engine.NewCard(engine.Five, engine.Spades),
		engine.NewCard(engine.Queen, engine.Hearts), engine.NewCard(engine.King, engine.Diamonds),
	}
	var c canvas.Canvas
	c.Reset(22, Normal.H+1)
	FacesOf(narrate.English).Row(&c, c.Bounds(), Normal, hand, []Look{Dimmed, Raised, Resting, Dimmed})
	const want = `     ╭───╮
     │5  │╭───╮
╭───╮│♠  ││Q  │╭─────╮
│3  ││   ││♥ ♛││K    │
│♣  │╰───╯│   ││♦    │
│   │     ╰───╯│     │`
	if got := ansi.Strip(c.Render(&canvas.Palette{}, canvas.Unicode)); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}
