package screen

import (
	"strings"
	"testing"
	"testing/synctest"

	tea "charm.land/bubbletea/v2"

	"president/lobby"
	"president/table"
)

// choose moves the form's cursor to a row, and presses keys there.
func (r *rig) choose(name, keys string) {
	r.t.Helper()
	p := r.top().(*formPage)
	for range p.rows(&r.env) {
		if undisguised(p.current(p.rows(&r.env)).name) == name {
			r.keys(keys)
			return
		}
		r.keys("down")
	}
	r.t.Fatalf("the form has no row %q", name)
}

// fillForm takes steps with semicolons between them: keys, "Row: keys", or "paste: text".
func (r *rig) fillForm(steps string) {
	r.t.Helper()
	for step := range strings.SplitSeq(steps, "; ") {
		switch name, rest, named := strings.Cut(step, ": "); {
		case !named:
			r.keys(step)
		case name == "paste":
			r.Update(tea.PasteMsg{Content: rest})
		default:
			r.choose(name, rest)
		}
	}
}

// hostForm opens the form on a table that ann hosts, with a round in play.
func (r *rig) hostForm() {
	r.gather("", me)
	r.act(me, table.Deal{})
	openChangeForm(&r.env)
}

func TestTheFormOpensWhatItShows(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for _, c := range []struct{ last, steps, want string }{
			{"", "n", "proletario hosted"},
			{"", "p", "proletario private unrated hosted"},
			{"", "n down right", "proletario hosted"},
			{"", "n right down right", "classic seats=3 hosted"},
			{"", "n right", "classic seats=auto hosted"},
			{"", "n right left", "proletario hosted"},
			{"", "n right down right left", "classic seats=auto hosted"},
			{"classic seats=auto", "n; Seats: left", "classic seats=12"},
			{"", "n; Flying: right; Hosted: space", "proletario flying=on"},
			{"", "n end right down down left", "proletario joker-count=1 hosted"},
			{"", "n; Jokers: left", "proletario jokers=wild hosted"},
			{"", "n left; Revolution: right; paste: Jack Back", "daifugo revolution=all jacks=reverse seats=auto hosted"},
			{"", "n; Bots: right", "proletario bots=expert hosted"},
			{"", "n; Bots: left", "proletario bots=casual hosted"},
			{"", "n; Turn: left; Pace: right", "proletario turn=off pace=fast hosted"},
			{"", "n; paste: turn=40; Turn: right", "proletario turn=45s hosted"},

			{"", "n; Access: right", "proletario private unrated hosted"},
			{"", "p; Access: right", "proletario hosted"},
			{"", "n; Rated: right right; Access: right", "proletario private hosted"},
			{"", "n; paste: private", "proletario private unrated hosted"},
			{"", "n; paste: rated; Access: right", "proletario private hosted"},
			{"classic", "p", "classic seats=auto private unrated hosted"},
			{"classic private hosted", "p", "classic private hosted"},
			{"classic unrated", "p; Access: right", "classic unrated"},

			{"", "n; paste:  Classic SEATS=6\r\nturn = 45s unhosted\n", "classic seats=6 turn=45s"},
			{"", "n right; paste: seats=5", "classic seats=5 hosted"},
			{"", "n c l a s s i c enter", "classic seats=auto hosted"},
			{"", "n; Rule line: enter classic enter", "classic seats=auto hosted"},
			{"", "n right; paste: seats=5 pace=x; esc", "classic seats=auto hosted"},
			{"", "n right; paste: seats=5 pace=x; backspace slow enter", "classic seats=5 pace=slow hosted"},

			{"", "n; Own titles: enter Boss up Intern enter", "proletario hosted ranks=Boss,,,Intern"},
			{"", "n; Own titles: right; paste: Big Cat, B, C, D, E; enter", "proletario hosted ranks=Big-Cat,B,C,D"},
			{"", "n; Own titles: enter Boss esc up", "proletario hosted"},
			{"", "n; Own titles: enter a = enter backspace enter", "proletario hosted ranks=a,,,"},
			{"classic ranks=A,,,", "n; Own titles: enter backspace enter", "classic"},
		} {
			r := newRig(t, "")
			if c.last != "" {
				r.gather(c.last, me)
				r.do(me, lobby.Leave{})
			}
			r.fillForm(c.steps + "; enter")
			if v := r.view.Table; v == nil || v.Changes(table.Setup{}) != c.want {
				t.Errorf("after %q, %q did not open %s:\n%s", c.last, c.steps, c.want, r.text())
			}
		}
	})
}

func TestTheFormKeepsItsCursorInView(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.size = Size{Width: minWidth, Height: minHeight}
		r.keys("n end right")
		p := r.top().(*formPage)
		for _, k := range []key{"down", "up", "pgup", "pgdown"} {
			for range p.rows(&r.env) {
				r.press(k)
				r.shows("▸ " + p.current(p.rows(&r.env)).name)
			}
		}
		r.keys("home")
		r.shows("▸ Preset")
	})
}

func TestTheFormChangesALiveTable(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.hostForm()
		r.fillForm("paste: classic turn=45s")
		r.shows("At once: turn=45s")
		r.shows("Next deal: classic")
		if !r.tableHidden() {
			t.Error("the form does not count as hiding the table")
		}
		r.keys("enter")
		if got := r.truth().Chosen.Changes(table.Setup{}); got != "classic seats=auto turn=45s" || r.top() != r.bottom() {
			t.Errorf("the table is to be %q, under a %T", got, r.top())
		}

		openChangeForm(&r.env)
		r.shows("Next deal: classic")
		if r.keys("enter"); r.problem != "" || r.top() != r.bottom() {
			t.Errorf("changing nothing gave %q, on a %T", r.problem, r.top())
		}
	})
}

func TestALongRuleLineCanBeReadInASmallWindow(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.size = Size{Width: minWidth, Height: minHeight}
		r.fillForm("p; paste: classic seats=7 turn=45s ranks=Boss,Deputy,,,,,Intern; Rule line: enter")
		r.shows("ranks=Boss,Deputy,,,,,Intern")
	})
}

func TestEveryRuleCanBeReadInASmallWindow(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.size = Size{Width: minWidth, Height: minHeight}
		r.keys("n end right home")
		p := r.top().(*formPage)
		for range p.rows(&r.env) {
			const mostKinds = 7
			for range mostKinds {
				row := p.current(p.rows(&r.env))
				if row.opens || row.name == "More…" {
					break
				}
				r.shows(row.name + " ")
				r.shows("← " + row.value + " →")
				if r.problem == "" {
					words := strings.Fields(row.about)
					r.shows(words[len(words)-1])
				}
				r.keys("right")
			}
			r.keys("down")
		}
	})
}
