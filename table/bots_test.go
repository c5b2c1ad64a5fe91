package table

import (
	"errors"
	"slices"
	"testing"
	"time"

	"president/engine"
	"president/engine/bot"
)

// expertAsked is a table whose first lead is an expert's, at the moment that it is asked.
func expertAsked(t *testing.T) (*driver, BotMove) {
	t.Helper()
	d := newDriver(Config{Setup: Setup{Rules: engine.DefaultRules(), Bots: bot.Expert}, Timing: usualTiming}, 1, func(Effects) {})
	if err := errors.Join(d.do(Join{Player: Player{ID: "ann", Name: "ann"}}), d.do(By{"ann", Deal{}})); err != nil {
		t.Fatal(err)
	}
	effects, err := d.table.Do(d.now, Tick{})
	if err != nil || effects.Think == nil || d.wake.After(d.now) {
		t.Fatalf("the expert is not asked as its turn starts: %v", err)
	}
	d.wake = effects.Wake
	return d, BotMove{Seat: effects.Think.View.Seat, Cards: effects.Think.View.Smallest(), At: effects.Think.Position}
}

func TestAnExpertMovesWhenItsPauseAndItsSearchAreOver_9_7(t *testing.T) {
	for _, search := range []time.Duration{0, usualPauses.deal / 2, 2 * usualPauses.deal} {
		d, move := expertAsked(t)
		if d.wait(search); d.table.position != move.At {
			t.Fatal("the table did not wait for the search")
		}
		if err := d.do(move); err != nil {
			t.Fatal(err)
		}
		for d.table.position == move.At {
			if !d.step(epoch.Add(time.Minute)) {
				t.Fatal("the expert never moved")
			}
		}
		if got, want := d.now.Sub(epoch), max(search, usualPauses.deal); got != want || d.table.position != move.At+1 {
			t.Errorf("after a search of %v, position %d came in %v, want %v", search, d.table.position, got, want)
		}
	}
}

func TestAnEarlyAnswerWaitsOutAPause(t *testing.T) {
	d, move := expertAsked(t)
	if err := errors.Join(d.do(move), d.do(By{"ann", Pause{}})); err != nil {
		t.Fatal(err)
	}
	if d.wait(time.Minute); d.table.position != move.At {
		t.Fatal("the expert moved in a pause")
	}
	if err := d.do(By{"ann", Unpause{}}); err != nil {
		t.Fatal(err)
	}
	if d.wait(usualPauses.deal); d.table.position != move.At+1 {
		t.Errorf("the position is %d, want %d", d.table.position, move.At+1)
	}
}

func TestARushedMoveMarksItsRoundThroughARestart_9_7(t *testing.T) {
	d, move := expertAsked(t)
	var rushed []bool
	d.report = func(effects Effects) {
		for _, placing := range effects.Placings {
			rushed = append(rushed, placing.Rushed)
		}
	}
	move.Rushed = true
	err := d.do(move)
	d.wait(usualPauses.deal)
	if err = errors.Join(err, d.restart(), d.do(Return{Player: "ann"})); err != nil {
		t.Fatal(err)
	}
	for len(rushed) < 2 && d.now.Before(epoch.Add(2*time.Hour)) {
		if d.wait(time.Second); d.mustAct("ann") {
			if err := d.move("ann", false); err != nil {
				t.Fatal(err)
			}
		}
	}
	if !slices.Equal(rushed, []bool{true, false}) {
		t.Errorf("rushed: %v, want only the first round", rushed)
	}
}
