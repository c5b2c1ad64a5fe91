package daily

import (
	"context"
	"slices"
	"sync"
	"testing"
	"time"
	_ "time/tzdata"

	"president/engine"
	"president/engine/bot/course"
	"president/lobby/internal/store"
	"president/table"
)

const newYear Date = "2027-01-01"

var cards = sync.OnceValue(func() [course.Rounds]course.Round {
	rounds, err := course.Make(context.Background(), engine.DefaultRules(), [32]byte{1})
	if err != nil {
		panic(err)
	}
	return rounds
})

func newCalendar() *Calendar {
	c, _ := Load(nil, nil, nil, func(store.Key) {}) // there is nothing to fail on
	return c
}

func byID(id table.PlayerID) string { return string(id) }

// finish has a player make par on a date.
func (c *Calendar) finish(date Date, id table.PlayerID) *Attempt {
	if !c.Has(date) {
		c.Add(date, cards())
	}
	a := c.Begin(date, Owner{Player: id})
	for i, round := range cards() {
		c.Note(a, i, round.Par)
	}
	return a
}

func TestAStreakRunsThroughAChangeOfClocks(t *testing.T) {
	for _, name := range []string{"Europe/Berlin", "America/Santiago"} { // where summer time begins at 2, and at midnight
		zone, err := time.LoadLocation(name)
		if err != nil {
			t.Fatal(err)
		}
		c, days := newCalendar(), 0
		for now := time.Date(2027, 3, 1, 0, 0, 0, 0, zone); now.Month() < time.November; now = now.Add(time.Hour) {
			if date := DateOf(now); !c.Current(date, Owner{Player: "ann"}).Finished() {
				if days++; c.finish(date, "ann").Streak != days {
					t.Fatalf("%s: the streak broke at %v", name, now)
				}
			}
		}
		if days != 245 || len(c.days) != keptDays {
			t.Errorf("%s: played on %d days, of which %d are kept", name, days, len(c.days))
		}
	}
}

func TestAWrongClockLosesNothingAndGivesNoSecondGo(t *testing.T) {
	c, ann := newCalendar(), Owner{Player: "ann"}
	c.finish(newYear.before(1), "ann")
	c.finish(newYear, "ann")
	c.finish("2099-01-01", "ann")
	if !c.Current(newYear.before(1), ann).Finished() || c.Streak(newYear, ann) != 2 || c.finish(newYear.before(-1), "ann").Streak != 3 {
		t.Errorf("with the clock set back, the month is %+v", c.Month(newYear, byID))
	}
}

func TestSeedsDifferByDateAndServer(t *testing.T) {
	one, other := newCalendar(), newCalendar()
	secret := func(b byte) func() [32]byte { return func() [32]byte { return [32]byte{b} } }
	seed := one.Seed(newYear, secret(1))
	if seed != one.Seed(newYear, secret(2)) || seed == one.Seed(newYear.before(1), secret(1)) || seed == other.Seed(newYear, secret(2)) {
		t.Error("a seed does not follow from the server's one secret and the date")
	}
}

func TestAMissedDayDoesNotRuinTheMonth(t *testing.T) {
	c := newCalendar()
	for ago := 40; ago >= 0; ago-- {
		if c.finish(newYear.before(ago), "ann"); ago%4 != 1 {
			c.finish(newYear.before(ago), "bo")
		}
	}
	c.finish(newYear, "cy").Places[0] += 3
	var got [][5]int
	for _, r := range c.Month(newYear, byID).Regulars {
		got = append(got, [5]int{r.Place, r.Points, r.Days, r.Won, r.Streak})
	}
	if want := [][5]int{{1, 200, 30, 29, 41}, {1, 200, 22, 21, 1}, {3, 7, 1, 0, 1}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnAnswerThatSomeoneHasHadOutlastsAnUpgrade(t *testing.T) {
	c := newCalendar()
	c.Add(newYear, cards())
	deal := cards()[0]
	start := deal.Par
	start.Moves, start.Finish = nil, nil
	round, err := engine.Snapshot{Record: start, Opener: deal.Opener}.Restore()
	if err != nil {
		t.Fatal(err)
	}
	// Off par's path, the earlier bots made the largest move.
	var moves []engine.Move
	earlier, later := c.Begin(newYear, Owner{Player: "ann"}), c.Begin(newYear, Owner{Player: "bo"})
	for !round.Over() {
		view := round.View(round.Turn())
		move := engine.Move{Seat: view.Seat, Cards: view.Cards(view.Legal[max(0, len(view.Legal)-2)])}
		c.Note(later, 0, round.Record(start.Players))
		if err := round.Play(move.Seat, move.Cards); err != nil {
			t.Fatal(err)
		}
		c.Note(earlier, 0, round.Record(start.Players))
		onPar := len(moves) < len(deal.Par.Moves) && slices.EqualFunc(moves, deal.Par.Moves[:len(moves)], sameMove)
		if got, _ := later.Answer(view); !onPar && !slices.Equal(got, move.Cards) {
			t.Fatalf("move %d is answered with %v, and was with %v", len(moves), got, move.Cards)
		}
		moves = append(moves, move)
	}
	if slices.EqualFunc(moves, deal.Par.Moves, sameMove) {
		t.Error("the round never left par's path")
	}
}
