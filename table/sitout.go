package table

import (
	"errors"
	"fmt"
	"slices"

	"president/engine"
	"president/engine/english"
)

// Plan is what a seated player has asked for between this round and the next. The
// numbers are stored.
type Plan uint8

// The plans.
const (
	PlaysOn     Plan = iota
	SitsOutNext      // 8.14
	LeavesAfter      // 8.14
)

var (
	errSittingOut = errors.New("you are sitting out already; resume to play again")
	errNoResults  = errors.New("there is nothing to be ready for until a round's results show")
)

func (c SitOut) apply(t *Table) error {
	p, err := t.find(c.Player)
	if err != nil {
		return err
	}
	switch at := t.seatOf(p.ID); {
	case t.IsPractice():
		return ErrPractice
	case slices.Contains(t.sittingOut, p):
		return errSittingOut
	case at != engine.NoSeat && t.phase() == Gathering:
		t.unseat(at)
	case at != engine.NoSeat:
		t.plan(t.seats[at], SitsOutNext, " sits out from the next deal")
	case t.config.Quick || !t.Plays(p.ID): // in quick play it would be a way to the front of the queue
		return ErrNotSeated
	default:
		t.dismiss(p.ID)
		t.sitOut(p)
	}
	return nil
}

func (t *Table) plan(s *seat, plan Plan, news string) {
	if s.plan != plan {
		s.plan = plan
		t.announce(s.name() + news)
	}
}

// unseat gives a seat to a bot, and has its owner sit out.
func (t *Table) unseat(at engine.Seat) {
	owner := t.seats[at].owner
	t.seats[at] = t.botSeat(t.seats[at].rank)
	t.sitOut(owner)
}

func (t *Table) sitOut(p *person) {
	t.sittingOut = append(t.sittingOut, p)
	t.announce(p.Name + " sits out")
}

func (c Resume) apply(t *Table) error {
	if i := slices.IndexFunc(t.sittingOut, is(c.Player)); i >= 0 {
		p := t.sittingOut[i]
		t.dismiss(p.ID)
		t.queue = slices.Insert(t.queue, 0, p)
		t.announce(p.Name + " is back, at the front of the queue")
		return nil
	}
	at, err := t.attend(c.Player)
	if err == nil {
		t.plan(t.seats[at], PlaysOn, " plays on")
	}
	return err
}

func (c LeaveAfter) apply(t *Table) error {
	p, err := t.find(c.Player)
	if err != nil {
		return err
	}
	if at := t.seatOf(p.ID); at != engine.NoSeat && !t.IsPractice() && (t.phase() == Swapping || t.phase() == Playing) {
		t.plan(t.seats[at], LeavesAfter, " leaves after this round")
		return nil
	}
	t.release(p, "")
	return Leave{Player: p.ID}.apply(t)
}

// letLeaversGo sends to the lobby those who stayed only for the round that has ended.
func (t *Table) letLeaversGo() {
	for place, at := range t.round.Finish() {
		if s := t.seats[at]; s.plan == LeavesAfter {
			t.release(s.owner, Notice(fmt.Sprintf("You finished %s and left the table, with %s",
				english.Ordinal(place+1), english.Plural(s.score.Points, "point"))))
			t.depart(at, Chose)
			t.vacate(at)
		}
	}
}

func (c Ready) apply(t *Table) error {
	at, err := t.attend(c.Player)
	switch {
	case err != nil:
		return err
	case t.phase() != Between:
		return errNoResults
	}
	t.seats[at].ready, t.effects.Changed = true, true
	return nil
}

// allReady reports whether the results have been seen by every person who plays a seat (8.16).
func (t *Table) allReady() bool {
	return slices.ContainsFunc(t.seats, func(s *seat) bool { return s.ready }) &&
		!slices.ContainsFunc(t.seats, func(s *seat) bool { return s.attended() && !s.ready })
}
