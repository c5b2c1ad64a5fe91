package bot

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"president/engine"
	"president/engine/rulestest"
)

func mustCards(t testing.TB, text string) engine.Cards {
	t.Helper()
	var cards engine.Cards
	for name := range strings.FieldsSeq(text) {
		c, err := engine.ParseCard(name)
		if err != nil {
			t.Fatal(err)
		}
		cards = append(cards, c)
	}
	slices.Sort(cards)
	return cards
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// situation is seat 1's view early in a round, after seat 0 has led top. With no
// top, seat 1 is to lead.
func situation(t *testing.T, line, hand, top string) engine.View {
	t.Helper()
	rules := rulestest.Parse(t, line)
	v := engine.View{Rules: rules, Seat: 1, Turn: 1, Hand: mustCards(t, hand), Counts: []int{12, 0, 13, 13}}
	v.Counts[1] = len(v.Hand)
	if lead, _ := rules.PlayOn(engine.Trick{}, mustCards(t, top)); top != "" {
		v.Trick = engine.Trick{Top: lead, Run: lead.Count, ToAct: 0b1110}
		v.Steps = []engine.Step{{Play: lead}}
	}
	return withLegal(v)
}

func withLegal(v engine.View) engine.View {
	position := v.SupposeSuits([]engine.Hand{1, v.Rules.HandOf(v.Hand), 1, 1}, []engine.CardSet{1: v.Rules.CardSetOf(v.Hand)})
	v.Legal = position.Plays(v.Seat, nil)
	return v
}

func TestRegularPlaysLikeASensiblePerson(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct{ name, rules, hand, top, want string }{
		{"leads a low set whole", "", "4C 4D 4H 9C 9D JC JD KC 2C", "", "4C 4D 4H"},
		{"answers without breaking a pair", "", "4C 7C 7D 8C JC JD KC", "6C", "8C"},
		{"does not break a triple for a single", "", "3C 4C 5C 5D 8C 8D 8H", "7C", ""},
		{"saves a 2 that may not win the lead", "", "3C 4C 5C 6C 7C 8C 2C", "9C", ""},
		{"spends a joker to go out", "", "3C 3D XR", "AC AD", "XR"},
		{"leads its sure cards before the last loser", "", "3C XB XR", "", "XB"},
		{"goes out when it can", "", "2C 2D", "5C 5D", "2C 2D"},
		{"skips with an equal card", "classic equal=skip", "3C 6D 9C 9D KC KD", "6C", "6D"},
		{"keeps a wild joker when a real pair will do", "schoolyard", "3C 7C 9C 9D XR", "6C 6D", "9C 9D"},
		{"goes out with a wild joker", "schoolyard", "7C XR", "", "7C XR"},
		{"leads a run whole", "daifugo", "4H 5H 6H 9C JD KC KD AS", "", "4H 5H 6H"},
		{"answers from outside its run", "daifugo", "4H 5H 6H 6S 9C 9D KC KD", "5C", "6S"},
		{"cuts with an 8 to go out", "tycoon", "4C 4D 8H", "6C", "8H"},
		{"starts a revolution with a low hand", "tycoon", "3C 3D 4C 4D 4H 4S 5C 6C 6D 7H", "", "4C 4D 4H 4S"},
		{"sheds its 2 before its last card", "french", "9C 2C", "5C", "2C"},
		{"passes rather than finish foul", "french", "2C", "5C", ""},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if got := Regular.Choose(situation(t, tc.rules, tc.hand, tc.top), nil).String(); got != tc.want {
				t.Errorf("played %q, want %q", got, tc.want)
			}
		})
	}
}

func TestRegularFlies(t *testing.T) {
	t.Parallel()
	v := situation(t, "classic flying=on", "3C 6H 6S 9C", "6C 6D")
	v.Turn = 2
	if got := Regular.Choose(withLegal(v), nil).String(); got != "6H 6S" {
		t.Errorf("played %q, want the flight", got)
	}
}

func TestRegularGivesItsWorstCards(t *testing.T) {
	t.Parallel()
	v := situation(t, "", "3C 3D 3H 4C 6C 9C 9D JC QC KC KD AC 2C XR", "")
	v.Give = 2
	if got := Regular.Choose(v, nil).String(); got != "4C 6C" {
		t.Errorf("gave %q, want the two low singles", got)
	}
}
