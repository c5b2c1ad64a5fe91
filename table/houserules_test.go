package table

import (
	"fmt"
	"slices"
	"testing"

	"president/engine"
)

// playUntil plays seeded games until ann's view is as wanted. She plays four
// cards when she can, as the smallest moves never make a revolution.
func playUntil(t *testing.T, rules string, wanted func(engine.View) bool) *driver {
	t.Helper()
	for seed := range uint64(100) {
		for d := dealt(t, rules, usualTiming, seed); d.table.rounds < 4; {
			v := d.table.View("ann").Round
			four := slices.IndexFunc(v.Legal, func(p engine.Play) bool { return p.Count == 4 })
			switch {
			case d.table.phase() != Between && wanted(v):
				return d
			case four >= 0:
				mustDo(t, d.do(By{"ann", Play{Cards: v.Cards(v.Legal[four]), At: AnyPosition}}))
			case d.mustAct("ann"):
				mustDo(t, d.move("ann", false))
			default:
				d.step(d.wake)
			}
		}
	}
	t.Fatal("it never came up")
	return nil
}

func mustDo(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func isDemoted(v engine.View) bool { return slices.Contains(v.Demoted, v.Seat) }

func TestLeavingAfterAFoulOrAFallIsNoForfeit_8_15(t *testing.T) {
	for _, rules := range []string{"classic foul-finish=on", "classic president-falls=on"} {
		d := playUntil(t, rules, isDemoted)
		v := d.table.View("ann")
		var placings []Placing
		d.report = func(effects Effects) { placings = append(placings, effects.Placings...) }
		mustDo(t, d.do(Join{Player: Player{ID: "bob", Name: "bob"}}))
		mustDo(t, d.do(Leave{Player: "ann"}))
		for d.table.phase() != Between {
			d.step(d.wake)
		}
		if len(placings) != 1 || placings[0].Forfeit || placings[0].Absent || placings[0].Lineup[v.You].Place != v.Round.Place(v.You) {
			t.Errorf("%s: ann took place %d, and is placed as %+v", rules, v.Round.Place(v.You), placings)
		}
	}
}

func TestAForfeitLeavesADemotedRivalAtTheBottom(t *testing.T) {
	d := playUntil(t, "classic foul-finish=on", func(v engine.View) bool { return len(v.Demoted) > 0 && len(v.Hand) > 0 })
	v := d.table.View("ann")
	var placings []Placing
	d.report = func(effects Effects) { placings = append(placings, effects.Placings...) }
	mustDo(t, d.do(Leave{Player: "ann"}))
	if len(placings) != 1 || !placings[0].Forfeit || placings[0].Lineup[v.Round.Demoted[0]].Place != v.Rules.LastRank() {
		t.Errorf("seat %d has fouled, and the placings are %+v", v.Round.Demoted[0], placings)
	}
}

func TestARunIsTakenInAnyOrder_10_6(t *testing.T) {
	plainRun := func(p engine.Play) bool { return p.IsRun() && p.Wild == 0 }
	d := playUntil(t, "daifugo", func(v engine.View) bool { return slices.ContainsFunc(v.Legal, plainRun) })
	v := d.table.View("ann").Round
	written := v.Cards(v.Legal[slices.IndexFunc(v.Legal, plainRun)])
	backward := slices.Clone(written)
	slices.Reverse(backward)
	mustDo(t, d.do(By{"ann", Play{Cards: backward, At: AnyPosition}}))
	if got := d.table.View("ann").Round.Steps[len(v.Steps)].Cards; !slices.Equal(got, written) {
		t.Errorf("%s was played as %s", backward, got)
	}
}

func TestARestartKeepsWhatTheHouseRulesHaveSetOff(t *testing.T) {
	const rules = "daifugo jacks=reverse equal=force next-lead=card first-card=must"
	for name, wanted := range map[string]func(engine.View) bool{
		"revolution": func(v engine.View) bool { return v.Trick.Revolution },
		"jack back":  func(v engine.View) bool { return v.Trick.JackBack },
		"lock":       func(v engine.View) bool { return v.Trick.Lock != 0 },
		"match":      func(v engine.View) bool { return v.Trick.MustMatch },
		"swap":       func(v engine.View) bool { return v.Giving.Len() == 1 },
		"first card": func(v engine.View) bool { return v.Ranked() && v.Trick.MustHold },
		"demotion":   isDemoted,
	} {
		t.Run(name, func(t *testing.T) {
			d := playUntil(t, rules, wanted)
			before := d.table.View("ann").Round
			mustDo(t, d.restart())
			if after := d.table.View("ann").Round; fmt.Sprint(after) != fmt.Sprint(before) {
				t.Errorf("before: %+v\nafter: %+v", before, after)
			}
		})
	}
}
