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
// message. It leaves some rows, for which the cards go first, and then the logo.
func drawBanner(e *env, f *frame, r *canvas.Rect, leave int) {
	name, caption := logo, e.words.Word(canvas.Muted, "home.motto")
	if e.ascii() {
		name = []string{"", e.words.Key("home.name-in-ascii")}
	}
	if e.venue.Name != "" {
		caption = canvas.Strong.Text(e.venue.Name)
	}
	var motd []canvas.Line
	if e.venue.MOTD != "" {
		motd = canvas.Info.Text(e.venue.MOTD).Wrap(r.W)
	}

	var words canvas.Rect
	switch room := r.H - leave - len(motd); {
	case r.W >= besideWidth && room > cardart.Normal.H+1:
		r.CutTop(min(1, max(0, f.body.H-20))) // the menu needs the row in a window of 24
		words = r.CutTop(cardart.Normal.H)
		hand := words.CutLeft(32).Inset(2, 0)
		e.words.Faces.Row(&f.Canvas, hand, cardart.Normal, bannerCards, nil)
		words.CutTop(1)
		words.CutLeft(2)
	case room > len(name)+1:
		words = r.CutTop(len(name) + 1)
	case room > 0 && e.venue.Name != "":
		name, words = nil, r.CutTop(1)
	}
	for _, line := range name {
		f.Left(words.CutTop(1), canvas.Good.Text(line))
	}
	f.Left(words, caption)
	drawNote(f, r.CutTop(min(len(motd), max(r.H-leave, 1))), motd)
	if r.H > leave {
		r.CutTop(1)
	}
}
