package screen

import (
	"slices"
	"testing"
	"testing/synctest"

	"president/engine/message"
	"president/lobby"
	"president/table"
)

func hostedPeople(r *rig) {
	r.gather("", me, "bo", "cy", "dee")
	r.keys("enter")
	r.seat("eve")
	r.keys("m @People down")
	r.shows("▸ cy")
}

func (r *rig) seated(name string) bool { return r.client(name).look().Table != nil }

func (r *rig) muted() (names []string) {
	all, _ := r.session.Neighbours()
	for _, n := range all {
		if n.Muted {
			names = append(names, n.Name)
		}
	}
	return names
}

func TestAnyoneCanMuteAndUnmute(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.gather("", "bo", me, "cy", "dee")
		r.keys("m @People @cy @Mute")
		r.shows("muted")
		if !slices.Equal(r.muted(), []string{"cy"}) {
			t.Errorf("muted %v", r.muted())
		}
		if r.keys("@cy @Unmute"); r.muted() != nil {
			t.Error("still muted")
		}
		r.keys("@cy")
		r.hides("Remove")
	})
}

func TestRemovingAsksFirstAndKeepsToThePersonChosen(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		hostedPeople(r)
		if r.keys("enter @Remove enter"); !r.seated("cy") {
			t.Fatal("removed without a yes")
		}
		r.do("bo", lobby.Leave{})
		r.shows("▸ cy")
		if r.keys("enter @Remove y"); r.seated("cy") || !r.seated("dee") {
			t.Errorf("cy was not the one removed:\n%s", r.text())
		}
	})
}

func TestPeopleAloneAtATable(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, "")
		r.keys("enter m @People down enter")
		r.shows("Nobody else is here")
	})
}

func showsAnAnnouncement(r *rig) {
	const notice = "The admin says: back soon"
	r.problem = ""
	r.hear(table.Notice{Message: message.Just(message.Text(notice))})
	r.shows(notice)
	if !r.topShowsTalk() { // a crowded table in the smallest window has no row for talk
		r.size = Size{Width: minWidth, Height: minHeight}
		r.shows(notice)
	}
}
