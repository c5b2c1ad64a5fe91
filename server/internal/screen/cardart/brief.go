package cardart

import (
	"cmp"
	"slices"

	"president/engine"
	"president/server/internal/screen/canvas"
)

// Brief names the cards of a play with their suits, as fully as fits in width:
// "9♥ 9♠ ★", "9♥♠★", "5♥ ★ 7♥" or "5★7♥".
func (f *Faces) Brief(cards engine.Cards, width int) canvas.Line {
	first := slices.IndexFunc(cards, func(card engine.Card) bool { return !card.IsJoker() })
	full := f.Strip(WithSuits, cards, nil)
	if full.Width() <= width || first < 0 {
		return full
	}
	index, pip, suit := f.face(cards[first])
	if slices.ContainsFunc(cards, func(card engine.Card) bool { return !card.IsJoker() && card.Face() != cards[first].Face() }) {
		return canvas.Fit(width, f.Strip(Spaced, cards, nil).Add(suit.text, pip), f.Strip(Packed, cards, nil).Add(suit.text, pip))
	}
	line := canvas.Plain.Text(index)
	for _, card := range cards {
		index, pip, suit := f.face(card)
		line = line.Add(suit.text, cmp.Or(pip, index))
	}
	return line
}
