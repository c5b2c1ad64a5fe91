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

// drawBanner takes the top of r for the name of the game, and the server's name and
// message. Where rows are few, a message takes the place of the logo.
func drawBanner(e *env, f *frame, r *canvas.Rect) {
	name, caption := logo, e.words.Word(canvas.Muted, "home.motto")
	if e.ascii() {
		name = []string{"", e.words.Key("home.name-in-ascii")}
	}
	if e.venue.Name != "" {
		caption = canvas.Strong.Text(e.venue.Name)
	}
	var motd []canvas.Line
	if e.venue.MOTD != "" {
		motd = canvas.Info.Text(e.venue.MOTD).Balance(r.W)
	}

	var words canvas.Rect
	switch {
	case r.W >= 60 && r.H >= 18+len(motd):
		if motd == nil {
			r.CutTop(1)
		}
		if len(motd) < 2 {
			motd = append(motd, nil) // a gap above the menu
		}
		words = r.CutTop(5).Middle(60, 5)
		hand := words.CutLeft(4 * cardart.Normal.W)
		e.words.Faces.Row(&f.Canvas, hand, cardart.Normal, bannerCards, []cardart.Look{3: cardart.Raised})
		words.CutTop(1)
		words.CutLeft(2)
	case r.H >= 14+len(motd):
		words = r.CutTop(len(name) + 1)
	case e.venue.Name != "":
		name, words = nil, r.CutTop(1)
	}
	for _, line := range name {
		f.Centre(words.CutTop(1), canvas.Accent.Text(line))
	}
	f.Centre(words, caption)
	for _, line := range motd {
		f.Centre(r.CutTop(1), line)
	}
}
