package screen

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	tea "charm.land/bubbletea/v2"

	"president/engine"
)

func nothing(engine.View) engine.Cards { return nil }

func largest(v engine.View) engine.Cards {
	if v.Give > 0 {
		return v.Hand[len(v.Hand)-v.Give:]
	}
	plays := slices.DeleteFunc(slices.Clone(v.Legal), engine.Play.IsPass)
	return v.Cards(plays[len(plays)-1])
}

// askHint presses h, and y if it is asked, and returns the answer that is on its way.
func (r *rig) askHint(expert func(engine.View) engine.Cards) tea.Msg {
	r.advise = expert
	cmd := r.Update(tea.KeyPressMsg{Code: 'h', Text: "h"})
	if r.atTable.question.hint {
		cmd = r.Update(keyNamed("y"))
	}
	return cmd()
}

func (r *rig) hint(expert func(engine.View) engine.Cards) { r.Update(r.askHint(expert)) }

func (r *rig) raised() engine.Cards { return r.top().(*tablePage).picker.Cards() }

func (r *rig) hides(text string) {
	r.t.Helper()
	if strings.Contains(r.text(), text) {
		r.t.Fatalf("%q in:\n%s", text, r.text())
	}
}

func TestEnterFollowsAHint(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for shown, expert := range map[string]func(engine.View) engine.Cards{"Hint: play": largest, "Hint: pass": nothing} {
			r := newRig(t, "")
			play(r)
			before := r.view.Table.Round
			r.hint(expert)
			r.shows(shown)
			r.keys("right")
			r.hides("Hint:")
			r.keys("h enter") // the same advice, without asking again
			if got, want := r.view.Table.Round.Steps[len(before.Steps)].Cards, expert(before); !slices.Equal(got, want) {
				t.Errorf("%s: played %v, want %v", shown, got, want)
			}
		}
	})
}

func TestAHintInTheSwap(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		giving(r)
		r.hint(largest)
		r.shows("Hint: give")
		if want := largest(r.view.Table.Round); !slices.Equal(r.raised(), want) {
			t.Errorf("raised %v, want %v", r.raised(), want)
		}
	})
}

func TestAHintAgainstAFlightLeavesItOnOffer(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "classic flying=on")
		flightOutOfTurn(r)
		r.hint(nothing)
		r.shows("Hint: do not fly")
		r.keys("f")
		r.shows("You flew")
	})
}

func TestALateHintMovesNoCards(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for name, meanwhile := range map[string]func(*rig){
			"after a key":      func(r *rig) { r.keys("right") },
			"at the next turn": func(r *rig) { r.step(); r.until(r.step, answering) },
		} {
			r := newRig(t, "")
			play(r)
			answer := r.askHint(nothing)
			meanwhile(r)
			want := r.raised()
			r.Update(answer)
			r.hides("Hint:")
			if !slices.Equal(r.raised(), want) {
				t.Errorf("%s: raised %v, want %v", name, r.raised(), want)
			}
		}
	})
}

func TestEveryKeyWorksAfterAnAdvisedPass(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for key := range strings.FieldsSeq("left right up down x 3 2") {
			r := newRig(t, "schoolyard")
			play(r)
			at := r.view.Table.Position
			r.hint(nothing)
			if r.keys(key + " enter"); r.view.Table.Position == at {
				t.Errorf("no move after %s:\n%s", key, r.text())
			}
		}
	})
}
