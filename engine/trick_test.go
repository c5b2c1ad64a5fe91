package engine

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

var fouls = map[string]error{
	"not-held": ErrNotHeld, "not-a-set": errNotASet, "out-of-turn": ErrOutOfTurn, "must-lead": ErrMustLead,
	"lead-of-twos": errLeadOfTwos, "no-answer": errNoAnswer, "over": ErrRoundOver, "first-card": errFirstCard,
}

// Each script starts with seat 0 to lead. "1 9H 9S" is a move and "1" a pass. After
// it, "!foul" is the refusal expected; ">2" says that seat 2 is then on turn to
// answer, and "^2" that it is to lead. "places 2 - 0" is each seat's place so far.
type trickScript struct{ name, rules, hands, script string }

var trickScripts = []trickScript{
	{"2.1 values rise to the 2, and suits add nothing", "classic seats=3", "AC 3C / AS KS 2C / 3D 4D",
		"0 AC; 1 AS !no-answer; 1 KS !no-answer; 1 2C >2"},
	{"2.3 a set is of one value, and there are no runs", "classic seats=3", "3C 4C 5C 5D / 6C / 7C",
		"0 3C 4C 5C !not-a-set; 0 5C 5C !not-held; 0 5H !not-held; 0 5C 5D >1"},
	{"2.3 wild jokers count toward the four", "schoolyard seats=3", "5C 5D 5H 5S XR 9C / 6C / 7C",
		"0 5C 5D 5H 5S XR !not-a-set; 0 5C 5D 5H XR >1"},
	{"2.3 two decks make sets of eight", "schoolyard seats=6 decks=2", "5C 5C 5D 5D 5H 5H 5S 5S XR / 6C / 7C / 8C / 9C / JC",
		"0 5C 5C 5D 5D 5H 5H 5S 5S XR !not-a-set; 0 5C 5C 5D 5D 5H 5H 5S XR >1"},
	{"2.4 high jokers are a value above the 2", "classic seats=3 jokers=high", "2C 2D 3C / XB XR 4C / 5C",
		"0 2C 2D; 1 XR !no-answer; 1 XB 4C !not-a-set; 1 XB XR >2"},
	{"2.4 high jokers are equal", "classic seats=3 jokers=high", "XB 3C / XR 4C / 5C", "0 XB; 1 XR !no-answer"},
	{"2.4 a wild joker takes the set's value", "classic seats=3 jokers=wild", "8C XB 3C / 7C XR 9C 3D / 5C",
		"0 8C XB; 1 7C XR !no-answer; 1 9C XR >2"},
	{"2.4 wild jokers alone are 2s", "classic seats=3 jokers=wild", "AC 3C / XB 4C / 2C XR",
		"0 AC; 1 XB; 2 2C !no-answer; 2 XR !no-answer"},
	{"2.4 a trump joker is played alone", "", "XB XR 3C / 4C / 5C / 6C", "0 XB XR !not-a-set; 0 3C XR !not-a-set"},
	{"3.1 play moves to the left", "classic seats=3", "3C 9C / 4C 9D / 5C 9H", "1 4C !out-of-turn; 0 3C >1; 2 5C !out-of-turn; 1 4C >2; 2 5C >0"},
	{"5.1 the leader may not pass", "", "2C 3C / 4C / 5C / 6C", "0 !must-lead; 0 2C >1"},
	{"5.1 no lead of 2s while there is another set", "schoolyard seats=3 lead-twos=off", "2C XR 3C / 4C / 5C",
		"0 2C !lead-of-twos; 0 XR !lead-of-twos; 0 3C XR >1"},
	{"5.1 2s may be led as the only sets", "schoolyard seats=3 lead-twos=off", "2C XR / 4C / 5C", "0 XR ^0"},
	{"5.1 a trump joker is another set", "lead-twos=off", "2C XR / 4C / 5C / 6C", "0 2C !lead-of-twos; 0 XR ^0"},
	{"5.2 same number, higher value, or pass", "classic seats=3", "5C 5D 3C / 6C 6D 6H 4C 4D / 7C",
		"0 5C 5D; 1 6C !no-answer; 1 6C 6D 6H !no-answer; 1 4C 4D !no-answer; 1 >2"},
	{"5.3 one trip gives nobody a second turn", "", "3C AC / 4C 9D / 5C 9H / 6C 9S", "0 3C; 1; 2 5C >3; 3 ^2"},
	{"5.3 one trip is a rule of its own", "classic seats=3 trips=one", "3C AC / 4C 9D / 5C 9H", "0 3C; 1 4C >2; 2 ^1"},
	{"5.3 many trips let a passer back in", "classic seats=3", "3C AC / 6C 9D / 5C 9H", "0 3C; 1; 2 5C >0; 0 >1; 1 6C >2; 2; 0 ^1"},
	{"5.3 a final pass lasts the trick", "classic seats=3 passing=final", "3C 7C AC / 6C 9D / 5C 9H",
		"0 3C; 1; 2 5C >0; 0 7C >2; 2 ^0; 0 AC >1"},
	{"5.4 plain 2s need the full number", "classic seats=3", "5C 5D 3C / 2C 2D 4C / 6C", "0 5C 5D; 1 2C !no-answer; 1 2C 2D >2"},
	{"5.4 plus-one 2s take one card more", "", "5C 5D 5H 3C / 2C 2D 4C / 2H 2S 6C / 7C",
		"0 5C 5D 5H; 1 2C !no-answer; 1 2C 2D >2; 2 2H !no-answer; 2 2H 2S !no-answer"},
	{"5.4 the pile counts the 2s played", "jokers=high", "5C 5D 3C / 2C 4C / XB XR 6C / 7C", "0 5C 5D; 1 2C; 2 XB XR !no-answer; 2 XB >3"},
	{"5.4 plus-one 2s do not skip on 2s", "equal=skip", "2C 3C / 2D 4C / 6C / 7C", "0 2C; 1 2D !no-answer"},
	{"5.4 clearing 2s end the trick", "classic seats=3 twos=clear jokers=high", "5C 5D 3C / 2C 2D 2H 4C / XR 6C",
		"0 5C 5D; 1 2C !no-answer; 1 2C 2D ^1; 1 2H ^1"},
	{"5.4 a lone bomb takes any number", "classic seats=3 twos=bomb", "5C 5D 5H 3C / 2C 2D 4C / 6C",
		"0 5C 5D 5H; 1 2C 2D !no-answer; 1 2C ^1"},
	{"5.5 the colour joker ends the trick", "", "5C 5D 5H 3C / XR 4C / XB 6C / 7C", "0 5C 5D 5H; 1 XR ^1"},
	{"5.5 the duel waits for the colour joker alone", "", "5C 3C / XB 4C / 6C / XR 2C", "0 5C; 1 XB >3; 3 2C !no-answer; 3 XR ^3"},
	{"5.5 the duel may be declined", "", "XB 3C / 4C / XR 6C / 7C", "0 XB >2; 2 ^0"},
	{"5.5 no duel for one who has acted", "", "5C XR / XB 4C / 6C / 7C", "0 5C; 1 XB ^1"},
	{"5.5 no duel when it is off", "joker-duel=off", "XB 3C / XR 4C / 6C / 7C", "0 XB ^0"},
	{"5.5 a joker never answers its equal", "classic seats=6 decks=2 jokers=trump equal=skip", "XB 3C / XB XR / 4C / XR 5C / 6C / 7C",
		"0 XB >1; 1 XB !no-answer; 1 >3; 3 XR ^3"},
	{"5.6 an equal play skips the next player", "classic equal=skip passing=final", "5C 3C / 5D 4C / 9C 6C / 7C 8C",
		"0 5C; 1 5D >3; 3 7C >0; 0; 1 >2"},
	{"5.6 skipping the last to act ends the trick", "equal=skip", "5C 3C / 4C / 5D 6C / 7C", "0 5C; 1; 2 5D ^2"},
	{"5.7 a flight comes out of turn, after a pass too", "classic flying=on passing=final", "5C 5D 3C / 5H 5S 4C / 6C / 7C",
		"0 5C 5D; 1 >2; 1 5H !out-of-turn; 1 5H 5S ^1"},
	{"5.7 nobody flies on their own play", "classic flying=on", "5C 5D 5H 5S 3C / 4C / 6C / 7C", "0 5C 5D; 0 5H 5S !out-of-turn"},
	{"5.7 equal plays lie together, and a flight beats a skip", "classic flying=on equal=skip", "5C 5S 3C / 5D 4C / 6C / 5H 7C",
		"0 5C; 1 5D >3; 3 5H >1; 0 5S ^0"},
	{"5.7 wild jokers help but alone are 2s", "schoolyard flying=on", "5C 5D 3C / 4C / XB XR 5H / 7C",
		"0 5C 5D; 2 XB XR !out-of-turn; 2 5H XB ^2"},
	{"5.7 no flight on a trick that has ended", "flying=on", "3C 4C / 6C / 5H 5S 5D 7C / 5C 8C", "0 3C; 1; 2; 3 5C ^3; 2 5H 5S 5D !out-of-turn"},
	{"5.8 the lead passes left from an empty hand", "classic", "9C / 4C 4D / 5C 5D / 6C 6D", "0 9C >1; 1; 2; 3 ^1"},
	{"6.1 the round ends when one player has cards", "classic seats=3", "3C / 4C / 5C 6C", "0 3C >1; 1 4C; 2 5C !over"},
}

func TestTricks(t *testing.T) { runScripts(t, false, trickScripts) }

func runScripts(t *testing.T, ranked bool, scripts []trickScript) {
	for _, tc := range scripts {
		t.Run(tc.name, func(t *testing.T) {
			rules, ranks := mustRules(t, tc.rules), Ranks(nil)
			if ranked {
				ranks = rules.Ranks()
			}
			r := newRound(rules, ranks, mustHands(t, tc.hands), 0)
			for line := range strings.SplitSeq(tc.script, "; ") {
				runLine(t, r, line)
			}
		})
	}
}

func runLine(t *testing.T, r *Round, line string) {
	t.Helper()
	if want, ok := strings.CutPrefix(line, "places "); ok {
		if got := fmt.Sprint(r.position.places[:r.rules.Seats]); got != "["+strings.ReplaceAll(want, "-", "-1")+"]" {
			t.Fatalf("%s: got %s", line, got)
		}
		return
	}
	move, want := line, ""
	if i := strings.IndexAny(line, "!>^"); i >= 0 {
		move, want = line[:i], line[i:]
	}
	err := r.Play(Seat(move[0]-'0'), mustCards(t, move[1:]))
	if foul, ok := strings.CutPrefix(want, "!"); ok {
		if err == nil || !errors.Is(err, fouls[foul]) {
			t.Fatalf("%s: got %v", line, err)
		}
		return
	}
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	got := fmt.Sprint("^", r.Turn())
	if r.position.Trick().Open() {
		got = fmt.Sprint(">", r.Turn())
	}
	if want != "" && got != want {
		t.Fatalf("%s: got %s", line, got)
	}
}

func TestSmallestPlay_7_1(t *testing.T) {
	for _, tc := range []struct{ name, rules, lead, hand, want string }{
		{"the lowest value", "", "9C", "4C 10C 10D AC", "10C"},
		{"the fewest cards", "", "9C 9D", "4C 2C 2D XB", "2C"},
		{"the weaker joker", "", "9C 9D", "XR XB", "XB"},
		{"value before wild jokers", "schoolyard", "9C 9D", "10C JC JD XR", "10C XR"},
		{"the fewest wild jokers", "schoolyard", "9C 9D", "10C 10D XR", "10C 10D"},
		{"a pass only when nothing can be played", "", "9C 9D", "4C AC", ""},
	} {
		r := newRound(mustRules(t, tc.rules), nil, mustHands(t, "9C 9D 3C /"+tc.hand+"/ 5C / 6C"), 0)
		if got := r.View(0).Smallest().String(); got != "3C" {
			t.Errorf("%s: the lead is %q, want the lowest single", tc.name, got)
		}
		runLine(t, r, "0 "+tc.lead)
		if got := r.View(1).Smallest().String(); got != tc.want {
			t.Errorf("%s: got %q, want %q", tc.name, got, tc.want)
		}
	}
}
