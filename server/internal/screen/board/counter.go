package board

import (
	"fmt"
	"slices"

	"president/engine"
	"president/engine/message"
	"president/server/internal/screen/canvas"
)

// counterWidth is the least room that the card counter gets beside the talk.
const counterWidth = 37

// counterLines is the card counter: with suits if they matter and it then fits in width
// and rows. It has a mark for each card, so it needs one deck.
func (b *board) counterLines(width, rows int) []canvas.Line {
	if b.Rules.SuitsMatter() && b.Rules.Decks == 1 {
		if lines := b.unseenSuits(); len(lines) <= rows && lines[0].Width() <= width {
			return lines
		}
	}
	lines := b.unseenCounts()
	given := b.Round.Given()
	for _, given := range given[:min(len(given), max(0, rows-len(lines)))] {
		lines = append(lines, b.Words.Say(canvas.Muted, message.New("felt.you-gave").Text("name", b.Memo.cast.Names[given.To]).With("cards", given.Cards)))
	}
	return lines
}

func (b *board) counter(r canvas.Rect, lines []canvas.Line) {
	for i, line := range lines {
		b.c.Centre(r.Row(i), line)
	}
}

// valuesInOrder is the deck's values, weakest first by the order in force.
func (b *board) valuesInOrder() []engine.Value {
	var values []engine.Value
	deck := b.Rules.HandOf(b.Rules.Deck())
	for strength := range engine.Value(engine.ColourJoker + 1) {
		if value := b.Round.Trick.Strength(strength); deck.Count(value) > 0 {
			values = append(values, value)
		}
	}
	return values
}

// unseenCounts is how many of each value the other seats hold between them, apart
// from the cards that the reader gave away. A value with only those left counts 0, not a dot.
func (b *board) unseenCounts() []canvas.Line {
	values, counts := b.Words.Word(canvas.Muted, "felt.counter-card"), b.Words.Word(canvas.Muted, "felt.counter-unseen")
	width := max(values.Width(), counts.Width())
	values, counts = padded(nil, width-values.Width()).Join(values), padded(nil, width-counts.Width()).Join(counts)
	held, unseen := b.Round.Unseen(), b.Rules.HandOf(b.Round.Unplaced())
	for _, value := range b.valuesInOrder() {
		name := b.Words.Faces.Letter(b.Rules.FaceOf(value))
		values = values.Add(nameStyle(held.Count(value)), " "+name)
		counts = counts.Join(count(held.Count(value), unseen.Count(value), 1+canvas.Width(name)))
	}
	return []canvas.Line{values, counts}
}

// unseenSuits has the suits of each value under it, two to a row. Those that the
// reader gave away are faint.
func (b *board) unseenSuits() []canvas.Line {
	lines := make([]canvas.Line, 3)
	others, unseen, given := b.Round.Unseen(), b.Round.Unplaced(), b.Round.UnseenCards()
	for i, value := range b.valuesInOrder() {
		if i > 0 {
			for row := range lines {
				lines[row] = lines[row].Add(canvas.Plain, " ")
			}
		}
		held := others.Count(value)
		if value >= engine.Joker {
			lines[0], lines[1] = lines[0].Add(nameStyle(held), b.Words.Faces.Letter(b.Rules.FaceOf(value))), lines[1].Join(count(held, b.Rules.HandOf(unseen).Count(value), 1))
			lines[2] = lines[2].Add(canvas.Plain, " ")
			continue
		}
		lines[0] = lines[0].Add(nameStyle(held), fmt.Sprintf("%-2s", b.Words.Faces.Letter(b.Rules.FaceOf(value))))
		for suit := range engine.Spades + 1 {
			mark := canvas.Muted.Text("·")
			switch card := b.Rules.CardOf(value, suit); {
			case slices.Contains(unseen, card):
				mark = b.Words.Faces.Pip(card)
			case slices.Contains(given, card):
				mark = canvas.Muted.Text(b.Words.Faces.Pip(card)[0].Text)
			}
			lines[1+suit/2] = lines[1+suit/2].Join(mark)
		}
	}
	return lines
}

func nameStyle(held int) canvas.Style {
	if held == 0 {
		return canvas.Muted
	}
	return canvas.Strong
}

func count(held, unseen, width int) canvas.Line {
	if held == 0 {
		return canvas.Muted.Text(fmt.Sprintf("%*s", width, "·"))
	}
	return canvas.Info.Text(fmt.Sprintf("%*d", width, unseen))
}
