package table

import (
	"slices"

	"president/engine"
	"president/engine/bot"
	"president/engine/message"
)

// goodRun is how many first places in a row earn the offer of better bots (8.26).
const goodRun = 3

var errNoChallenge = message.New("refusal.no-challenge").Count(goodRun)

// isAlone reports whether only one person has a seat or waits for one.
func (t *Table) isAlone() bool { return len(t.players())-len(t.sittingOut) <= 1 && !t.isMatch() }

// timing is the server's, under the table's options. Someone alone has only a clock that
// was asked for (7.8).
func (t *Table) timing() Timing {
	tm := t.config.Options.timing(t.config.Timing)
	if !t.company && !tm.EvenAlone && t.config.Options.Turn == ServersTurn {
		tm.Turn, tm.Swap = 0, 0
	}
	if t.isMatch() {
		return tm.withClocks()
	}
	return tm
}

// noteCompany starts the clocks when a second person comes.
func (t *Table) noteCompany() {
	if t.company != t.isAlone() {
		return
	}
	before, waited := t.timing(), t.awaitsReady()
	t.company, t.effects.Changed = !t.company, true
	switch {
	case !t.company:
	case t.inRound() && t.timing() != before:
		t.restartClock()
		t.interrupt("")
		t.report(News{Kind: clockStarts})
	case waited:
		t.restartClock()
	}
}

// awaitsReady reports whether the results stay up for someone who is alone with them. A
// try's outlast a skip, as they are what it was played for.
func (t *Table) awaitsReady() bool {
	switch {
	case t.phase() != Between || t.allReady():
		return false
	case t.isPractice() && !t.practice.Contest:
		return !t.skipping || t.practice.retry != nil
	}
	return !t.company && !t.skipping && !t.awaitsHost() && slices.ContainsFunc(t.seats, func(s *seat) bool { return s.attended() && s.owner.reads })
}

// noteRun counts the first places in a row of someone who is alone.
func (t *Table) noteRun() {
	first := t.round.Finish()[0]
	if t.run++; t.company || t.seats[first].owner == nil || !t.isOwn(first) {
		t.run = 0
	}
}

// nextLevel is the bots that a seat's owner is offered now, if any.
func (t *Table) nextLevel(at engine.Seat) (level bot.Level, offered bool) {
	levels := bot.Levels()
	next := slices.Index(levels, t.config.Bots) + 1
	if at == engine.NoSeat || t.run < goodRun || t.company || t.isPractice() || t.phase() != Between || next == len(levels) {
		return level, false
	}
	return levels[next], true
}

func (Challenge) act(t *Table, id PlayerID) error {
	at, err := t.attendRound(id)
	if err != nil {
		return err
	}
	level, offered := t.nextLevel(at)
	if !offered {
		return errNoChallenge
	}
	was := t.Coming()
	harder := was
	harder.Bots = level
	if err := t.spareKeptSetup(Set{id, harder}); err != nil {
		return err
	}
	t.next, t.effects.SetUp = &harder, true
	t.report(News{Kind: SetupChanged, Who: t.seats[at].player(), Setup: harder, Was: was})
	t.endResults()
	return nil
}
