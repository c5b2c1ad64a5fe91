package table

import (
	"errors"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"president/engine"
)

// dealt is a table where ann and three bots have just been dealt in.
func dealt(t *testing.T, line string, timing Timing, seed uint64) *driver {
	t.Helper()
	rules, err := engine.ParseRules(line)
	if err != nil {
		t.Fatal(err)
	}
	d := newDriver(Config{Setup: Setup{Rules: rules}, Timing: timing}, seed, func(Effects) {})
	if err := errors.Join(d.do(Join{Player: Player{ID: "ann", Name: "ann"}}), d.do(By{"ann", Deal{}})); err != nil {
		t.Fatal(err)
	}
	return d
}

func TestAMoveForAnOldPositionIsRefused(t *testing.T) {
	d := dealt(t, "", usualTiming, 1)
	old := d.table.position
	d.wait(10 * time.Second)
	v := d.table.View("ann")
	if err := d.do(By{"ann", Play{Cards: v.Round.Smallest(), At: old}}); !errors.Is(err, ErrMovedOn) {
		t.Errorf("got %v, want %v", err, ErrMovedOn)
	}
	if err := d.do(By{"ann", Play{Cards: v.Round.Smallest(), At: v.Position}}); err != nil {
		t.Errorf("the same move for the current position: %v", err)
	}
}

func TestWithoutALimitTheTurnWaits(t *testing.T) {
	d := dealt(t, "", Timing{}, 1)
	d.wait(24 * time.Hour)
	if v := d.table.View("ann"); !d.mustAct("ann") || !v.Deadline.IsZero() {
		t.Errorf("turn %d, deadline %v; want ann's turn and no clock", v.Round.Turn, v.Deadline)
	}
}

func TestBotAnswers(t *testing.T) {
	asked := func() (*Table, *Think) {
		d := dealt(t, "", usualTiming, 1)
		effects, err := d.table.Do(d.wake, Tick{})
		if err != nil || effects.Think == nil {
			t.Fatalf("no bot was asked: %v", err)
		}
		return d.table, effects.Think
	}

	table, think := asked()
	late := BotMove{think.View.Seat, think.View.Smallest(), nil, think.Position - 1, false}
	if effects, err := table.Do(table.now, late); effects.Changed || err != nil {
		t.Errorf("a late answer must be dropped; changed %v, error %v", effects.Changed, err)
	}

	table, think = asked()
	_, err := table.Do(table.now, BotMove{think.View.Seat, nil, nil, think.Position, false})
	if !errors.Is(err, engine.ErrMustLead) || table.position != think.Position+1 {
		t.Errorf("an illegal answer must be reported and replaced; error %v, position %d", err, table.position)
	}
}

func TestChatLimits(t *testing.T) {
	d := dealt(t, "", usualTiming, 1)
	for text, want := range map[string]error{
		strings.Repeat("é", MaxChat):   nil,
		strings.Repeat("é", MaxChat+1): errChatTooLong,
		"\x1b[2J \t\a":                 errNothingSaid,
	} {
		if err := d.do(Say{"ann", text}); !errors.Is(err, want) {
			t.Errorf("%.10q: got %v, want %v", text, err, want)
		}
	}
}

func TestClean(t *testing.T) {
	for text, want := range map[string]string{
		"  good \t luck\r\n":                     "good luck",
		"\x1b[31mred\x1b]0;title\a\x00\x7f":      "red",
		"a\u009bb\u202ec\u200bd\xff":             "abcd",
		"Jose\u200b\u0301":                       "José",
		"Zoe\u0308 山田":                           "Zoë 山田",
		"\u0301x" + strings.Repeat("\u0336", 50): "x\u0336\u0336\u0336",
		"❤\ufe0f 👍\U0001f3fd":                    "❤ 👍",
	} {
		if got := Clean(text); got != want {
			t.Errorf("Clean(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestCleanTextIsStable(t *testing.T) {
	tricky := rapid.RuneFrom([]rune("e \u200b\u0301\u0336\ufe0f\x1b[\u1100\u1161\u00a0"))
	rapid.Check(t, func(t *rapid.T) {
		once := Clean(rapid.StringOf(rapid.OneOf(tricky, tricky, rapid.Rune())).Draw(t, "text"))
		if twice := Clean(once); twice != once {
			t.Fatalf("%+q becomes %+q", once, twice)
		}
	})
}
