package screen

import (
	"slices"
	"testing"

	"president/engine/message"
	"president/lobby"
	"president/table"
)

// moderation stands in for what the lobby knows of who may do what to whom.
type moderation struct {
	hosting bool
	muted   map[string]bool
}

func (r *rig) Neighbours() (all []lobby.Neighbour, mayRemove bool) {
	for _, p := range r.table.Everyone() {
		if p.ID != me {
			all = append(all, lobby.Neighbour{Name: p.Name, Muted: r.muted[p.Name]})
		}
	}
	return all, r.hosting
}

func (r *rig) Mute(name string, muted bool) error {
	r.muted[name] = muted
	return nil
}

func (r *rig) Remove(name string) error {
	return r.do(table.Leave{Player: table.PlayerID(name)})
}

func hostedPeople(r *rig) {
	r.hosting = true
	fullTable(r)
	r.keys("p down")
	r.shows("▸ cy")
}

func (r *rig) seated(name string) bool { return slices.Contains(r.table.Everyone(), player(name)) }

func TestAnyoneCanMuteAndUnmute(t *testing.T) {
	r := newRig(t, "")
	fullTable(r)
	r.keys("p down enter")
	r.shows("enter unmute")
	if !r.muted["cy"] || len(r.muted) != 1 {
		t.Errorf("muted %v", r.muted)
	}
	if r.keys("enter"); r.muted["cy"] {
		t.Error("still muted")
	}
	r.keys("x")
	r.shows("Only the table's host")
	if r.keys("y"); !r.seated("cy") {
		t.Error("a guest at the table removed someone")
	}
}

func TestRemovingAsksFirstAndKeepsToThePersonChosen(t *testing.T) {
	r := newRig(t, "")
	hostedPeople(r)
	if r.keys("x enter n"); !r.seated("cy") {
		t.Fatal("removed without a yes")
	}
	r.must(table.Leave{Player: "bo"})
	r.shows("▸ cy")
	if r.keys("x y"); r.seated("cy") || !r.seated("dee") {
		t.Errorf("left at the table: %v", r.table.Everyone())
	}
}

func TestPeopleAloneAtATable(t *testing.T) {
	r := newRig(t, "")
	r.keys("enter p down enter x")
	r.shows("Nobody else is here")
}

func TestAnAnnouncementShowsOnEveryPage(t *testing.T) {
	const notice = "The admin says: back soon"
	eachScene(t, func(_ *testing.T, _ string, r *rig) {
		r.problem, r.events = "", append(r.events, table.Notice{Message: message.Just(message.Text(notice))})
		r.sync()
		r.shows(notice)
		if !r.topShowsTalk() { // a crowded table in the smallest window has no row for talk
			r.size = Size{Width: minWidth, Height: minHeight}
			r.shows(notice)
		}
	})
}
