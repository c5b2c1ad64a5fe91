package table

import (
	"president/engine"
	"president/engine/message"
)

var (
	errGameOver  = message.New("refusal.game-over")
	errFinishing = message.New("refusal.finishing")
	errGoesOn    = message.New("refusal.not-finishing")
)

func (c Finish) act(t *Table, id PlayerID) error {
	switch err := t.requireHost(id, toFinish); {
	case err != nil:
		return err
	case t.gameOver():
		return errGameOver
	case t.finishing && !c.Undo:
		return errFinishing
	case !t.finishing && c.Undo:
		return errGoesOn
	}
	switch t.finishing = !c.Undo; {
	case c.Undo:
		t.announce(calledLastRoundOff, t.hostPlayer())
	case t.inRound():
		t.announce(calledLastRound, t.hostPlayer())
	default:
		t.announce(calledNextLast, t.hostPlayer())
	}
	return nil
}

// gameRules is the rules by which the round that has just ended may end the game.
func (t *Table) gameRules() engine.Rules {
	rules := t.config.Rules
	if t.finishing {
		rules.Rounds = t.gameRounds
	}
	return rules
}

func (t *Table) inRound() bool { return t.round != nil && !t.round.Over() }

func (t *Table) gameOver() bool { return t.champion != nil }

// crown ends the game, given who did best of those in its last round. Where most
// points win, someone who missed that round may still have more (8.15).
func (t *Table) crown(at engine.Seat, best *Score) {
	rules, leader := t.gameRules(), t.Standings()[0]
	if (rules.Rounds > 0 || rules.ScorePlaces) && leader.Points > best.Points {
		at, best = engine.NoSeat, t.findScore(leader.Player)
	}
	t.winner, t.champion = at, best
	best.Games++
	if at == engine.NoSeat || t.isOwn(at) {
		t.effects.Champion = best.Player
	}
}

// progress is the number of this round in its game, and of the game's last, if it
// has one. A game that is past a newly set length ends with this round (8.12).
func (t *Table) progress() (round, last int) {
	round = t.gameRounds
	if t.inRound() {
		round++
	}
	switch {
	case t.finishing && (t.inRound() || t.gameOver()):
		last = round
	case t.finishing:
		last = round + 1
	case t.config.Rules.Rounds > 0:
		last = max(round, t.config.Rules.Rounds)
	}
	return round, last
}

// newGame clears the points and the ranks (6.3).
func (t *Table) newGame() {
	for _, s := range t.scores {
		s.newGame()
	}
	for _, s := range t.seats {
		s.rank = engine.NoRank
		s.score.newGame()
	}
	t.winner, t.champion, t.gameRounds, t.finishing = engine.NoSeat, nil, 0, false
}
