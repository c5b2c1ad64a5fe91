package accounts

import (
	"slices"

	"president/engine"
	"president/lobby/internal/limit"
)

const (
	firstRounds = 5  // under a rule line, after which its rules count as known
	maxLines    = 16 // whose rounds are counted; the one played longest ago gives way
)

// Coach is when the coach speaks. The numbers are stored.
type Coach uint8

// The settings of the coach.
const (
	AutoCoach Coach = iota // in the first rounds under a rule line
	CoachOn
	CoachOff
)

// Coaching is how far a player has got with the rules.
type Coaching struct {
	Told  engine.Tips  `json:"told,omitempty"`
	Known engine.Tips  `json:"known,omitempty"` // from playing, told or not
	Lines []linePlayed `json:"lines,omitempty"`
}

type linePlayed struct {
	Line   string `json:"line"`
	Rounds int    `json:"rounds"`
}

// known is the rules that a player has long played. For a career from before the coach,
// those are taken to be the server's usual ones and those of their own last table.
func (a *Account) known(usual engine.Rules) engine.Tips {
	if len(a.Coaching.Lines) > 0 || a.Coaching.Known != 0 || a.Career.Rounds()+a.Career.Unrated < firstRounds {
		return a.Coaching.Known
	}
	known := engine.TipsUnder(usual)
	if a.LastSetup != nil {
		known |= engine.TipsUnder(a.LastSetup.Rules)
	}
	return known
}

// Untold is the rules that the coach is still to explain.
func (a *Account) Untold(usual engine.Rules) engine.Tips {
	switch a.Choices.Coach {
	case AutoCoach:
		return ^(a.Coaching.Told | a.known(usual))
	case CoachOn:
		return ^a.Coaching.Told
	default:
		return 0
	}
}

// SettleKnown fixes what an older career is taken to know, before a new table or round can add to it.
func (a *Account) SettleKnown(usual engine.Rules) { a.Coaching.Known = a.known(usual) }

// CountRound notes a round played to its end. It comes before the round enters the career.
func (d *Directory) CountRound(a *Account, rules, usual engine.Rules) {
	a.SettleKnown(usual)
	c, tips := &a.Coaching, engine.TipsUnder(rules)
	if tips&^c.Known == 0 {
		return
	}
	played, others := linePlayed{Line: rules.String()}, slices.Clone(c.Lines)
	if i := slices.IndexFunc(others, func(l linePlayed) bool { return l.Line == played.Line }); i >= 0 {
		played = others[i]
		others = slices.Delete(others, i, i+1)
	}
	if played.Rounds++; played.Rounds >= firstRounds {
		c.Known, c.Lines = c.Known|tips, others
	} else {
		c.Lines = limit.Latest(append(others, played), maxLines)
	}
	d.Save(a)
}
