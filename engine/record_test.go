package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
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
	for _, name := range []string{"legal.jsonl", "world-legal.jsonl"} {
		for i, line := range sampleLines(t, name) {
			if _, err := ReadRecord(line); err != nil {
				t.Errorf("%s:%d: %v", name, i+1, err)
			}
		}
	}
}

func TestIllegalSamples_9(t *testing.T) {
	for _, name := range []string{"illegal.jsonl", "world-illegal.jsonl"} {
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

// TestFaults spoils the first sample, in which seat 1 owes 2H XR and seat 2 owes XB.
func TestFaults_9(t *testing.T) {
	sample := string(sampleLines(t, "legal.jsonl")[0])
	for _, tc := range []struct{ edits, want string }{
		{`{"v":1 => "v":1`, `not JSON, at byte 4: invalid character ':' after top-level value`},
		{`"v":1 => "v":2`, `"v" must be 1, the one format that this release reads`},
		{`"v":1 => "v":"1"`, `v cannot hold string`},
		{`"rules":"proletario", => `, `"rules" is missing`},
		{`"proletario" => "proletario twos=wild"`, `bad rule line: twos cannot be "wild"; choose plain, plus-one, clear or bomb`},
		{`"p0", => `, `3 players for 4 seats`},
		{`[0,3,2,1] => [0,1,2,3]`, `ranks: these rules seat the ranks as [0 3 2 1]`},
		{`"ranks":[0,3,2,1], => `, `swap: these rules and ranks call for no such gift from seat 1 to seat 0`},
		{`"3H","3C" => "3H","3H"`, `deal: 3H is dealt more often than the deck holds it`},
		{`"3H","3C" => "3H"`, `deal: 3C is not dealt`},
		{`"3H","3C" => "3H",null`, `no such card "": cards look like 3C, 10H, QD, 2S, XB and XR`},
		{`"2C"],["4C" => "2C","4C"],[ && [,"4D" => ["4D"`, `deal: seat 0 has 15 cards, which is not an even share`},
		{`,"2C"],["4C" => ],["2C","4C"`, `deal: seat 1 has a spare card that belongs to a higher rank`},
		{`["2H","XR"] => ["AH","XR"]`, `swap: seat 1 must give the strongest of its cards, such as 2H XR, and not AH XR`},
		{`["2H","XR"] => ["2S","XR"]`, `swap: seat 1 must give the strongest of its cards, such as 2H XR, and not 2S XR`},
		{`["10S","8C"] => ["10S"]`, `swap: seat 0 must give two cards to seat 1`},
		{`["10S","8C"] => ["10S","XR"]`, `swap: seat 0 gives 10S XR: not in the hand: XR`},
		{`{"seat":0,"cards":["5S"]}, => `, `move 1: seat 1: out of turn; it is seat 0's turn`},
		{`{"seat":1,"cards":["9C"]} => {"cards":["9C"]}`, `move 2: seat must be from 0 to 3`},
		{`{"seat":1,"cards":["9C"]} => {"seat":1,"cards":["9Z"]}`, `move 2: no such card "9Z": cards look like 3C, 10H, QD, 2S, XB and XR`},
		{`["9C"]} => ["9S"]} && ["3C"]}] => [7]}]`, `move 2: seat 1: not in the hand: 9S`},
		{`["3C"]}] => ["3C"]},{"seat":1,"cards":[]}]`, `move 81: seat 1: the round is over`},
		{`,{"seat":0,"cards":["3C"]}] => ]`, `finish: the moves stop before the round is over, with seat 0 on turn`},
		{`[2,3,0,1] => [3,2,0,1]`, `finish: the moves give the order [2 3 0 1]`},
		{`"finish" => "later":{"x":[1]},"finish"`, `<nil>`},
	} {
		line := sample
		for edit := range strings.SplitSeq(tc.edits, " && ") {
			old, replacement, _ := strings.Cut(edit, " => ")
			line = strings.Replace(line, old, replacement, 1)
		}
		if _, err := ReadRecord([]byte(line)); fmt.Sprint(err) != tc.want {
			t.Errorf("%s\ngot  %v\nwant %s", tc.edits, err, tc.want)
		}
	}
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
