package table

import (
	"errors"
	"slices"
	"testing"
	"time"

	"president/engine"
)

// flightFor plays seeded rounds until a play has just been made that can be flown
// on out of turn, by ann alone or by bots alone, while a bot is on turn.
func flightFor(t *testing.T, person bool) (*driver, engine.Seat) {
	t.Helper()
	for seed := range uint64(200) {
		d := dealt(t, "schoolyard flying=on", usualTiming, seed)
		for d.table.phase() == Playing {
			v, flyers := d.table.View("ann"), d.table.round.Flyers()
			fresh := len(flyers) == 1 && !v.Round.Steps[len(v.Round.Steps)-1].Play.IsPass()
			switch {
			case fresh && v.Round.Turn != v.You && slices.Contains(flyers, v.You) == person:
				return d, flyers[0]
			case !d.mustAct("ann"):
				d.step(d.wake)
			case d.move("ann", false) != nil:
				t.Fatal("the smallest move was refused")
			}
		}
	}
	t.Fatal("no such flight came up")
	return nil, engine.NoSeat
}

func TestBotsLeaveAPersonAMomentToFly_5_7(t *testing.T) {
	d, _ := flightFor(t, true)
	v := d.table.View("ann")
	d.wait(fairMoment - time.Millisecond)
	if err := d.do(By{"ann", Play{Cards: v.Round.Cards(v.Round.Legal[0]), At: v.Position}}); err != nil {
		t.Fatal(err)
	}
	if steps := d.table.View("ann").Round.Steps; !steps[len(steps)-1].Flew {
		t.Errorf("the last step is %+v, want ann's flight", steps[len(steps)-1])
	}
}

func TestALateFlightCostsNothing_5_7(t *testing.T) {
	d, _ := flightFor(t, true)
	v := d.table.View("ann")
	d.wait(fairMoment)
	err := d.do(By{"ann", Play{Cards: v.Round.Cards(v.Round.Legal[0]), At: v.Position}})
	if hand := d.table.View("ann").Round.Hand; !errors.Is(err, ErrMovedOn) || !slices.Equal(hand, v.Round.Hand) {
		t.Errorf("got %v, and the hand %s", err, hand)
	}
}

func TestABotIsOfferedItsFlightAfterAPersonsDelay_5_7(t *testing.T) {
	d, flyer := flightFor(t, false)
	var asked []engine.Seat
	d.report = func(effects Effects) {
		if effects.Think != nil {
			asked = append(asked, effects.Think.View.Seat)
		}
	}
	turn := d.table.round.Turn()
	if d.wait(flightPause - time.Millisecond); len(asked) > 0 {
		t.Fatalf("%v were asked too soon", asked)
	}
	// These bots decline every flight, so the turn follows.
	if d.wait(time.Millisecond); !slices.Equal(asked, []engine.Seat{flyer, turn}) {
		t.Errorf("asked %v, want the flyer %d and then the turn %d", asked, flyer, turn)
	}
}
