package screen

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"president/engine"
	"president/lobby"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/table"
)

func TestEnterAloneGetsThroughRounds(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for _, rules := range []string{"proletario", "schoolyard flying=on equal=skip", "classic seats=9 jokers=high", "college", "french", "tycoon rounds=0", "daifugo rounds=0"} {
			r := newRig(t, rules)
			r.keys("enter enter")
			r.until(func() {
				if !mustAct(r.view.Table) {
					r.wait()
					return
				}
				r.shows("enter ")
				r.sleep(strayTime)
				if r.keys("enter"); r.problem != "" {
					t.Fatalf("%s: %s", rules, r.problem)
				}
			}, func(v *table.View) bool { return v.Rounds == 5 })
		}
	})
}

func TestAMoveAnswersThePositionOnScreen(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		play(r)
		if err := r.session.Act(table.Play{At: table.AnyPosition}); err != nil { // the screen has not heard yet
			t.Fatal(err)
		}
		r.Update(tea.KeyPressMsg{Code: tea.KeyEnter})
		r.shows("Too late")
	})
}

func TestAKeyRightAfterLeavingGoesToTheLobby(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		play(r)
		r.keys("esc")
		r.Update(keyNamed("y"))
		if _, inLobby := r.top().(*lobbyPage); !inLobby {
			t.Errorf("the next key would go to a %T", r.top())
		}
	})
}

func TestARefusalSaysWhatWouldBeLegal(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		play(r)
		r.keys("3")
		r.shows(narrate.English.Text(r.view.Table.Rules.Wanted(r.view.Table.Round.Trick)))
		r.shows("No 3 to play")

		r.until(r.step, leading)
		r.keys("space")
		r.shows("may not pass")
	})
}

func TestClicksRaiseCardsAndPressHints(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		play(r)
		r.until(r.step, leading)
		hand := r.view.Table.Round.Hand
		click := func(x, y int) { r.Update(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft}) }

		last := r.draw().buttons[len(hand)-1].area
		click(last.X, last.Y)
		footer := strings.Split(r.text(), "\n")[r.draw().footer.Y]
		before, _, _ := strings.Cut(footer, "enter play")
		click(canvas.Width(before), r.draw().footer.Y)
		r.sync()
		if slices.Contains(r.view.Table.Round.Hand, hand[len(hand)-1]) {
			t.Errorf("the last card of %v was not played:\n%s", hand, r.text())
		}
	})
}

func TestLeavingARoundAsksOnce(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		play(r)
		r.keys("q esc n")
		r.shows("round 1")
		r.keys("esc y")
		r.shows("Quick play")
	})
}

func TestChatTakesEveryKeyAndIsBounded(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		play(r)
		at := r.view.Table.Position
		r.keys("/ q u b ? x backspace")
		r.Update(tea.PasteMsg{Content: "\x1b\n" + strings.Repeat("z", 999)})
		r.keys("enter")
		if got, want := r.talk.remarks[len(r.talk.remarks)-1].Text, "qub? "+strings.Repeat("z", table.MaxChat-5); got != want {
			t.Errorf("said %q, want %q", got, want)
		}
		if r.view.Table.Position != at || r.view.Choices != uncoached {
			t.Error("typing reached the table")
		}
		for range 2 * maxTalk {
			r.hear(table.Chat{From: "bo", Text: "spam"})
		}
		if len(r.talk.remarks) != maxTalk {
			t.Errorf("kept %d remarks", len(r.talk.remarks))
		}
	})
}

func TestTheBellRingsOncePerTurn(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		play(r)
		r.bells = 0
		r.do("bo", lobby.Say{Text: "hello"})
		r.step()
		r.until(r.step, mustAct)
		if r.bells != 1 {
			t.Errorf("rang %d times", r.bells)
		}
		r.keys("m @Settings @Bell esc")
		r.step()
		r.until(r.step, mustAct)
		if r.bells != 1 {
			t.Error("rang while switched off")
		}
	})
}

func TestNewsLeavesTheRaisedCardsAlone(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		play(r)
		r.keys("right")
		raised := r.top().(*tablePage).picker.Cards()
		r.seat("cy")
		if now := r.top().(*tablePage).picker.Cards(); !slices.Equal(now, raised) {
			t.Errorf("%v became %v", raised, now)
		}
	})
}

func TestHomeAndEndScrollTheHelp(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.keys("? end")
		r.shows("more 100%")
		r.keys("home")
		r.shows("Play the raised cards")
	})
}

func TestEveryKindOfTurnSaysThatItIsYours(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for rules, unusual := range map[string]func(*table.View) bool{
			"proletario":           func(v *table.View) bool { return v.Round.Trick.Top.Value == engine.Joker },
			"schoolyard flying=on": canFly,
		} {
			r := newRig(t, rules)
			r.seat("cy", "dee")
			play(r)
			r.until(r.step, func(v *table.View) bool { return mustAct(v) && unusual(v) })
			r.shows("Your turn")
		}
	})
}

func TestEnterResumes(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		scenes["away"].reach(r)
		r.keys("enter")
		if v := r.view.Table; v.Seats[v.You].Away {
			t.Error("still away")
		}
	})
}

func TestOnlyAVisibleClockTicks(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		const passed, untilWarning = 300 * time.Millisecond, 10 * time.Second
		for name, want := range map[string]time.Duration{"welcome": 0, "help": untilWarning - passed, "gathering": time.Second - passed, "play": time.Second - passed} {
			r := newRig(t, "")
			scenes[name].reach(r)
			if r.sleep(passed); r.untilTick() != want {
				t.Errorf("%s: the next tick is in %v, want %v", name, r.untilTick(), want)
			}
			if cmd := r.Update(tea.WindowSizeMsg(r.size)); cmd != nil {
				t.Errorf("%s: a second timer", name)
			}
			if running := r.tick.Stop(); running != (want > 0) {
				t.Errorf("%s: ticks = %v", name, running)
			}
		}
	})
}

func TestATooSmallWindowSaysSoAndPlaysNothing(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.Update(tea.WindowSizeMsg{Width: 35, Height: 16})
		r.keys("enter")
		r.shows("35x16, needs 36x14")
		r.Update(tea.WindowSizeMsg{Width: 40, Height: 16})
		r.shows("Quick play")
	})
}
