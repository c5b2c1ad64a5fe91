package screen

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"

	tea "charm.land/bubbletea/v2"

	"president/engine/message"
	"president/table"
)

func TestAConfirmationActsOnlyOnAYes(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for _, c := range []struct {
			key        string
			acts, open bool
		}{
			{key: "y", acts: true},
			{key: "Y", acts: true},
			{key: "n"},
			{key: "esc"},
			{key: "enter"},
			{key: "space", open: true},
		} {
			r, acted := newRig(t, ""), false
			r.confirm(confirmation{question: message.Just(message.Text("Sure?"))}, func() error {
				acted = true
				return errors.New("not today")
			})
			r.shows("Sure?")
			r.keys(c.key)
			if open := r.top() != r.bottom(); acted != c.acts || open != c.open {
				t.Errorf("%+v: acted = %v, open = %v", c, acted, open)
			}
			if c.acts {
				r.shows("Not today")
			}
		}
	})
}

func TestANoticeShowsBesideAConfirmationInTheLobby(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.confirm(confirmation{question: message.Just(message.Text("Sure?"))}, func() error { return nil })
		r.hear(table.Notice{Message: message.Just(message.Text("Back in five minutes"))})
		r.shows("Back in five minutes")
	})
}

func TestAPromptStaysUntilItsAnswerIsAccepted(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		var answers []string
		r.ask(prompt{initial: " b", limit: 4}, func(answer string) error {
			if answers = append(answers, answer); answer == "b" {
				return errors.New("too short")
			}
			r.confirm(confirmation{question: message.Just(message.Text("Sure?"))}, func() error { return nil })
			return nil
		})
		r.keys("enter")
		r.shows("Too short")
		r.keys("u d s enter")
		r.shows("Sure?")
		r.keys("y")
		r.shows("Quick play")
		if want := []string{"b", "bud"}; !slices.Equal(answers, want) {
			t.Errorf("submitted %q, want %q", answers, want)
		}
	})
}

func TestATaskEndsWithItsPage(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		for name, c := range map[string]struct {
			meanwhile func(*rig)
			goesOn    bool
		}{
			"covered":  {func(r *rig) { r.open(&settingsPage{}) }, true},
			"replaced": {func(r *rig) { r.replaceBottom(&lobbyPage{}) }, false},
			"closed":   {func(r *rig) { r.startOver(&lobbyPage{}) }, false},
		} {
			r := newRig(t, "")
			var live, delivered bool
			startTask(&r.env, r.top(), func(ctx context.Context) (int, error) {
				live = ctx.Err() == nil
				return 0, nil
			}, func(int, error) { delivered = true })
			task := r.Update(tea.WindowSizeMsg(r.size))
			c.meanwhile(r)
			if r.run(task); live != c.goesOn || delivered != c.goesOn {
				t.Errorf("%s: live = %v, delivered = %v", name, live, delivered)
			}
		}
	})
}
