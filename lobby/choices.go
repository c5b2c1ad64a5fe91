package lobby

import (
	"president/lobby/internal/accounts"
	"president/table"
)

// Choices is how a player likes the screen. The zero value is a newcomer's.
type Choices = accounts.Choices

// Glyphs is which characters a screen draws with. The numbers are stored.
type Glyphs = accounts.Glyphs

// The choices of glyphs.
const (
	AutoGlyphs Glyphs = iota // as the client's terminal suggests
	ASCIIGlyphs
	UnicodeGlyphs
)

type (
	// Choose keeps a player's choices: for good, or for a guest's visit.
	Choose struct{ Choices Choices }

	// UseChoices says that a person plays on this connection, so that their saved choice of
	// auto-pass applies. Without it the connection is a program's, which starts with it off.
	UseChoices struct{}

	// AutoPass has the table pass when nothing can be played (7.5). A person's choice
	// is kept, and a program's lasts for its connection.
	AutoPass struct{ On bool }
)

func (c Choose) run(l *Lobby, p *player) error {
	if c.Choices.Coach == CoachOn && p.Choices.Coach != CoachOn {
		p.Coaching.Told = 0
	}
	p.Choices = c.Choices
	l.accounts.Keep(p.Account)
	p.refresh()
	l.tellConnection(p)
	return nil
}

func (UseChoices) run(l *Lobby, p *player) error {
	p.session.usesChoices = true
	l.tellConnection(p)
	return nil
}

func (c AutoPass) run(l *Lobby, p *player) error {
	if p.session.autoPass = c.On; p.session.usesChoices {
		p.Choices.AutoPass = c.On
		return Choose{p.Choices}.run(l, p)
	}
	l.tellConnection(p)
	return nil
}

// tellConnection brings the player's table up to date with what their connection wants.
func (l *Lobby) tellConnection(p *player) {
	if p.room == nil || p.session == nil {
		return
	}
	on := p.session.autoPass
	if p.session.usesChoices {
		on = p.Choices.AutoPass
	}
	l.stepOrLog(p.room, table.Connection{Player: p.TableID(), AutoPass: on, Reads: p.session.usesChoices})
}
