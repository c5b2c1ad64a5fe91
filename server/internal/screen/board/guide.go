package board

import (
	"strings"

	"president/engine"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
	"president/table"
)

// guideRows is the room for a lesson's words, and one row for what to press.
func (b board) guideRows() int {
	if b.compact() {
		return 4
	}
	return 3
}

// guide draws a lesson's words, and under them what to press, in the rows of the log and
// the clock. Where both do not fit, the words give way to a refusal, and the usual prompt
// to the words.
func (b board) guide(r canvas.Rect) {
	next, words := b.nextKey(), canvas.Strong.Text(narrate.English.Key(b.Guide.Say))
	nextRows, wordRows := max(1, len(next.Balance(r.W))), len(words.Balance(r.W))
	if nextRows+wordRows <= r.H || b.Problem != "" || b.Guide.Asks || b.PausedBy != "" {
		b.paragraph(r.CutBottom(nextRows), next)
	}
	if wordRows <= r.H {
		b.paragraph(r.CutBottom(wordRows), words)
	}
}

// nextKey is the key that brings the raised cards nearer to those that the lesson asks for.
func (b board) nextKey() canvas.Line {
	press := func(key, why string) canvas.Line {
		return canvas.Info.Text("Press ").Add(canvas.Accent, key).Add(canvas.Info, " to "+why)
	}
	switch wanted := b.Guide.Cards; {
	case b.Problem != "":
		return canvas.Info.Text(b.Problem)
	case b.Phase == table.Between:
		return press("enter", "go on")
	case !b.Guide.Asks || b.PausedBy != "":
		return b.prompt()
	case len(wanted) == 0:
		return press("space", "pass")
	case b.Rules.HandOf(b.Picker.Cards()) != b.Rules.HandOf(wanted):
		return press(keysFor(wanted), "raise "+cardart.Values(wanted))
	case b.Phase == table.Swapping:
		return press("enter", "give the raised cards")
	}
	return press("enter", "play what is raised")
}

// keysFor is the key of each value among cards.
func keysFor(cards engine.Cards) string {
	var keys []string
	for i, card := range cards {
		switch value := card.Value(); {
		case i > 0 && value == cards[i-1].Value():
		case card.IsJoker():
			keys = append(keys, "x")
		case value == engine.Ten:
			keys = append(keys, "t")
		default:
			keys = append(keys, strings.ToLower(value.String()))
		}
	}
	return strings.Join(keys, " then ")
}
