package screen

import (
	"slices"
	"testing"
	"testing/synctest"

	"president/engine"
	"president/table"
)

// raisesSeven plays on until the reader leads with a 7 and cards to spare, and raises one.
func (r *rig) raisesSeven() {
	r.until(r.step, func(v *table.View) bool {
		return leading(v) && v.Rules.HandOf(v.Round.Hand).Count(engine.Seven) == 1 && len(v.Round.Hand) > 5
	})
	r.linger()
	r.keys("7")
}

func TestASevenLeadsToASecondStep(t *testing.T) {
	t.Parallel()
	for keys, spareAt := range map[string]int{"enter enter": 0, "enter right right enter": 2, "enter right esc enter enter": 0} {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t, "")
			r.gather("classic sevens=give", me)
			r.keys("enter")
			r.raisesSeven()
			before := r.truth().Round
			r.keys(keys)
			step := r.truth().Round.Steps[len(before.Steps)]
			if want := before.Spare(step.Cards)[spareAt : spareAt+1]; step.Play.Value != engine.Seven || !slices.Equal(step.Give, want) {
				t.Errorf("%s made %+v, want a 7 with %s", keys, step.Move, want)
			}
		})
	}
}

func TestEnterAloneFinishesARoundUnderTheNewRules(t *testing.T) {
	t.Parallel()
	for _, line := range []string{"german", "spanish order=fixed", "daifugo sevens=give tens=discard skip-card=5 highest=A spare-cards=aside"} {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t, "")
			r.gather(line, me)
			r.keys("enter")
			r.until(func() {
				if r.linger(); mustAct(r.view.Table) {
					r.keys("enter")
				} else {
					r.wait()
				}
				if r.render(); r.problem != "" {
					t.Fatalf("%s: %s", line, r.text())
				}
			}, func(v *table.View) bool { return v.Rounds == 2 && finished(v) })
		})
	}
}
