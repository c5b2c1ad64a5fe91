package screen

import (
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"president/server/internal/narrate"
	"president/table"
)

var keysAskedFor = regexp.MustCompile(`Press (.+?) to `)

func TestTheLessonShowsAllItsWordsAndTheKeysThatFinishIt(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for _, size := range []Size{{Width: 80, Height: 24}, {Width: 40, Height: 16}} {
			r := newRig(t, "")
			r.size = size
			r.keys("@Learn")
			r.until(func() {
				v, shown := r.view.Table, strings.Join(strings.Fields(r.text()), " ")
				if !strings.Contains(shown, narrate.English.Key(v.Guide.Say)) {
					t.Fatalf("no %q in:\n%s", v.Guide.Say, r.text())
				}
				if !v.Guide.Asks && v.Phase != table.Between {
					r.wait()
					return
				}
				asked := keysAskedFor.FindStringSubmatch(shown)
				if asked == nil {
					t.Fatalf("no key is named in:\n%s", r.text())
				}
				r.sleep(2 * time.Second)
				if r.keys(strings.ReplaceAll(asked[1], " then ", " ")); r.problem != "" {
					t.Fatalf("%s was refused:\n%s", asked[1], r.text())
				}
				if v.Phase == table.Between {
					r.wait()
				}
			}, func(v *table.View) bool { return v.Rounds == 2 && v.Phase == table.Playing })
		}
	})
}

func TestOneKeyLeavesTheLesson(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for _, k := range []string{"esc", "m @Leave"} {
			r := newRig(t, "")
			r.shows("Learn to play new here?")
			r.keys("@Learn")
			r.shows("Be first to get rid of your cards")
			if r.keys(k); r.view.Table != nil {
				t.Errorf("%s stays:\n%s", k, r.text())
			}
		}
	})
}

func TestEnterAloneFinishesTheLesson(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.keys("@Learn")
		r.until(func() {
			if v := r.view.Table; v.Guide.Asks || v.Phase == table.Between {
				r.sleep(2 * time.Second)
				r.keys("enter")
			} else {
				r.wait()
			}
		}, func(v *table.View) bool { return v.Rounds == 2 && v.Phase == table.Playing })
	})
}

func TestALessonHasNoClockToStop(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.keys("@Learn")
		for _, opens := range []string{"?", "m"} {
			r.keys(opens)
			r.shows("Your turn")
			r.hides("Clock stopped")
			r.keys("0")
		}
	})
}
