package screen

import (
	"strings"
	"testing"
	"testing/synctest"

	"president/engine"
	"president/engine/message"

	tea "charm.land/bubbletea/v2"

	"president/lobby"
	"president/table"
)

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
			r.moveTo(name)
			r.keys(rest)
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
			{"", "paste: public", "proletario hosted"},
			{"", "home", "proletario private unrated hosted"},
			{"", "paste: public; down right", "proletario hosted"},
			{"", "paste: public; right down right", "classic seats=3 hosted"},
			{"", "paste: public; right", "classic seats=auto hosted"},
			{"", "paste: public; right left", "proletario hosted"},
			{"", "paste: public; right down right left", "classic seats=auto hosted"},
			{"classic seats=auto", "paste: public; Seats: left", "classic seats=12"},
			{"", "paste: public; @Special; Flying: right; esc @Table; Hosted: right; esc home", "proletario flying=on"},
			{"", "paste: public; @Deck; Jokers per: left; enter home", "proletario joker-count=1 hosted"},
			{"", "paste: public; @Special; Jokers: left; esc home", "proletario jokers=wild hosted"},
			{"", "paste: public; left; @Special; Revolution: right; esc home; paste: Jack Back", "spanish revolution=sets jacks=reverse seats=auto hosted"},
			{"", "paste: public; @Table; Bots: right; esc home", "proletario bots=expert hosted"},
			{"", "paste: public; @Table; Bots: left; esc home", "proletario bots=casual hosted"},
			{"", "paste: public; @Table; Turn: left; Pace: right; esc home", "proletario turn=off pace=fast hosted"},
			{"", "paste: public; paste: turn=40; @Table; Turn: right; esc home", "proletario turn=45s hosted"},

			{"", "paste: public; @Table; Access: right; esc home", "proletario private unrated hosted"},
			{"", "home; @Table; Access: right; esc home", "proletario hosted"},
			{"", "paste: public; @Table; Rated: right right; Access: right; esc home", "proletario private hosted"},
			{"", "paste: public; paste: private", "proletario private unrated hosted"},
			{"", "paste: public; paste: rated; @Table; Access: right; esc home", "proletario private hosted"},
			{"classic", "home", "classic"},
			{"classic private hosted", "home", "classic private hosted"},
			{"classic unrated", "home; @Table; Access: right; esc home", "classic private unrated"},

			{"", "paste: public; paste:  Classic SEATS=6\r\nturn = 45s unhosted\n", "classic seats=6 turn=45s"},
			{"", "paste: public; right; paste: seats=5", "classic seats=5 hosted"},
			{"", "paste: public; c l a s s i c enter", "classic seats=auto hosted"},
			{"", "paste: public; Rule line: enter classic enter", "classic seats=auto hosted"},
			{"", "paste: public; right; paste: seats=5 pace=x; esc", "classic seats=auto hosted"},
			{"", "paste: public; right; paste: seats=5 pace=x; backspace slow enter", "classic seats=5 pace=slow hosted"},

			{"", "paste: public; @Table; Own titles: enter Boss up Intern enter; esc home", "proletario hosted ranks=Boss,,,Intern"},
			{"", "paste: public; @Table; Own titles: right; paste: Big Cat, B, C, D, E; enter; esc home", "proletario hosted ranks=Big-Cat,B,C,D"},
			{"", "paste: public; @Table; Own titles: enter Boss esc; esc home", "proletario hosted"},
			{"", "paste: public; @Table; Own titles: enter a = enter backspace enter; esc home", "proletario hosted ranks=a,,,"},
			{"classic ranks=A,,,", "home; @Table; Own titles: enter backspace enter; esc home", "classic"},
		} {
			r := newRig(t, "")
			if c.last != "" {
				r.gather(c.last, me)
				r.do(me, lobby.Leave{})
			}
			r.fillForm("@Play-with @Open; " + c.steps + "; enter")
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
		r.keys("@Play-with @Open")
		p := r.top().(*formPage)
		for _, k := range []key{"down", "up", "pgup", "pgdown"} {
			for range p.rows(&r.env) {
				r.press(k)
				r.shows("▸ " + p.current(p.rows(&r.env)).name)
			}
		}
		if r.keys("@Open"); r.view.Table == nil {
			t.Error("the last row opens no table")
		}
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
		r.fillForm("@Play-with @Open; paste: classic seats=7 turn=45s ranks=Boss,Deputy,,,,,Intern; Rule line: enter")
		r.shows("ranks=Boss,Deputy,,,,,Intern")
	})
}

func TestEveryRuleCanBeReadInASmallWindow(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.size = Size{Width: minWidth, Height: minHeight}
		r.keys("@Play-with @Open")
		form, seen := r.top().(*formPage), map[string]bool{}
		for _, topic := range append([]message.Key{gameTopic}, formTopics...) {
			p := &topicPage{form: form, topic: topic}
			r.open(p)
			for _, first := range form.topicRows(&r.env, topic) {
				if seen[first.name] {
					t.Errorf("%s is there twice", first.name)
				}
				seen[first.name] = true
				const mostKinds = 7
				for range either(first.opens, 0, mostKinds) {
					row := p.current(form.topicRows(&r.env, topic))
					r.shows(row.name + " ")
					r.shows(" " + row.value)
					if words := strings.Fields(row.about); r.problem == "" {
						r.shows(words[len(words)-1])
					}
					r.keys("right")
				}
				r.keys("down")
			}
		}
		common, more := engine.Menu()
		for _, rule := range append(common, more...) {
			if topic, moved := movedRules[rule.Name().Key]; !seen[r.words.Text(rule.Name())] && (!moved || topic != "") {
				t.Errorf("the form lacks %v", rule.Name())
			}
		}
	})
}
