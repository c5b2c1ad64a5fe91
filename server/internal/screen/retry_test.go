package screen

import (
	"testing"
	"testing/synctest"
	"time"

	"president/table"
)

func TestATryLeadsBackToItsPlaceInTheReview(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.size = phoneSize
		browsing("@Records @Your-rounds enter 4 4 4 4 4 4 4")(r)
		before := r.text()
		r.browse("enter")
		r.shows("Try it again")
		for range 2 {
			start := r.view.Table.Position
			r.until(r.step, func(v *table.View) bool { return v.Phase == table.Between })
			r.shows(" now, ")
			r.sleep(2 * time.Second)
			if r.browse("enter"); r.view.Table.Position != start {
				t.Fatalf("another try starts at:\n%s", r.text())
			}
		}
		if r.browse("m @Review y"); r.text() != before {
			t.Errorf("left\n%s\nand came back to\n%s", before, r.text())
		}
	})
}
