package board

import (
	"strings"

	"president/engine"
	"president/engine/message"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/picker"
	"president/table"
)

// guideRows is the room for a lesson's words, and one row for what to press.
func (b *board) guideRows() int {
	if b.compact {
		return 4
	}
	return 3
}

// guide draws a lesson's words, and under them what to press, in place of the prompt.
// Where both do not fit, the words give way to a refusal, and the usual prompt
// to the words.
func (b *board) guide(r canvas.Rect) {
	next, words := b.nextKey(), b.Words.Word(canvas.Strong, b.Guide.Say)
	nextRows, wordRows := max(1, len(next.Balance(r.W))), len(words.Balance(r.W))
	if nextRows+wordRows <= r.H || b.Problem != "" || b.Guide.Asks || b.PausedBy != "" {
		b.paragraph(r.CutBottom(nextRows), next)
	}
	if wordRows <= r.H {
		b.paragraph(r.CutBottom(wordRows), words)
	}
}

// nextKey is the key that brings the raised cards nearer to those that the lesson asks for.
func (b *board) nextKey() canvas.Line {
	press := func(key string, to message.Key) canvas.Line {
		return b.Words.Stress(canvas.Info, canvas.Accent, message.New(to).Text("key", key))
	}
	switch wanted := b.Guide.Cards; {
	case b.Problem != "":
		return canvas.Info.Text(b.Problem)
	case b.Phase == table.Between:
		return press("enter", "felt.press-to-go-on")
	case !b.Guide.Asks || b.PausedBy != "":
		return b.prompt()
	case len(wanted) == 0:
		return press("space", "felt.press-to-pass")
	case b.Rules.HandOf(b.Picker.Cards()) != b.Rules.HandOf(wanted):
		raise := message.New("felt.press-to-raise").With("keys", b.keysFor(wanted))
		return b.Words.Stress(canvas.Info, canvas.Accent, raise.Text("cards", b.Words.Faces.Values(wanted)))
	case b.Phase == table.Swapping:
		return press("enter", "felt.press-to-give")
	}
	return press("enter", "felt.press-to-play")
}

// keysFor is the key of each value among cards.
func (b *board) keysFor(cards engine.Cards) message.Value {
	var keys message.Value = message.Text(b.keyOf(cards[0]))
	for i, card := range cards[1:] {
		if card.Face() != cards[i].Face() {
			keys = message.New("felt.key-after-key").With("first", keys).Text("last", b.keyOf(card))
		}
	}
	return keys
}

// keyOf is the key that raises a card: its letter in the reader's language, if it has one.
func (b *board) keyOf(card engine.Card) string {
	if face := card.Face(); face >= engine.Jack && face <= engine.Ace {
		return strings.ToLower(b.Words.Faces.Letter(face))
	}
	return string(picker.KeyOf(card))
}
