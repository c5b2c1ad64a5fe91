package board

import (
	"strconv"

	"president/engine/message"
	"president/server/internal/screen/canvas"
)

// dailyScore is the sum of the reader's places, in a daily deal.
func (b *board) dailyScore() canvas.Line {
	var places []message.Value
	for _, place := range b.Daily.Places {
		if place > 0 {
			places = append(places, message.Ordinal(place))
		}
	}
	score := message.New("day.so-far").If(len(places) == b.Daily.Rounds, "over")
	return b.Words.Stress(canvas.Plain, canvas.Strong, score.With("places", message.Commas(places...)).Int("total", b.Daily.Places.Total()))
}

// dailyPlaces stands for the score in the panel, as points count for nothing.
func (b *board) dailyPlaces(r canvas.Rect) {
	for i, place := range b.Daily.Places {
		style := canvas.Muted
		if i+1 == b.Daily.Round {
			style = canvas.Plain
		}
		b.c.Left(r.Row(i), b.Words.Say(style, message.New("home.round").Int("round", i+1)))
		if place > 0 {
			b.c.Right(r.Row(i), b.Words.Say(canvas.Strong, message.Just(message.Ordinal(place))))
		}
	}
	b.c.Left(r.Row(b.Daily.Rounds), b.Words.Word(canvas.Strong, "heading.total"))
	b.c.Right(r.Row(b.Daily.Rounds), canvas.Strong.Text(strconv.Itoa(b.Daily.Places.Total())))
}
