package narrate

import (
	"os"
	"slices"
	"strings"
	"testing"

	"president/engine"
	"president/engine/rulestest"
)

func inEnglish(err error) string {
	if err == nil {
		return "<nil>"
	}
	return English.Error(err)
}

// TestFaults spoils the first sample, in which seat 1 owes 2H XR and seat 2 owes XB.
func TestFaults_9(t *testing.T) {
	samples, err := os.ReadFile("../../../engine/testdata/legal.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	sample, _, _ := strings.Cut(string(samples), "\n")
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
		if _, err := engine.ReadRecord([]byte(line)); inEnglish(err) != tc.want {
			t.Errorf("%s\ngot  %v\nwant %s", tc.edits, inEnglish(err), tc.want)
		}
	}
}

func TestRefusalsSayWhatIsLegal(t *testing.T) {
	for _, tc := range []struct{ rules, lead, answer, want string }{
		{"", "9C 9D", "4C", "a 4 is no answer to a pair of 9s: play a pair above 9, a 2, a joker, or pass"},
		{"", "9C 9D 9H", "4C 4D", "a pair of 4s is no answer to three 9s: play a triple above 9, a pair of 2s, a joker, or pass"},
		{"classic equal=skip flying=on", "9C", "4C", "a 4 is no answer to a 9: play a card above 9, a 9 to skip, three 9s to fly, or pass"},
		{"classic", "2C", "4C", "a 4 is no answer to a 2: play nothing higher, so pass"},
	} {
		rules, held := rulestest.Parse(t, tc.rules), cardsOf(t, "9C 9D 9H 2C 4C 4D")
		rec := engine.Record{Version: 1, Rules: rules, Players: names, Hands: []engine.Cards{cardsOf(t, "9C 9D 9H 2C"), cardsOf(t, "4C 4D"), nil, nil}}
		for _, c := range slices.DeleteFunc(rules.Deck(), func(c engine.Card) bool { return slices.Contains(held, c) }) {
			shortest := 0
			for seat, hand := range rec.Hands {
				if len(hand) < len(rec.Hands[shortest]) {
					shortest = seat
				}
			}
			rec.Hands[shortest] = append(rec.Hands[shortest], c)
		}
		rec.Moves = []engine.Move{{Cards: cardsOf(t, tc.lead)}}
		r, err := rec.Replay(1)
		if err != nil {
			t.Fatal(err)
		}
		if err := r.Play(1, cardsOf(t, tc.answer)); inEnglish(err) != tc.want {
			t.Errorf("got  %v\nwant %s", inEnglish(err), tc.want)
		}
	}
}
