package daily

import (
	"slices"
	"testing"

	"president/engine"
)

func TestARememberedAnswerPartsWithTheSameCards(t *testing.T) {
	one := func(f engine.Face) engine.Cards { return engine.Cards{engine.NewCard(f, engine.Clubs)} }
	seven := engine.Move{Cards: one(engine.Seven), Give: one(engine.Three)}
	ten := engine.Move{Seat: 1, Cards: one(engine.Ten), Discard: one(engine.King)}
	earlier, view := play{Moves: []engine.Move{seven, ten}}, engine.View{Seat: 1}
	if move, ok := (play{Moves: []engine.Move{seven}}).answerIn(earlier, view); !ok || !slices.Equal(move.With(), ten.Discard) {
		t.Errorf("the answer is %v (%t), want %v", move, ok, ten)
	}
	seven.Give = one(engine.Four)
	if move, ok := (play{Moves: []engine.Move{seven}}).answerIn(earlier, view); ok {
		t.Errorf("after another gift, the answer is still %v", move)
	}
}
