package table

import (
	"slices"

	"president/engine"
	"president/engine/message"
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
	errSittingOut = message.New("refusal.sitting-out")
	errNoResults  = message.New("refusal.no-results")
)

func (SitOut) act(t *Table, id PlayerID) error {
	p, err := t.find(id)
	if err != nil {
		return err
	}
	switch at := t.seatOf(p.ID); {
	case t.isPractice():
		return ErrPractice
	case slices.Contains(t.sittingOut, p):
		return errSittingOut
	case at != engine.NoSeat && t.phase() == Gathering:
		t.unseat(at)
	case at != engine.NoSeat:
		t.plan(t.seats[at], SitsOutNext, willSitOut)
	case t.config.Quick || !t.Plays(p.ID):
		return ErrNotSeated
	default:
		t.dismiss(p.ID)
		t.sitOut(p, p.claim)
	}
	return nil
}

func (t *Table) plan(s *seat, plan Plan, news Kind) {
	if s.plan != plan {
		s.plan = plan
		t.announce(news, s.player())
	}
}

// unseat gives a seat to a bot, and has its owner sit out.
func (t *Table) unseat(at engine.Seat) {
	owner := t.seats[at].owner
	t.seats[at] = t.botSeat(t.seats[at].rank)
	t.sitOut(owner, !t.config.Quick)
}

func (t *Table) sitOut(p *person, claim bool) {
	p.claim, t.sittingOut = claim, append(t.sittingOut, p)
	t.announce(sitsOut, p.Player)
}

func (Resume) act(t *Table, id PlayerID) error {
	if i := slices.IndexFunc(t.sittingOut, is(id)); i >= 0 {
		t.requeue(t.sittingOut[i])
		return nil
	}
	at, err := t.attend(id)
	if err == nil {
		t.plan(t.seats[at], PlaysOn, willPlayOn)
	}
	return err
}

// requeue puts someone who sat out at the back of the queue, or with a claim behind
// the others who have one.
func (t *Table) requeue(p *person) {
	t.dismiss(p.ID)
	at := slices.IndexFunc(t.queue, func(other *person) bool { return !other.claim })
	if !p.claim || at < 0 {
		at = len(t.queue)
	}
	if t.queue = slices.Insert(t.queue, at, p); at == 0 {
		t.announce(requeued, p.Player)
	} else {
		t.announce(joinedQueue, p.Player)
	}
}

func (LeaveAfter) act(t *Table, id PlayerID) error {
	p, err := t.find(id)
	if err != nil {
		return err
	}
	if at := t.seatOf(p.ID); at != engine.NoSeat && !t.isPractice() && t.inRound() {
		t.plan(t.seats[at], LeavesAfter, willLeave)
		return nil
	}
	t.release(p, message.Message{})
	return Leave{Player: p.ID}.apply(t)
}

// letLeaversGo sends to the lobby those who stayed only for the round that has ended.
func (t *Table) letLeaversGo() {
	for place, at := range t.round.Finish() {
		if s := t.seats[at]; s.plan == LeavesAfter {
			t.release(s.owner, message.New("notice.left-after").With("place", message.Ordinal(place+1)).Count(s.score.Points))
			t.depart(at, Chose)
			t.vacate(at)
		}
	}
}

func (Ready) act(t *Table, id PlayerID) error {
	at, err := t.attend(id)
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
