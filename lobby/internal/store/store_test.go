package store

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"president/engine"
)

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// samples is the engine's sample rounds, each played by player 1.
func samples(t *testing.T) (rounds []Round) {
	t.Helper()
	data, err := os.ReadFile("../../../engine/testdata/legal.jsonl")
	check(t, err)
	for line := range bytes.Lines(data) {
		rec, err := engine.ReadRecord(line)
		check(t, err)
		rounds = append(rounds, Round{ID: RoundID(len(rounds) + 1), Record: rec, Present: []Attendance{{Player: 1}}})
	}
	rng := rand.New(rand.NewPCG(1, 0))
	for _, line := range []string{"college", "french", "tycoon", "daifugo", "daifugo seats=6 decks=2 jacks=reverse more-cards=any next-lead=card rounds=9"} {
		rules, err := engine.ParseRules(line)
		check(t, err)
		round := engine.Deal(rules, false, rng)
		for !round.Over() { // random play spends jokers in runs, whose order must be kept
			view := round.View(round.Turn())
			check(t, round.Play(view.Seat, view.Cards(view.Legal[rng.IntN(len(view.Legal))])))
		}
		rec := round.Record(strings.Fields("a b c d e f")[:rules.Seats])
		rounds = append(rounds, Round{ID: RoundID(len(rounds) + 1), Record: rec, Present: []Attendance{{Player: 1}}})
	}
	return rounds
}

func TestRoundsComeBackWholeAndOnce(t *testing.T) {
	s, err := Open(t.Context(), "")
	check(t, err)
	defer func() { check(t, s.Close()) }()
	want := samples(t)
	check(t, s.Save(t.Context(), Batch{Rounds: want}), s.Save(t.Context(), Batch{Rounds: want}))

	var got []Round
	for before := RoundID(0); before != 1; before = got[len(got)-1].ID {
		page, err := s.History(t.Context(), Query{Player: 1, Before: before, Most: 10})
		check(t, err)
		got = append(got, page...)
	}
	slices.Reverse(got)
	if !slices.EqualFunc(got, want, func(a, b Round) bool {
		x, errA := a.Record.Replay(len(a.Record.Moves))
		y, errB := b.Record.Replay(len(b.Record.Moves))
		check(t, errA, errB)
		return reflect.DeepEqual(x.Record(a.Record.Players), y.Record(b.Record.Players)) && slices.Equal(a.Record.Finish, b.Record.Finish)
	}) {
		t.Errorf("%d rounds went in, and %d came out or changed", len(want), len(got))
	}
}

func TestACutOffPlayIsAnError(t *testing.T) {
	rec := samples(t)[0].Record
	data := encodePlay(rec)
	if err := decodePlay(data[:len(data)-1], &engine.Record{Rules: rec.Rules}); !errors.Is(err, errBadPlay) {
		t.Errorf("got %v", err)
	}
}

func TestAFolderHasOneServer(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "what? 100% #1")
	check(t, os.Mkdir(dir, 0o700))
	first, err := Open(t.Context(), dir)
	check(t, err)
	if _, err := Open(t.Context(), dir); !errors.Is(err, ErrInUse) {
		t.Errorf("got %v", err)
	}
	check(t, first.Close())
	second, err := Open(t.Context(), dir)
	check(t, err)
	check(t, second.Close())
}

func TestARefusedFileIsLeftUntouched(t *testing.T) {
	const pageSize, userVersion, application = 4096, 60, 68 // offsets in SQLite's header
	for name, tc := range map[string]struct {
		spoil func([]byte) []byte
		want  error
	}{
		"newer":                        {func(b []byte) []byte { b[userVersion] = 1; return b }, errNewer},
		"another's":                    {func(b []byte) []byte { b[application] = 0; return b }, errDamaged},
		"another's, of a high version": {func(b []byte) []byte { b[application], b[userVersion] = 0, 1; return b }, errDamaged},
		"not SQLite":                   {func([]byte) []byte { return []byte("notes") }, errDamaged},
		"cut short":                    {func(b []byte) []byte { return b[:len(b)-pageSize] }, errDamaged},
		"a zeroed page":                {func(b []byte) []byte { clear(b[len(b)-pageSize:]); return b }, errDamaged},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			s, err := Open(t.Context(), dir)
			check(t, err)
			check(t, s.Save(t.Context(), Batch{Rounds: samples(t)}), s.Close())
			good, err := os.ReadFile(s.path)
			check(t, err)
			spoilt := tc.spoil(good)
			check(t, os.WriteFile(s.path, spoilt, 0o600))

			_, refusal := Open(t.Context(), dir)
			after, err := os.ReadFile(s.path)
			if check(t, err); !errors.Is(refusal, tc.want) || !bytes.Equal(after, spoilt) {
				t.Errorf("got %v, and the file is the same: %v", refusal, bytes.Equal(after, spoilt))
			}
		})
	}
}

func TestSavesAreFlushedThroughTheDrivesCache(t *testing.T) {
	s, err := Open(t.Context(), t.TempDir())
	check(t, err)
	defer func() { check(t, s.Close()) }()
	for pragma, want := range map[string]int{"synchronous": 2, "fullfsync": 1, "checkpoint_fullfsync": 1} {
		var got int
		if check(t, s.writer.QueryRowContext(t.Context(), "PRAGMA "+pragma).Scan(&got)); got != want {
			t.Errorf("%s is %d, want %d", pragma, got, want)
		}
	}
}

func TestWhatWasPlayedForSomebodyIsStored(t *testing.T) {
	for _, round := range samples(t) {
		rec := round.Record
		rec.Covered.Moves = []int{0, len(rec.Moves) - 1}
		if len(rec.Swaps) > 0 {
			rec.Covered.Gifts = []engine.Seat{rec.Swaps[0].From}
		}
		got := engine.Record{Rules: rec.Rules, Players: rec.Players}
		check(t, decodePlay(encodePlay(rec), &got))
		if _, err := got.Replay(len(got.Moves)); err != nil || !reflect.DeepEqual(got.Covered, rec.Covered) {
			t.Errorf("%+v came back as %+v; error: %v", rec.Covered, got.Covered, err)
		}
	}
}
