package rating

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"president/engine"
	"president/engine/bot"
	"president/engine/rulestest"
)

// gameLength is how many rounds pass before the ranks start afresh, as in the arena.
const gameLength = 10

// club is players who stay at one table and are rated after every round.
type club struct {
	rules   engine.Rules
	styles  []style
	entries []Entry // by player, with the rating after the last round
	rounds  int
	rng     *rand.Rand
}

func newClub(rules engine.Rules, seed uint64, styles ...style) *club {
	return &club{rules: rules, styles: styles, entries: slices.Repeat([]Entry{{Rating: New()}}, len(styles)), rng: seeded(seed)}
}

func (c *club) play(t testing.TB) {
	t.Helper()
	ranked, seats := c.rounds%gameLength > 0, c.rng.Perm(c.rules.Seats)
	styles := make([]style, len(seats))
	for i := range c.entries {
		e := &c.entries[i]
		if e.Rank = engine.NoRank; ranked {
			e.Rank, seats[i] = e.Place, int(c.rules.SeatOf(e.Place))
		}
		styles[seats[i]] = c.styles[i]
	}
	places := playRound(t, c.rules, ranked, styles, c.rng)
	for i, seat := range seats {
		c.entries[i].Place = places[seat]
	}
	for i, after := range Update(c.rules, c.entries) {
		c.entries[i].Rating = after
	}
	c.rounds++
}

// weakestFirst is in the order of their mean places against regular bots.
var weakestFirst = []style{random, lowest, casual, regular}

// inOrder is strict, as two players at the lowest rating have not been told apart.
func (c *club) inOrder() bool {
	for i, e := range c.entries[1:] {
		if e.Rating.Mu <= c.entries[i].Rating.Mu {
			return false
		}
	}
	return true
}

func TestPlayersEndUpInTheOrderOfTheirStrength(t *testing.T) {
	for _, line := range []string{"proletario", "classic"} {
		c := newClub(rulestest.Parse(t, line), 1, weakestFirst...)
		for range 100 {
			c.play(t)
		}
		if !c.inOrder() {
			t.Errorf("%s: the ratings are %v", line, c.entries)
		}
	}
}

// BenchmarkOrder reports the share of clubs that are in order after so many rounds.
func BenchmarkOrder(b *testing.B) {
	for _, line := range []string{"proletario", "classic"} {
		b.Run(line, func(b *testing.B) {
			inOrder, clubs := map[int]int{10: 0, 30: 0, 100: 0, 300: 0}, 0
			for ; b.Loop(); clubs++ {
				c := newClub(rulestest.Parse(b, line), uint64(clubs), weakestFirst...)
				for range 300 {
					c.play(b)
					if _, counted := inOrder[c.rounds]; counted && c.inOrder() {
						inOrder[c.rounds]++
					}
				}
			}
			for rounds, n := range inOrder {
				b.ReportMetric(100*float64(n)/float64(clubs), fmt.Sprintf("%%@%03d", rounds))
			}
		})
	}
}

// equalStyles are the styles that a whole table shares when the spread is measured.
var equalStyles = []struct {
	name  string
	style style
}{{"regular", regular}, {"lowest", lowest}}

// endClose reports whether newcomers of one style end 15 rounds within 250 points.
func endClose(t testing.TB, rules engine.Rules, s style, seed uint64) bool {
	t.Helper()
	c := newClub(rules, seed, slices.Repeat([]style{s}, rules.Seats)...)
	for range 15 {
		c.play(t)
	}
	var shown []int
	for _, e := range c.entries {
		shown = append(shown, e.Rating.Shown())
	}
	return slices.Max(shown)-slices.Min(shown) <= 250
}

func TestEqualPlayersEndCloseNineTimesInTen(t *testing.T) {
	const clubs = 20
	for _, line := range []string{"proletario", "classic", "schoolyard"} {
		for _, equal := range equalStyles {
			near := 0
			for seed := range uint64(clubs) {
				if endClose(t, rulestest.Parse(t, line), equal.style, seed) {
					near++
				}
			}
			if near < clubs*9/10 {
				t.Errorf("%s, %s: %d of %d tables end close", line, equal.name, near, clubs)
			}
		}
	}
}

// BenchmarkSpread reports the share of clubs of equal players that end close.
func BenchmarkSpread(b *testing.B) {
	for _, line := range []string{"proletario", "classic", "schoolyard", "classic seats=5", "schoolyard seats=5"} {
		for _, equal := range equalStyles {
			b.Run(line+"/"+equal.name, func(b *testing.B) {
				near, clubs := 0, 0
				for ; b.Loop(); clubs++ {
					if endClose(b, rulestest.Parse(b, line), equal.style, uint64(clubs)) {
						near++
					}
				}
				b.ReportMetric(100*float64(near)/float64(clubs), "%")
			})
		}
	}
}

// newcomerAfter is the mean rating of casual newcomers after so many classic rounds
// against regular bots.
func newcomerAfter(t testing.TB, rounds, clubs int) float64 {
	t.Helper()
	var shown []int
	for seed := range uint64(clubs) {
		c := againstRegulars(rulestest.Parse(t, "classic"), seed, casual)
		for range rounds {
			c.play(t)
		}
		shown = append(shown, c.entries[0].Rating.Shown())
	}
	return mean(shown)
}

func TestANewcomerNearsTheirLevelIn60Rounds(t *testing.T) {
	level := float64(OfBot(bot.Casual).Shown())
	if got := newcomerAfter(t, 60, 15); math.Abs(got-level) > (newShown-level)/2 {
		t.Errorf("casual newcomers stand at %.0f, and their level is %.0f", got, level)
	}
}

// BenchmarkNewcomer reports how fast a rating nears its level.
func BenchmarkNewcomer(b *testing.B) {
	for b.Loop() {
		for _, rounds := range []int{20, 50, 100} {
			b.ReportMetric(newcomerAfter(b, rounds, 200), fmt.Sprintf("rating@%03d", rounds))
		}
	}
}

// againstRegulars is a club of one newcomer and three regular bots.
func againstRegulars(rules engine.Rules, seed uint64, s style) *club {
	c := newClub(rules, seed, s, regular, regular, regular)
	for i := range c.entries[1:] {
		c.entries[i+1].Rating = OfBot(bot.Regular)
	}
	return c
}

// BenchmarkAgainstRegulars reports the rating that a style holds against three
// regular bots, which is how the bots' own ratings are set. An iteration is a round.
func BenchmarkAgainstRegulars(b *testing.B) {
	for _, tc := range []struct {
		name  string
		style style
	}{{"lowest", lowest}, {"random", random}, {"casual", casual}, {"regular", regular}, {"expert", bot.Expert.Choose}} {
		for _, line := range []string{"proletario", "classic"} {
			b.Run(tc.name+"/"+line, func(b *testing.B) {
				c := againstRegulars(rulestest.Parse(b, line), 1, tc.style)
				var shown, places []int
				provisional := 0
				for b.Loop() {
					if c.entries[0].Rating.Provisional() {
						provisional++
					}
					c.play(b)
					shown, places = append(shown, c.entries[0].Rating.Shown()), append(places, int(c.entries[0].Place)+1)
				}
				b.ReportMetric(mean(shown[len(shown)/4:]), "rating")
				b.ReportMetric(mean(places), "place")
				b.ReportMetric(float64(provisional), "provisional-rounds")
			})
		}
	}
}

func mean(values []int) float64 {
	sum := 0
	for _, v := range values {
		sum += v
	}
	return float64(sum) / float64(len(values))
}

// seatBias is, by rank, how far the rating strays of a regular bot that comes in
// with that rank every time and plays its equals: with the allowance, and without.
func seatBias(t testing.TB, rules engine.Rules, rounds int) (with, without []float64) {
	t.Helper()
	rng, equal := seeded(1), OfBot(bot.Regular)
	var history [][]engine.Rank
	for range rounds {
		history = append(history, playRound(t, rules, true, slices.Repeat([]style{regular}, rules.Seats), rng))
	}
	bias := func(rank engine.Rank, allow bool) float64 {
		rating, own := New(), rules.SeatOf(rank)
		var shown []int
		for _, places := range history {
			entries := make([]Entry, rules.Seats)
			for seat, place := range places {
				if entries[seat] = (Entry{equal, engine.NoRank, place}); allow {
					entries[seat].Rank = rules.Ranks()[engine.Seat(seat)]
				}
			}
			entries[own].Rating = rating
			rating = Update(rules, entries)[own]
			shown = append(shown, rating.Shown()-equal.Shown())
		}
		return mean(shown[rounds/4:])
	}
	for rank := range engine.Rank(rules.Seats) {
		with, without = append(with, bias(rank, true)), append(without, bias(rank, false))
	}
	return with, without
}

func worst(biases []float64) float64 { return max(slices.Max(biases), -slices.Min(biases)) }

func TestAPresidentWhoCanFallIsNotExpectedToGain(t *testing.T) {
	if with, _ := seatBias(t, rulestest.Parse(t, "tycoon"), 500); worst(with) > 100 {
		t.Errorf("by rank, ratings stray by %.0f", with)
	}
}

func TestTheAllowanceFollowsThePackAndTheGift(t *testing.T) {
	for _, line := range []string{"classic pack=32", "proletario give-back=lowest"} {
		if with, _ := seatBias(t, rulestest.Parse(t, line), 1500); worst(with) > 100 {
			t.Errorf("%s: by rank, ratings stray by %.0f", line, with)
		}
	}
}

func TestAnEqualPlayersRatingDoesNotFollowTheSeat(t *testing.T) {
	for _, line := range []string{"proletario", "classic"} {
		if with, without := seatBias(t, rulestest.Parse(t, line), 500); worst(with) > 80 || worst(without) < 300 {
			t.Errorf("%s: by rank, ratings stray by %.0f, and by %.0f with no allowance", line, with, without)
		}
	}
}

// BenchmarkSeats reports the worst bias of any rank, in rating points. The last
// four rule sets had no part in the fit.
func BenchmarkSeats(b *testing.B) {
	for _, line := range []string{
		"proletario", "classic", "schoolyard", "schoolyard seats=7", "college", "french", "tycoon", "daifugo", "german", "spanish",
		"classic pack=32", "classic give-back=lowest", "classic sevens=give",
		"classic seats=5 swap=1,2 next-lead=last", "schoolyard seats=6 swap=3,1 equal=skip", "classic seats=9 jokers=high twos=bomb",
		"daifugo seats=7 next-lead=card",
	} {
		b.Run(line, func(b *testing.B) {
			for b.Loop() {
				with, without := seatBias(b, rulestest.Parse(b, line), 3000)
				b.ReportMetric(worst(with), "points")
				b.ReportMetric(worst(without), "points-unallowed")
			}
		})
	}
}
