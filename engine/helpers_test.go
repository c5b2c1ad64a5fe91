package engine

import (
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func mustRules(t testing.TB, line string) Rules {
	t.Helper()
	rules, err := ParseRules(line)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func mustCards(t testing.TB, text string) Cards {
	t.Helper()
	var cards Cards
	for name := range strings.FieldsSeq(text) {
		c, err := ParseCard(name)
		if err != nil {
			t.Fatal(err)
		}
		cards = append(cards, c)
	}
	return cards
}

// mustHands reads hands by seat, written "3C 4D / 5H / 6S 6H".
func mustHands(t testing.TB, text string) []Cards {
	t.Helper()
	var hands []Cards
	for hand := range strings.SplitSeq(text, "/") {
		hands = append(hands, mustCards(t, hand))
	}
	return hands
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// settingValues is every value of sections 1, 10 and 11, written apart from the engine's own table.
var settingValues = [][]string{
	{"decks", "1", "2"},
	{"jokers", "none", "high", "wild", "trump", "top"},
	{"joker-count", "1", "2"},
	{"joker-duel", "on", "off"},
	{"twos", "plain", "plus-one", "clear", "bomb"},
	{"lead-twos", "on", "off"},
	{"trips", "one", "many"},
	{"passing", "free", "final"},
	{"equal", "no", "skip", "match", "force"},
	{"flying", "on", "off"},
	{"swap", "0", "1", "3", "2,1", "0,2", "3,3"},
	{"blind-swap", "on", "off"},
	{"first-lead", "random", "3C", "3S", "3D", "QH", "7D", "2H", "AS", "9C"},
	{"next-lead", "president", "last", "card"},
	{"order", "down", "up", "fixed"},
	{"titles", "proletario", "classic", "vice-scum", "full", "tycoon"},
	{"target", "0", "11", "99"},
	{"more-cards", "no", "higher", "any"},
	{"quads", "plain", "clear"},
	{"spade-three", "off", "on"},
	{"runs", "off", "overlap", "above"},
	{"revolution", "off", "sets", "all"},
	{"jacks", "plain", "reverse"},
	{"eights", "plain", "clear"},
	{"suit-lock", "off", "on"},
	{"foul-finish", "off", "on"},
	{"president-falls", "off", "on"},
	{"first-card", "free", "must"},
	{"scoring", "top-two", "places"},
	{"rounds", "0", "3", "99"},
	{"pack", "52", "40", "32"},
	{"highest", "2", "A"},
	{"spare-cards", "dealt", "aside"},
	{"give-back", "choice", "lowest"},
	{"skip-card", "none", "5", "7", "J", "A", "2"},
	{"sevens", "plain", "give"},
	{"tens", "plain", "discard"},
}

// anyRules draws from all allowed rule sets: each change is kept unless it is refused.
func anyRules(t *rapid.T) Rules {
	line := rapid.SampledFrom([]string{
		"proletario", "classic", "schoolyard", "classic seats=3", "schoolyard seats=5", "classic seats=6",
		"schoolyard seats=7", "classic seats=8", "classic seats=9", "schoolyard seats=10", "classic seats=11", "classic seats=12",
		"college", "french seats=5", "tycoon seats=3", "daifugo", "daifugo seats=6 decks=2", "french seats=7 decks=2", "german", "spanish seats=8",
	}).Draw(t, "start")
	rng := seeded(rapid.Uint64().Draw(t, "changes"))
	// Lines with few changes reach the code for rules without suits or effects.
	oneIn := rapid.SampledFrom([]int{1, 2, 6}).Draw(t, "one setting changes in")
	for _, s := range settingValues {
		changed := line + " " + s[0] + "=" + s[1+rng.IntN(len(s)-1)]
		if _, err := ParseRules(changed); err == nil && rng.IntN(oneIn) == 0 {
			line = changed
		}
	}
	rules, err := ParseRules(line)
	if err != nil {
		t.Fatal(err)
	}
	t.Log(rules)
	return rules
}

// stepRandomly makes one random gift, move or flight.
func stepRandomly(r *Round, rng *rand.Rand) error {
	if giving := r.Giving(); giving != 0 {
		v := r.View(giving.after(Seat(rng.IntN(r.rules.Seats))))
		gift := make(Cards, v.Give)
		for i, at := range rng.Perm(len(v.Hand))[:v.Give] {
			gift[i] = v.Hand[at]
		}
		return r.Give(v.Seat, gift)
	}
	actors := append(r.Flyers(), r.Turn())
	v := r.View(actors[rng.IntN(len(actors))])
	cards := v.Cards(v.Legal[rng.IntN(len(v.Legal))])
	due := v.Parting(cards).Len()
	if due == 0 {
		return r.Play(v.Seat, cards)
	}
	spare := v.Spare(cards)
	rng.Shuffle(len(spare), func(i, j int) { spare[i], spare[j] = spare[j], spare[i] })
	return r.Make(v.Move(cards, spare[:due]))
}
