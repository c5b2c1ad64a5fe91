package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

var worldScripts = []trickScript{
	{"10.1 a match skips nobody", "classic equal=match", "5C 3C / 5D 4C / 6C 7C / 8C", "0 5C; 1 5D >2; 2 6C >3"},
	{"10.1 only the next player is forced", "classic equal=force jokers=trump", "5C 3C / 5D 4C / 6C XR / 8C 9C",
		"0 5C; 1 5D >2; 2 6C !no-answer; 2 XR !no-answer; 2 >3; 3 8C >0"},
	{"10.1 a forced pass is not final", "classic seats=3 equal=force passing=final", "5C 7C 3C / 5D 4C / 9C 6C",
		"0 5C; 1 5D; 2 >0; 0 7C; 1 >2; 2 9C >0"},
	{"10.1 a second match forces again", "classic equal=force", "5C 3C / 5D 4C / 5H 6C / 8C", "0 5C; 1 5D; 2 5H; 3 8C !no-answer"},
	{"10.1 no 3 of spades when forced", "classic equal=force jokers=high spade-three=on", "XB 3C / XR 4C / 3S 6C / 8C",
		"0 XB; 1 XR; 2 3S !no-answer"},
	{"10.1 a forced player may fly", "classic equal=force flying=on", "5C 3C / 5D 4C / 5H 5S 6C / 8C", "0 5C; 1 5D; 2 5H 5S ^2"},
	{"10.1 plus-one 2s can be flown on", "equal=match flying=on", "2C 3C / 2D 2H 2S 4C / 6C / 8C", "0 2C; 1 2D !no-answer; 1 2D 2H 2S ^1"},
	{"10.1 jokers can be flown on", "classic seats=6 decks=2 jokers=top flying=on", "XB XB 3C / 4C / XR XR 5C / 6C / 7C / 8C", "0 XB XB; 2 XR XR ^2"},
	{"10.2 more cards need a value that would do", "classic seats=3 more-cards=higher", "5C 3C / 4C 4D 5D 5H 6C 6D / 7C",
		"0 5C; 1 4C 4D !no-answer; 1 5D 5H !no-answer; 1 6C 6D >2; 2 7C !no-answer"},
	{"10.2 more cards are no match", "classic more-cards=higher equal=skip", "5C 3C / 5D 5H 4C / 7C / 8C", "0 5C; 1 5D 5H >2"},
	{"10.2 any pair takes a single", "classic seats=3 more-cards=any", "2C 9C / 4C 4D 5C / 7C",
		"0 2C; 1 4C 4D >2"},
	{"10.2 a joker stands against more cards", "classic seats=3 more-cards=any jokers=high", "XR 9C / 2C 2D / 7C", "0 XR; 1 2C 2D !no-answer"},
	{"10.2 clearing 2s may be more", "classic seats=3 more-cards=higher twos=clear", "5C 9C / 2C 2D 4C / 7C", "0 5C; 1 2C 2D ^1"},
	{"10.2 plus-one 2s still never answer 2s", "more-cards=any", "2C 9C / 2D 2H 4C 4D / 7C / 8C", "0 2C; 1 2D 2H !no-answer; 1 4C 4D >2"},
	{"10.3 four together clear, as a lead too", "classic seats=3 quads=clear equal=match", "4C 4D 4H 4S 5C 5D 3C / 5H 5S 6C / 7C",
		"0 4C 4D 4H 4S ^0; 0 5C 5D >1; 1 5H 5S ^1"},
	{"10.4 a top joker makes a set of five", "classic seats=3 jokers=top", "9C 9D 9H 9S XR 3C / 4C / 5C", "0 9C 9D 9H 9S XR >1"},
	{"10.4 alone it is above the 2", "classic seats=3 jokers=top", "2C 3C / XB 4C / XR 5C", "0 2C; 1 XB; 2 XR !no-answer"},
	{"10.4 with only 2s it is the lead", "classic seats=3 jokers=top lead-twos=off", "2C XR / 4C / 5C",
		"0 2C !lead-of-twos; 0 2C XR !lead-of-twos; 0 XR >1"},
	{"10.5 the 3 of spades takes a lone joker in turn", "classic seats=3 jokers=top spade-three=on", "XR 4C / 3H 5C / 3S 6C",
		"0 XR; 2 3S !out-of-turn; 1 3H !no-answer; 1; 2 3S ^2"},
	{"10.5 and not two", "classic seats=3 jokers=high spade-three=on", "XR XB 4C / 3S 5C / 6C", "0 XR XB; 1 3S !no-answer"},
	{"10.5 nor a wild one", "classic seats=3 jokers=wild spade-three=on", "XR 4C / 3S 5C / 6C", "0 XR; 1 3S !no-answer"},
	{"10.6 a run is three or more of a suit in rising order", "classic seats=3 runs=above", "3H 4H 5H 5S 7H KH AH 2H / 6C / 7C",
		"0 3H 4H !not-a-set; 0 3H 4H 5S !not-a-set; 0 4H 5H 7H !not-a-set; 0 AH 2H 3H !not-a-set; 0 5H 4H 3H !not-a-set; 0 KH AH 2H >1"},
	{"10.6 a joker's place is its card", "classic seats=3 runs=overlap jokers=wild", "4C 5C 6C 3D / 5H 6H XR 3H / 7C",
		"0 4C 5C 6C; 1 XR 5H 6H !no-answer; 1 5H 6H XR >2"},
	{"10.6 one card with jokers is a set", "classic seats=3 runs=overlap jokers=wild", "3C 4C 5C 3D / 9H XB XR / 7C", "0 3C 4C 5C; 1 9H XB XR !no-answer"},
	{"10.6 above, and of the same length", "classic seats=3 runs=above more-cards=any", "3C 4C 5C 3D / 5H 6H 7H 8H 9H / 7C",
		"0 3C 4C 5C; 1 5H 6H 7H !no-answer; 1 6H 7H 8H 9H !no-answer; 1 6H 7H 8H >2"},
	{"10.6 a run answers no set", "classic seats=3 runs=above", "3C 3D 3H 4C / 5H 6H 7H / 7C", "0 3C 3D 3H; 1 5H 6H 7H !no-answer"},
	{"10.6 a trump joker takes a run, and a bomb does not", "classic seats=3 runs=above jokers=trump twos=bomb", "3C 4C 5C 3D / 2C XR / 7C",
		"0 3C 4C 5C; 1 2C !no-answer; 1 XR ^1"},
	{"10.6 a run to the 2 does not clear", "classic seats=3 runs=above twos=clear lead-twos=off", "KC AC 2C 3D / 4C / 7C", "0 KC AC 2C >1"},
	{"10.7 a revolution outlasts the trick", "classic seats=3 revolution=sets", "9C 9D 9H 9S 5C 6C / JC JD JH JS 4C / 7C",
		"0 9C 9D 9H 9S; 1 JC JD JH JS !no-answer; 1; 2; 0 5C; 1 JC !no-answer; 1 4C >2"},
	{"10.7 a second one ends it", "classic seats=3 revolution=sets", "9C 9D 9H 9S 6C / 4C 4D 4H 4S 5C 3C / 7C 8C",
		"0 9C 9D 9H 9S; 1 4C 4D 4H 4S; 2; 0; 1 5C; 2 7C >0"},
	{"10.7 3s get the powers of 2s, and jokers stay on top", "classic seats=3 revolution=sets twos=bomb lead-twos=off jokers=high",
		"9C 9D 9H 9S 3C 2C 2D / 3D 4C 5C / XR 7C", "0 9C 9D 9H 9S; 1; 2; 0 3C !lead-of-twos; 0 2C 2D >1; 1 3D ^1; 1 4C; 2 XR >0"},
	{"10.7 a play is judged by the order before it", "classic seats=3 revolution=sets twos=clear", "2C 2D 2H 2S 5C 6C / 4C 7D / 7C",
		"0 2C 2D 2H 2S ^0; 0 5C; 1 4C >2"},
	{"10.7 a run of five revolts under all", "classic seats=3 revolution=all runs=above", "9C 10C JC QC KC 3C / 4H 5H 6H 7H 8H 3D / 7C",
		"0 9C 10C JC QC KC; 1 4H 5H 6H 7H 8H >2"},
	{"10.7 and not under sets", "classic seats=3 revolution=sets runs=above", "9C 10C JC QC KC 3C / 4H 5H 6H 7H 8H / 7C",
		"0 9C 10C JC QC KC; 1 4H 5H 6H 7H 8H !no-answer"},
	{"10.7 a jack reverses until the trick ends", "classic seats=3 jacks=reverse", "JC 3C / QC 9C 4C / 5C 7C",
		"0 JC; 1 QC !no-answer; 1 9C; 2; 0; 1 4C; 2 5C >0"},
	{"10.7 four jacks cancel for the trick", "classic seats=3 jacks=reverse revolution=sets", "JC JD JH JS 9C 3C / 4C 4D 4H 4S / 7C",
		"0 JC JD JH JS; 1 4C 4D 4H 4S !no-answer; 1; 2; 0 9C; 1 4C >2"},
	{"10.7 wild jokers alone are 3s in reverse", "classic seats=3 jacks=reverse jokers=wild equal=match", "JC 4C / XR 5C / 2C 3C",
		"0 JC; 1 XR; 2 2C !no-answer; 2 3C >0"},
	{"10.8 8s clear, in a run and as a joker too", "classic seats=3 eights=clear runs=above jokers=top", "8C 6H 7H XR 5C 3C / 8D 4C / 7C",
		"0 8C ^0; 0 6H 7H XR ^0; 0 5C; 1 8D ^1"},
	{"10.9 the same suits lock until the trick ends", "classic seats=3 suit-lock=on", "4H 4S 3C 9C / 5H 5S 7D 3D / 6H 6C 6S 4C 4D",
		"0 4H 4S; 1 5H 5S; 2 6H 6C !no-answer; 2 6H 6S; 0; 1; 2 4C; 0 9C >1"},
	{"10.9 no lock starts with a joker", "classic seats=3 suit-lock=on jokers=wild", "4H XB 3C / 5H XR 3D / 6C 6D 3H", "0 4H XB; 1 5H XR; 2 6C 6D >0"},
	{"10.9 a joker in a run has its suit", "classic seats=3 suit-lock=on jokers=wild runs=above", "3H 4H XB 3C / 6H 7H 8H 3D / 9S 10S JS",
		"0 3H 4H XB; 1 6H 7H 8H; 2 9S 10S JS !no-answer"},
	{"10.9 a lone 2 keeps the lock", "classic seats=3 suit-lock=on twos=bomb", "4H 4S 3C / 5H 5S 3D / 2C 2S", "0 4H 4S; 1 5H 5S; 2 2C !no-answer; 2 2S ^2"},
	{"10.9 only jokers go beyond the lock", "classic seats=3 suit-lock=on jokers=wild more-cards=higher", "4H 3C / 5H 3D / 6H 6S XR",
		"0 4H; 1 5H; 2 6H 6S !no-answer; 2 6H XR >0"},
	{"10.9 repeats count", "classic seats=6 decks=2 suit-lock=on", "4H 4H 3C / 5H 5H 3D / 6H 6H 6S / 7C / 8C / 9C",
		"0 4H 4H; 1 5H 5H; 2 6H 6S !no-answer; 2 6H 6H >3"},
	{"10.9 a flight ignores the lock", "classic seats=3 suit-lock=on flying=on", "4H 4S 3C / 5H 5S 3D / 5C 5D 3H", "0 4H 4S; 1 5H 5S; 2 5C 5D ^2"},
	{"10.9 so does the 3 of spades", "daifugo seats=3 first-lead=random", "4H 3S 9C / 5H 3D / XR 3H", "0 4H; 1 5H; 2 XR; 0 3S ^0"},
	{"10.10 fouls fill the places from the bottom", "classic foul-finish=on jokers=high", "2C / XR / 5C / 6C 7C",
		"0 2C >1; places 3 - - -; 1 XR; 2; 3 ^2; 2 5C; places 3 2 0 1"},
	{"10.10 an 8 fouls only if it clears", "classic foul-finish=on", "8C / 4C / 5C / 6C", "0 8C; places 0 - - -"},
	{"10.10 a run through a clearing 8 fouls", "daifugo first-lead=random", "7C 8C 9C / 4C / 5C / 6C", "0 7C 8C 9C ^1; places 3 - - -"},
	{"10.10 so does the 3 of spades on a joker", "daifugo first-lead=random", "XR 4C / 3S / 5C / 6C", "0 XR; 1 3S ^2; places - 3 - -"},
	{"10.10 in reverse the 3 fouls", "classic foul-finish=on jacks=reverse", "JC 4C / 3C / 5C / 6C", "0 JC; 1 3C; places - 3 - -"},
	{"10.11 nobody falls without ranks", "classic president-falls=on", "3C 4C / 5C / 6C / 7C", "0 3C; 1 5C; places - 0 - -"},
	{"10.12 the first card must be in the lead", "classic seats=3 first-lead=QH first-card=must runs=above", "4C / JH QH KH QS 3C / 5C",
		"0 4C !out-of-turn; 1 QS !first-card; 1 JH QH KH; 2; 0; 1 3C >2"},
	{"10.12 without a card nothing must be played", "classic seats=3 first-card=must", "3C 4C / 5C / 6C", "0 4C >1"},
}

// rankedScripts have the President in seat 0.
var rankedScripts = []trickScript{
	{"10.11 the President falls to another's first place", "classic swap=0 president-falls=on", "3C 9C / 5C / 6C 4C / 7C 4D",
		"0 3C; 1 5C; places 3 0 - -; 2 6C; 3 ^2"},
	{"10.11 and is gone before the skip", "classic swap=0 president-falls=on equal=skip", "5C 9C / 6C 4C / 7C 4D / 5D", "0 5C; 1; 2; 3 5D >2"},
	{"10.11 a foul is no first place", "classic swap=0 president-falls=on foul-finish=on", "3C 9C / 2C / 6C / 7C 4D",
		"0 3C; 1 2C; places - 3 - -; 2; 3; 0 ^2; 2 6C; places 2 3 0 1"},
	{"10.11 the round ends when only the President has cards", "classic seats=3 swap=0 president-falls=on foul-finish=on", "3C 9C / 2C / 6C",
		"0 3C; 1 2C; 2; 0 ^2; 2 6C; places 1 2 0; 0 9C !over"},
	{"10.12 the card opens a ranked round", "classic seats=3 swap=0 first-lead=3D next-lead=card first-card=must", "4C / 5C / 3D 6C",
		"0 4C !out-of-turn; 2 6C !first-card; 2 3D >0"},
	{"10.12 a President who opens is free", "classic seats=3 swap=0 first-lead=3D first-card=must", "3D 4C / 5C / 6C", "0 4C >1"},
}

func TestWorldTricks(t *testing.T) {
	runScripts(t, false, worldScripts)
	runScripts(t, true, rankedScripts)
}

func TestWorldPresets_10(t *testing.T) {
	const tycoon = "jokers=top revolution=sets eights=clear spade-three=on president-falls=on passing=final first-lead=3D next-lead=last titles=tycoon scoring=places rounds=3"
	for preset, changes := range map[string]string{
		"college": "twos=bomb lead-twos=off equal=skip flying=on quads=clear foul-finish=on first-lead=3C first-card=must titles=vice-scum",
		"french":  "twos=clear equal=force flying=on quads=clear foul-finish=on passing=final first-lead=QH next-lead=last titles=vice-scum",
		"tycoon":  tycoon,
		"daifugo": tycoon + " runs=above suit-lock=on foul-finish=on rounds=4",
	} {
		for _, size := range []string{" seats=3 swap=1 ", " seats=4 swap=2,1 ", " seats=12 swap=2,1 "} {
			got, want := mustRules(t, preset+" "+strings.Fields(size)[0]), mustRules(t, "classic"+size+changes)
			if want.Preset = got.Preset; got != want {
				t.Errorf("got  %#v\nwant %#v", got, want)
			}
		}
	}
}

func TestTheCardOpensAfterTheSwap_10_12(t *testing.T) {
	for _, blind := range []string{"on", "off"} {
		rules := mustRules(t, "classic seats=3 first-lead=3D next-lead=card blind-swap="+blind)
		r := newRound(rules, rules.Ranks(), mustHands(t, "3D 4C / 5C 6C / 7C 8C"), 0)
		r.demandTributes()
		if err := r.Give(0, mustCards(t, "3D")); err != nil || r.Turn() != 2 {
			t.Errorf("blind-swap=%s: seat %d opens: %v", blind, r.Turn(), err)
		}
	}
}

func TestTycoonTitlesAndPoints_10_13(t *testing.T) {
	for line, want := range map[string][]string{
		"tycoon seats=3": {"Tycoon 2", "Commoner 1", "Beggar 0"},
		"tycoon":         {"Tycoon 3", "Rich 2", "Poor 1", "Beggar 0"},
		"tycoon seats=6": {"Tycoon 5", "Rich 4", "Commoner 3", "Commoner 2", "Poor 1", "Beggar 0"},
	} {
		rules := mustRules(t, line)
		var got []string
		for place := range Rank(rules.Seats) {
			got = append(got, fmt.Sprint(strings.TrimPrefix(string(rules.title(place)), "title."), " ", rules.Points(place)))
		}
		if !slices.EqualFunc(got, want, strings.EqualFold) {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestTheEndOfAGame_10_13(t *testing.T) {
	finish := []Seat{2, 1, 0}
	for _, tc := range []struct {
		name, rules string
		rounds      int
		points      []int
		want        Seat
	}{
		{"rounds are left", "rounds=3", 2, []int{4, 1, 1}, NoSeat},
		{"most points after the last", "rounds=3", 3, []int{4, 3, 2}, 0},
		{"the better last place breaks a tie", "rounds=3", 3, []int{4, 4, 1}, 1},
		{"the target comes first", "rounds=9 target=4", 3, []int{2, 5, 4}, 1},
		{"most points at the target", "scoring=places target=4", 3, []int{2, 5, 4}, 1},
		{"without either, the first to the target", "target=4", 3, []int{2, 5, 4}, 2},
		{"no end is set", "scoring=places", 99, []int{99, 99, 99}, NoSeat},
	} {
		if got := mustRules(t, "classic seats=3 "+tc.rules).WinnerAfter(tc.rounds, finish, tc.points); got != tc.want {
			t.Errorf("%s: seat %d wins, want %d", tc.name, got, tc.want)
		}
	}
}

func TestTheClocksPlay_10_14(t *testing.T) {
	for _, tc := range []struct{ name, rules, hands, lead, want string }{
		{"lowest by the order in force", "jacks=reverse", "JC 3C / 4C 9C QC", "JC", "9C"},
		{"lowest that the rules allow", "jokers=high spade-three=on equal=match", "XB 3C / 3C 3S XR", "XB", "3S"},
		{"a set before a run", "runs=above first-lead=QH first-card=must", "10H JH QH 3C / 4C", "", "QH"},
		{"the weakest run", "runs=overlap", "3C 4C 5C 9C / 5H 6H 7H 8H", "3C 4C 5C", "5H 6H 7H"},
		{"a pass before a foul", "foul-finish=on", "5C 3C / 2C", "5C", ""},
		{"a foul when there is nothing else", "foul-finish=on", "2C / 4C", "", "2C"},
	} {
		r := newRound(mustRules(t, "classic seats=3 "+tc.rules), nil, mustHands(t, tc.hands+" / 6S"), 0)
		if tc.lead != "" {
			runLine(t, r, "0 "+tc.lead)
		}
		if got := r.View(r.Turn()).Smallest().String(); got != tc.want {
			t.Errorf("%s: got %q, want %q", tc.name, got, tc.want)
		}
	}
}

var packScripts = []trickScript{
	{"11.1 aces are high, and clear as 2s would", "classic seats=3 highest=A twos=clear", "2C 5C / 3C 4C / AC 6C", "0 2C; 1 3C; 2 AC ^2"},
	{"11.1 a run crosses the values that a pack lacks", "classic seats=3 pack=40 runs=overlap", "6H 7H JH 3C / 7S JS QS 4C / 5C", "0 6H 7H JH; 1 7S JS QS >2"},
	{"11.1 the ladder's first spade beats a joker", "classic seats=3 pack=32 jokers=high spade-three=on", "XR 9C / 7S 8C / 9D", "0 XR; 1 7S ^1"},
	{"11.1 a reversed short pack ends on its first value", "classic seats=3 pack=32 jacks=reverse twos=clear", "JC 9C / 7C 8C / 9D", "0 JC; 1 7C ^1"},
	{"11.1 eights do nothing in a pack without them", "classic seats=3 pack=40 eights=clear", "JC 3C / 4C / 5C", "0 JC >1"},
	{"11.2 the first card is free of lead-twos", "classic seats=3 first-lead=2H first-card=must lead-twos=off", "2H 3C / 4C / 5C", "0 3C !first-card; 0 2H >1"},
	{"11.7 each card skips a player, besides a match", "classic seats=5 skip-card=5 equal=skip", "5C 5D 3C / 4C / 6C / 5H 5S 7C / 8C", "0 5C 5D >3; 3 5H 5S >2"},
	{"11.7 skipping everyone takes the trick", "classic seats=3 skip-card=K", "KC KD KH 3C / 4C / 5C", "0 KC KD KH ^0; 0 3C >1"},
	{"11.8 the weakest card goes to the left", "classic seats=3 sevens=give", "7C 9C KC / 4C / 5C", "0 7C; 1 9C >2"},
	{"11.8 a player may go out by a discard, which is no foul", "classic seats=3 tens=discard foul-finish=on", "10C 2C / 4C / 5C", "0 10C; places 0 - -"},
}

func TestAnEvenDealAndASwapWithoutChoice_11_3_11_4(t *testing.T) {
	rules := mustRules(t, "classic seats=5 first-lead=3C spare-cards=aside give-back=lowest")
	for seed := range uint64(200) {
		r := Deal(rules, true, seeded(seed))
		if counts := r.View(0).Counts; slices.Min(counts) != 10 || slices.Max(counts) != 10 || !slices.Contains(slices.Concat(r.dealt...), NewCard(Three, Clubs)) {
			t.Fatalf("dealt %v", r.dealt)
		}
		if r.Giving() != 0 || !slices.Equal(r.swaps[1].Cards, r.rules.Sorted(r.dealt[0], r.swaps[0].Cards)[:1]) {
			t.Fatalf("the swap from %s is %v", r.dealt[0], r.swaps)
		}
	}
}
