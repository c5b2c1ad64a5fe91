package table

import (
	"reflect"
	"slices"
	"testing"

	"president/engine"
	"president/engine/bot"
)

func TestARecordTellsWhatWasDoneInAPersonsPlace(t *testing.T) {
	s := hurriedTable(t, "classic turn=10s", "bob")
	var results []Result
	s.report = func(effects Effects) {
		for _, event := range effects.Events {
			if result, ok := event.(Result); ok {
				results = append(results, result)
			}
		}
	}
	choosing := func(v View) bool { return v.Round.Turn == v.You && len(v.Round.Legal) > 1 }
	missed := len(s.playUntil(choosing).Round.Steps)
	for len(s.table.View("ann").Round.Steps) == missed {
		s.mustStep()
	}
	want := engine.Covered{Moves: []int{missed}}
	if restored, err := s.table.Snapshot().Restore(s.timing(), s.table.rng, s.now); err != nil || !reflect.DeepEqual(restored.covered, want) {
		t.Errorf("a restart loses %+v; error: %v", want, err)
	}
	s.playUntil(func(View) bool { return len(results) == 2 })
	if first, second := results[0].Record.Covered, results[1].Record.Covered; !reflect.DeepEqual(first, want) || !reflect.DeepEqual(second, engine.Covered{}) {
		t.Errorf("the rounds have %+v and %+v, want %+v and nothing", first, second, want)
	}
}

func TestWhatCameBeforeARetryIsNotThePlayers(t *testing.T) {
	rec := playedOut(t, "classic")
	first := slices.IndexFunc(rec.Moves, func(m engine.Move) bool { return m.Seat == 0 })
	practice, err := Retry{Record: rec, Swaps: len(rec.Swaps), Moves: first + 1}.Practice("ann", bot.Regular)
	if err != nil {
		t.Fatal(err)
	}
	want := engine.Covered{Gifts: []engine.Seat{0}, Moves: []int{first}}
	if got := madeBefore(practice.Exercises[0]); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
