package screen

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"president/engine"
	"president/engine/message"
	"president/server/internal/narrate"
	"president/table"
)

var bothSizes = []Size{{Width: 80, Height: 24}, {Width: 40, Height: 16}}

func TestAnOldNoticeShowsOnlyWhileChatting(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		const notice = "bo ran out of time"
		for _, phase := range []func(*table.View) bool{answering, finished} {
			r := newRig(t, "")
			play(r)
			r.until(r.step, phase)
			r.hear(table.Notice{Message: message.Just(message.Text(notice))})
			r.shows(notice)
			r.sleep(8 * time.Second)
			for _, r.size = range bothSizes {
				if text := r.text(); strings.Contains(text, notice) {
					t.Errorf("the notice stays:\n%s", text)
				}
			}
			r.keys("/")
			r.shows(notice)
		}
	})
}

func TestANoticeLeavesATableWithoutAClock(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.keys("enter enter")
		r.talk.remarks = nil
		r.act(me, table.Pause{})
		if got := r.untilTick(); got != 8*time.Second {
			t.Errorf("the next frame is in %v", got)
		}
	})
}

func TestChattingShowsEarlierLines(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for _, phase := range []func(*table.View) bool{answering, finished} {
			r := newRig(t, "")
			play(r)
			r.until(r.step, phase)
			for i := range 4 {
				r.hear(table.Chat{From: "bo", Text: fmt.Sprint("line ", i)})
			}
			r.keys("/")
			for _, r.size = range bothSizes {
				for i := range 4 {
					if text := r.text(); strings.Count(text, fmt.Sprint("bo: line ", i)) != 1 {
						t.Errorf("line %d is not there once:\n%s", i, text)
					}
				}
			}
		}
	})
}

func TestAPageOpenedTooLateInATurnSaysSo(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for _, k := range []string{"g", "m"} {
			r := newRig(t, "")
			rankedPlay(r)
			r.sleep(time.Until(r.view.Table.Deadline.Add(-recallTime)))
			r.keys(k)
			r.shows("Your time is nearly up")
		}
	})
}

func TestTheCounterDoesNotCallAGivenCardUnseen(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		rankedPlay(r)
		r.keys("m @Settings @Card esc")
		r.shows("and you gave bo A♠ ★")
		_, counts, _ := strings.Cut(r.text(), "unseen")
		counts, _, _ = strings.Cut(counts, "\n")
		if !strings.HasSuffix(strings.TrimSpace(counts), " 0 1") {
			t.Errorf("the black and the colour joker count %q", counts)
		}
	})
}

func TestEveryCardOfAHandShowsItsSuit(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		rankedPlay(r)
		r.size = Size{Width: 40, Height: 16}
		r.shows("♣")
		r.shows("♦")
		r.shows("♥") // the three cards that are too low to play
	})
}

func TestTheFormSaysNoValueInTheWordsOfARuleLine(t *testing.T) {
	common, more := engine.Menu()
	for _, option := range append(common[1:], more...) {
		rules := engine.DefaultRules()
		for range 6 {
			switch value := narrate.English.Text(option.Value(rules)); value {
			case "plus-one", "bomb", "trump", "plain", "overlap", "force", "3C":
				t.Errorf("%s: %s", option.Name(), value)
			}
			rules, _ = option.Step(rules, +1)
		}
	}
}
