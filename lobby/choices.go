package lobby

import "president/lobby/internal/accounts"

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

// SetChoices keeps a player's choices: for good, or for a guest's visit.
func (s *Session) SetChoices(choices Choices) {
	_ = s.command(func(l *Lobby, p *player) error { // an ended session has no choices to keep
		if choices.Coach == CoachOn && p.Choices.Coach != CoachOn {
			p.Coaching.Told = 0
		}
		p.Choices = choices
		l.accounts.Keep(p.Account)
		s.mailbox.refresh()
		p.tellAutoPass()
		return nil
	})
}
