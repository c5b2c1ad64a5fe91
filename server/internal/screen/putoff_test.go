package screen

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"president/server/internal/frontend"
	"president/server/internal/screen/canvas"
	"president/table"
)

// burst sends input with every frame put off, and returns what that was charged.
func (r *rig) burst(input ...tea.Msg) (charged time.Duration) {
	r.charge = func(cost time.Duration) { charged += cost }
	for _, msg := range input {
		r.Update(msg)
		r.PutOff()
	}
	return charged
}

func TestABurstEndsAsItsKeysWouldOneByOne(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for words, draws := range map[string]int{
			"? pgdown": 1, "? end up": 1, "? up down": 2, "? end down down up": 3, "? ? ?": 0, "right left left": 0,
		} {
			slow := newRig(t, "")
			play(slow)
			var input []tea.Msg
			for word := range strings.FieldsSeq(words) {
				input = append(input, keyNamed(word))
				slow.Update(keyNamed(word))
				slow.Paint(nil)
			}
			want := slow.text()
			fast := newRig(t, "")
			play(fast)
			if charged := fast.burst(input...); charged != time.Duration(draws)*frontend.DrawCost {
				t.Errorf("%s was charged %v", words, charged)
			}
			if got := fast.text(); got != want {
				t.Errorf("%s: got:\n%s\nwant:\n%s", words, got, want)
			}
		}
	})
}

func TestAClickInABurstLandsOnThePageThatIsOpen(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		play(r)
		r.keys("?")
		before, _, _ := strings.Cut(r.footerText(), "esc back")
		r.keys("esc")
		r.Paint(nil)
		r.burst(keyNamed("?"), tea.MouseClickMsg{X: canvas.Width(before), Y: r.size.Height - 1, Button: tea.MouseLeft})
		r.shows("enter play")
	})
}

func TestABurstThatClosesAPageMakesNoMove(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		play(r)
		r.seen()
		r.burst(keyNamed("?"), keyNamed("enter"), keyNamed("enter"))
		r.shows("Press enter again")
	})
}

func TestTwoEntersInABurstMakeOneMove(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		play(r)
		for range 10 {
			r.until(r.step, func(v *table.View) bool { return mustAct(v) && v.Phase == table.Playing })
			r.seen()
			r.sleep(strayTime)
			before := r.view.Table.Position
			r.burst(keyNamed("enter"), keyNamed("enter"))
			if moves := r.truth().Position - before; moves != 1 {
				t.Fatalf("%d moves", moves)
			}
		}
	})
}
