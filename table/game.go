package table

import "president/engine"

func (t *Table) gameOver() bool { return t.champion != nil }

// crown ends the game, given who did best of those in its last round. Where most
// points win, someone who missed that round may still have more (8.15).
func (t *Table) crown(at engine.Seat, best *Score) {
	rules, leader := t.config.Rules, t.Standings()[0]
	if (rules.Rounds > 0 || rules.ScorePlaces) && leader.Points > best.Points {
		at, best = engine.NoSeat, t.findScore(leader.Player)
	}
	t.winner, t.champion = at, best
	best.Games++
	if at == engine.NoSeat || t.lineup[at].counts() {
		t.effects.Champion = best.Player
	}
}

// progress is the number of this round in its game, and of the game's last, if it
// has one. A game that is past a newly set length ends with this round (8.12).
func (t *Table) progress() (round, last int) {
	round = t.gameRounds
	if phase := t.phase(); phase == Swapping || phase == Playing {
		round++
	}
	if t.config.Rules.Rounds > 0 {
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
	t.winner, t.champion, t.gameRounds = engine.NoSeat, nil, 0
}
