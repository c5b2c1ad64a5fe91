package screen

import (
	"president/engine"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
)

var (
	logo = []string{
		"█▀█ █▀█ █▀▀ █▀▀ █ █▀▄ █▀▀ █▄ █ ▀█▀",
		"█▀▀ █▀▄ ██▄ ▄▄█ █ █▄▀ ██▄ █ ▀█  █ ",
	}
	bannerCards = engine.Cards{
		engine.NewCard(engine.King, engine.Clubs), engine.NewCard(engine.Ace, engine.Hearts),
		engine.NewCard(engine.Two, engine.Spades), engine.ColourJokerCard,
	}
)

// drawBanner takes the top of r for the name of the game.
func (p *lobbyPage) drawBanner(e *env, f *frame, r *canvas.Rect) {
	name := logo
	if e.ascii() {
		name = []string{"", "P R E S I D E N T"}
	}
	words := r.CutTop(4)
	if r.W >= 60 && r.H >= 14 {
		words.H += r.CutTop(3).H
		words = words.Middle(60, 5)
		hand := words.CutLeft(4 * cardart.Normal.W)
		cardart.Row(&f.Canvas, hand, cardart.Normal, bannerCards, []cardart.Look{3: cardart.Raised})
		words.CutTop(1)
		words.CutLeft(2)
	}
	for _, line := range name {
		f.Centre(words.CutTop(1), canvas.Accent.Text(line))
	}
	f.Centre(words, canvas.Muted.Text("Be the first to lose all your cards"))
}
