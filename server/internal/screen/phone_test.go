package screen

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/table"
)

var phoneSize = Size{Width: minWidth, Height: minHeight}

// tap clicks the first cell of the last place where the screen shows text.
func (r *rig) tap(text string) {
	r.t.Helper()
	r.shows(text)
	before := r.text()
	lines := strings.Split(before[:strings.LastIndex(before, text)], "\n")
	r.run(r.Update(tea.MouseClickMsg{X: canvas.Width(lines[len(lines)-1]), Y: len(lines) - 1, Button: tea.MouseLeft}))
	r.sync()
}

func (r *rig) footerText() string {
	text := undisguised(r.text())
	return strings.Split(text, "\n")[r.draw().footer.Y]
}

var (
	// The first group is the key, if it is one that a phone has.
	wayBack      = regexp.MustCompile(`\b([a-z0-9]|enter|backspace) (?:back|table|done|stay|keep|no)\b|\[(?:back|cancel)\]`)
	keyboardOnly = regexp.MustCompile(`[←→↑↓]|\b(esc|tab|ctrl)\b`)
)

// leaveEverything goes from any page to the end of the session, by what the screen offers.
func (r *rig) leaveEverything(use func(key, text string), visited map[string]bool) {
	r.t.Helper()
	for range 12 {
		r.sleep(recallGrace)
		visited[fmt.Sprintf("%T", r.top())] = true
		if name := keyboardOnly.FindString(r.footerText()); name != "" {
			r.t.Fatalf("the footer names %s:\n%s", name, r.text())
		}
		way := wayBack.FindStringSubmatch(r.footerText())
		switch {
		case way != nil:
			use(way[1], way[0])
		case len(r.layers) > 1:
			r.t.Fatalf("the footer names no way back:\n%s", r.text())
		case r.view.Tournament != nil:
			use("m", "m menu")
			r.moveTo("Leave the tournament")
			if use("enter", "Leave the tournament"); r.view.Tournament != nil {
				use("y", "y leave")
			}
		case r.view.Table != nil:
			use("m", "m menu")
			r.moveTo("Leave the table")
			use("enter", "Leave the table")
			use("y", "y leave")
		default:
			use("0", "0 quit")
			if use("y", "y quit"); r.quitting {
				return
			}
		}
	}
	r.t.Fatalf("stuck at:\n%s", r.text())
}

// pageTypes reads the name of every page from the source, so that a new one needs a scene.
func pageTypes(t *testing.T) (names []string) {
	files, _ := filepath.Glob("*.go")
	draws := regexp.MustCompile(`(?m)^func \(\w* ?\*(\w+)\) draw\(\w* ?\*env, `)
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range draws.FindAllSubmatch(source, -1) {
			names = append(names, "*screen."+string(match[1]))
		}
	}
	return names
}

func TestEveryPageCanBeLeftOnAPhone(t *testing.T) {
	if testing.Short() {
		t.Skip("a sweep of layouts")
	}
	t.Parallel()
	for means, use := range map[string]func(r *rig, key, text string){
		"taps": func(r *rig, _, text string) { r.tap(text) },
		"keys": func(r *rig, key, text string) {
			r.shows(text)
			if key == "" { // a field, whose footer names a key once it is empty
				key = strings.Repeat("backspace ", 60)
			}
			r.browse(key)
		},
	} {
		t.Run(means, func(t *testing.T) {
			visited := map[string]bool{}
			// One of the two walks is in the pseudo-language, which spares a third through every scene.
			eachSceneIn(t, either(means == "keys", pseudo, narrate.English), func(t *testing.T, _ string, r *rig) {
				if r.printer == pseudo {
					hasNoWordPastTheCatalogue(t, r)
				}
				r.size = phoneSize
				r.leaveEverything(func(key, text string) { use(r, key, text) }, visited)
			})
			pages := pageTypes(t)
			for _, name := range pages {
				if !visited[name] {
					t.Errorf("no scene shows %s", name)
				}
			}
			if len(pages) != len(visited) {
				t.Errorf("found %v in the source, and visited %v", pages, visited)
			}
		})
	}
}

func TestDigitsAndTapsDoWhatTheArrowsDo(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for name, c := range map[string]struct {
			reach                func(*rig)
			arrows, digits, taps string
		}{
			"lobby":       {busyLobby, "down down up", "2 2 1", "choose,choose,1/2"},
			"form":        {browsing("@Play-with @Open"), "down down left left right", "2 2 3 3 4", "choose,choose,3/4,←,→"},
			"settings":    {browsing("@Settings"), "down down up enter", "2 2 1 enter", "choose,choose,1/2,change"},
			"review":      {browsing("@Records @Your-rounds enter"), "right right right left", "4 4 4 3", "step,step,step,3/4"},
			"help":        {browsing("9"), "down down up", "2 2 1", "more,more,1/2"},
			"history":     {browsing("@Records @Your-rounds"), "down down up", "2 2 1", "choose,choose,1/2"},
			"leaderboard": {browsing("@Records @Leaderboard"), "down down up", "2 2 1", "choose,choose,1/2"},
			"standings":   {func(r *rig) { play(r); r.keys("space g") }, "right", "4", "order"},
			"menu":        {func(r *rig) { play(r); r.keys("m") }, "down down up", "2 2 1", "choose,choose,1/2"},
		} {
			after := func(work func(*rig)) string {
				r := newRig(t, "")
				r.size = phoneSize
				c.reach(r)
				work(r)
				return r.text()
			}
			want := after(func(r *rig) { r.browse(c.arrows) })
			if want == after(func(*rig) {}) {
				t.Errorf("%s: the arrows change nothing", name)
			}
			byDigits := after(func(r *rig) { r.browse(c.digits) })
			byTaps := after(func(r *rig) {
				for text := range strings.SplitSeq(c.taps, ",") {
					r.tap(text)
				}
			})
			if byDigits != want || byTaps != want {
				t.Errorf("%s: arrows give\n%s\ndigits\n%s\nand taps\n%s", name, want, byDigits, byTaps)
			}
		}
	})
}

func TestANarrowFooterAlwaysNamesTheMoveAndTheMenu(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		named := regexp.MustCompile(`enter .*3-a.* m\b`)
		for _, rules := range []string{"daifugo", "schoolyard flying=on"} {
			r := newRig(t, rules)
			r.size = phoneSize
			play(r)
			r.until(r.step, func(v *table.View) bool {
				if mustAct(v) && !v.Round.Legal[0].IsPass() && !named.MatchString(r.footerText()) {
					t.Fatalf("a key is missing:\n%s", r.text())
				}
				return finished(v)
			})
		}
	})
}

func TestADigitForAPageRaisesNoCardAfterARecall(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		play(r)
		r.until(r.step, leading)
		r.keys("m 2")
		r.sleep(time.Until(r.view.Table.Deadline.Add(-recallTime)))
		r.Update(newsMsg{})
		want := r.text()
		if r.keys("2 0 4 backspace"); r.text() != want {
			t.Errorf("got:\n%s\nwant:\n%s", r.text(), want)
		}
		r.sleep(recallGrace)
		if r.keys(valueKey(r.view.Table.Round.Hand[len(r.view.Table.Round.Hand)-1])); r.text() == want {
			t.Error("keys still raise no card")
		}
	})
}

func TestFieldsNeedNoTabOrArrows(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.fillForm("@Play-with @Open; @Table @Own")
		for _, c := range "Big boss    Minion" {
			r.Update(tea.KeyPressMsg{Code: c, Text: string(c)})
		}
		r.keys("enter")
		if got := r.top().(*topicPage).form.setup.Options.Titles.Words(4); strings.Join(got, ",") != "Big-boss,,Minion," {
			t.Errorf("the titles are %q", got)
		}

		r.seat("bo")
		r.keys("backspace backspace @Join space " + strings.ToLower(r.code) + " enter")
		if r.view.Table.Where != table.Watching {
			t.Errorf("not watching:\n%s", r.text())
		}
		r.keys("m @Chat hi enter")
		r.shows("ann: hi")
	})
}

func TestASwipeScrollsTheHelpAndLeavesTheCardsAlone(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		play(r)
		r.until(r.step, leading)
		before := r.text()
		if r.Update(tea.MouseWheelMsg{Button: tea.MouseWheelDown}); r.text() != before {
			t.Errorf("the table has changed:\n%s", r.text())
		}
		r.keys("?")
		for _, wheel := range []tea.MouseButton{tea.MouseWheelDown, tea.MouseWheelDown, tea.MouseWheelUp} {
			r.Update(tea.MouseWheelMsg{Button: wheel})
		}
		if got := r.top().(*helpPage).scroll; got != 1 {
			t.Errorf("the help starts at line %d", got)
		}
	})
}

func TestTheMenuHasTheHintThatANarrowFooterDrops(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.size, r.advise = phoneSize, largest
		play(r)
		r.keys("m")
		r.moveTo("Hint")
		r.tap("Hint")
		if r.atTable.question.hint {
			r.tap("take the hint")
		}
		r.shows("Hint: play")
	})
}

func TestTheTurnAlertOverAFieldNamesKeysThatAPhoneHas(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.size = phoneSize
		play(r)
		r.keys("m")
		r.ask(prompt{limit: 9}, func(string) error { return nil })
		r.keys("a")
		r.shows("Your turn, 15 s left · erase, enter")
		r.keys("backspace")
		r.shows("Your turn, 15 s left · enter: back")
		r.keys("enter")
		r.shows("Your turn, 15 s left · 0 to play")
	})
}
