package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func sampleLines(t testing.TB, name string) [][]byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil || len(data) == 0 {
		t.Fatal("no samples", err)
	}
	return slices.Collect(bytes.Lines(data))
}

func TestLegalSamples_9(t *testing.T) {
	for _, name := range []string{"legal.jsonl", "world-legal.jsonl", "more-legal.jsonl"} {
		for i, line := range sampleLines(t, name) {
			if _, err := ReadRecord(line); err != nil {
				t.Errorf("%s:%d: %v", name, i+1, err)
			}
		}
	}
}

func TestIllegalSamples_9(t *testing.T) {
	for _, name := range []string{"illegal.jsonl", "world-illegal.jsonl", "more-illegal.jsonl"} {
		for i, line := range sampleLines(t, name) {
			var want struct{ Foul int }
			if err := json.Unmarshal(line, &want); err != nil {
				t.Fatal(err)
			}
			_, err := ReadRecord(line)
			if fault, ok := errors.AsType[*faultError](err); !ok || fault.Move != want.Foul {
				t.Errorf("%s:%d: got %v, want a fault at move %d", name, i+1, err, want.Foul)
			}
		}
	}
}

func TestEveryRoundsRecordReadsBack_9(t *testing.T) {
	forEveryPosition(t, func(t *rapid.T, r *Round) {
		if !r.Over() {
			return
		}
		line, err := json.Marshal(r.Record(make([]string, r.rules.Seats)))
		if err != nil {
			t.Fatal(err)
		}
		rec, err := ReadRecord(bytes.ToLower(line))
		if err != nil || rec.Rules != r.rules || !slices.Equal(rec.Finish, r.Finish()) {
			t.Fatalf("%s\nread as %+v: %v", line, rec, err)
		}
	})
}

func FuzzReadRecord(f *testing.F) {
	for _, line := range slices.Concat(sampleLines(f, "legal.jsonl"), sampleLines(f, "illegal.jsonl"), sampleLines(f, "world-legal.jsonl")) {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line []byte) {
		rec, err := ReadRecord(line)
		if err != nil {
			return
		}
		again, err := json.Marshal(rec)
		if err == nil {
			_, err = ReadRecord(again)
		}
		if err != nil {
			t.Fatalf("a good record does not read back: %v", err)
		}
	})
}
