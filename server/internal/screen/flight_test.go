package screen

import (
	"testing"
	"testing/synctest"

	"president/engine"
	"president/server/internal/narrate"
	"president/table"
)

// flightOutOfTurn stops where ann can fly, and the player on turn can answer or
// pass without ending the trick.
func flightOutOfTurn(r *rig) {
	r.seat("bo", "cy", "dee")
	r.keys("enter enter")
	r.until(func() { r.bells = 0; r.step() }, func(v *table.View) bool {
		return canFly(v) && !mustAct(v) && v.Round.Trick.ToAct.Len() > 1 && len(r.onTurn().Legal) > 1
	})
}

func (r *rig) turnsPlayer() string {
	return r.view.Table.Seats[r.view.Table.Round.Turn].Name
}

func (r *rig) onTurn() engine.View { return r.client(r.turnsPlayer()).look().Table.Round }

func TestFlying(t *testing.T) {
	// The screen does not hear of these moves before the key.
	move := func(r *rig, cards engine.Cards) {
		r.check(r.client(r.turnsPlayer()).Act(table.Play{Cards: cards, At: table.AnyPosition}))
	}
	for name, c := range map[string]struct {
		meanwhile  func(*rig)
		key, shows string
		flies      bool
	}{
		"at once":         {func(*rig) {}, "f", "You flew", true},
		"not by enter":    {func(*rig) {}, "enter", "Press f to fly", false},
		"after a pass":    {func(r *rig) { move(r, nil) }, "f", "You flew", true},
		"after a play":    {func(r *rig) { move(r, r.onTurn().Smallest()) }, "f", narrate.English.Key(lateFlight), false},
		"once it is gone": {(*rig).step, "f", narrate.English.Key(lateFlight), false},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t, "classic flying=on")
				flightOutOfTurn(r)
				if r.bells != 1 {
					t.Errorf("rang %d times", r.bells)
				}
				held := len(r.view.Table.Round.Hand)
				c.meanwhile(r)
				r.keys(c.key)
				r.shows(c.shows)
				if flew := len(r.view.Table.Round.Hand) < held; flew != c.flies {
					t.Errorf("flew = %v", flew)
				}
			})
		})
	}
}

func TestWordOfALateFlightOutlastsOneMove(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "classic flying=on")
		flightOutOfTurn(r)
		r.step()
		r.keys("f")
		if mustAct(r.view.Table) {
			t.Fatal("the next move must be another player's")
		}
		r.step()
		r.shows(narrate.English.Key(lateFlight))
		r.step()
		r.hides(narrate.English.Key(lateFlight))
	})
}

func TestATurnThatALateFlightFindsRingsTheBell(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "classic flying=on")
		r.seat("bo", "cy", "dee")
		r.keys("enter enter")
		r.until(r.step, func(v *table.View) bool {
			next := (v.Round.Turn + 1) % engine.Seat(len(v.Seats))
			return canFly(v) && next == v.You && len(r.onTurn().Legal) > 1
		})
		r.bells = 0
		r.check(r.client(r.turnsPlayer()).Act(table.Play{Cards: r.onTurn().Smallest(), At: table.AnyPosition}))
		r.keys("f")
		r.shows(narrate.English.Key(lateFlight))
		if !mustAct(r.view.Table) || r.bells != 1 {
			t.Errorf("on turn = %v, and rang %d times", mustAct(r.view.Table), r.bells)
		}
	})
}
