package review

import (
	"slices"

	"president/engine"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/cardart"
)

// A layout is how the seats are drawn. It holds for the whole reel, so that
// nothing jumps about from one moment to the next.
type layout struct {
	width, height int  // of each seat
	plate, move   int  // the widths for the name, and for the move in this trick
	stacked       bool // those two are above the hand, and not on either side of it

	size     cardart.Size // zero if hands are written as text
	pitch    int
	spelling cardart.Spelling
}

// leastPitch is the closest that cards can lie and still be read.
const leastPitch = 3

// layoutFor draws hands as cards if they have room, and else as text.
func (r *Reel) layoutFor(area canvas.Rect) layout {
	hands, longest := r.fullHands()
	l := layout{plate: 9, move: 5}
	switch {
	case area.W >= 60:
		l.plate, l.move = 15, 11
	case len(r.moments[r.last()].round.Demoted) > 0:
		l.move = canvas.Width(r.Words.Key("reel.widest-place"))
	}
	rows := area.H / len(r.record.Hands)
	beside, under := area.W-l.plate-l.move-2, area.W-2

	var hand int // its width
	switch {
	case rows > cardart.Small.H && beside >= leastPitch*longest+2:
		l.size, l.pitch = cardart.Small, min(cardart.Small.W-1, (beside-cardart.Small.W)/(longest-1))
		hand, l.height = (longest-1)*l.pitch+l.size.W, l.size.H+1
	case rows > cardart.Tiny.H && beside >= leastPitch*longest:
		l.size, l.pitch = cardart.Tiny, min(cardart.Tiny.W+1, beside/longest)
		hand, l.height = longest*l.pitch, l.size.H+1
	case rows > cardart.Tiny.H+1 && under >= leastPitch*longest:
		l.size, l.pitch, l.stacked = cardart.Tiny, min(cardart.Tiny.W+1, under/longest), true
		hand, l.height = longest*l.pitch, l.size.H+2
	default:
		l.spelling, l.height = r.spellingFor(beside, hands), min(rows, 2)
		if rows >= 2 && (l.spelling > cardart.Spaced || r.record.Rules.SuitsMatter() && l.spelling != cardart.WithSuits) {
			l.spelling, l.stacked = r.spellingFor(under, hands), true
		}
		for _, cards := range hands {
			hand = max(hand, r.Words.Faces.Strip(l.spelling, cards, nil).Width())
		}
		l.plate += max(0, min(beside-hand, 8))
	}
	l.width = l.plate + hand + l.move + 2
	if l.stacked {
		l.width = max(hand+2, 36)
	}
	return l
}

// spellingFor gives up spaces before suits, under rules where those matter.
func (r *Reel) spellingFor(width int, hands []engine.Cards) cardart.Spelling {
	spelling := r.Words.Faces.SpellingFor(width, hands)
	tooLong := func(hand engine.Cards) bool {
		return r.Words.Faces.Strip(cardart.PackedSuits, hand, nil).Width() > width
	}
	if spelling != cardart.WithSuits && r.record.Rules.SuitsMatter() && !slices.ContainsFunc(hands, tooLong) {
		return cardart.PackedSuits
	}
	return spelling
}

// fullHands is every hand that is held before play starts, and the most cards in one.
func (r *Reel) fullHands() (hands []engine.Cards, longest int) {
	for _, m := range r.moments[:r.opening+1] {
		for _, hand := range m.hands {
			hands, longest = append(hands, hand), max(longest, len(hand))
		}
	}
	return hands, longest
}
