package lobby

import (
	"president/engine"
	"president/lobby/internal/accounts"
	"president/table"
)

// Coach is when the coach speaks.
type Coach = accounts.Coach

// The settings of the coach.
const (
	AutoCoach = accounts.AutoCoach // in the first rounds under a rule line
	CoachOn   = accounts.CoachOn   // switching to it starts again from the first tip
	CoachOff  = accounts.CoachOff
)

// Coached notes that the player has been told some rules, which leave [View.Untold].
type Coached struct{ Told engine.Tips }

func (c Coached) run(l *Lobby, p *player) error {
	p.Coaching.Told |= c.Told
	l.accounts.Save(p.Account) // a tip alone does not make a profile
	return nil
}

// countRounds counts a round among the first ones of those who played it themselves.
func (l *Lobby) countRounds(r *room, placings []table.Placing) {
	for _, placing := range placings {
		if a := l.accounts.ByID(placing.Lineup[placing.Seat].Player); a != nil && !placing.Forfeit {
			l.accounts.CountRound(a, r.summary.Rules, l.defaults().Rules)
		}
	}
}
