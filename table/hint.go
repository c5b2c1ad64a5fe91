package table

import (
	"president/engine"
	"president/engine/message"
)

var (
	errNothingToDecide = message.New("refusal.nothing-to-decide")
	errNoHints         = message.New("refusal.no-hints")
)

func (c Hint) apply(t *Table) error {
	at := t.seatOf(c.Player)
	if t.isContest() {
		return errNoHints
	}
	if round := t.View(c.Player).Round; round.Give == 0 && len(round.Legal) == 0 {
		return errNothingToDecide
	}
	if _, cued := t.cueFor(at); cued {
		return message.New("refusal.hint-in-lesson").With("command", t.guide().Command(t.phase()))
	}
	if e := &t.lineup[at]; !t.config.Options.Unrated && !e.Hinted {
		e.Hinted = true
		t.announce(tookHint, Player{ID: e.Player, Name: e.Name})
	}
	return nil
}

func (t *Table) isContest() bool { return t.isMatch() || t.isPractice() && t.practice.Contest }

// hintCosts reports whether a hint now would keep the round from raising a seat's rating (8.20).
func (t *Table) hintCosts(at engine.Seat) bool {
	if at == engine.NoSeat || t.round == nil || t.isContest() {
		return false
	}
	e := t.lineup[at]
	return !t.config.Options.Unrated && !t.seats[at].owner.Guest && !e.Away && !e.Spared && !e.Hinted
}
