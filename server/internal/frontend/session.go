// Package frontend is what the ways of playing share: a paced session, the venue,
// and the table that typed commands are looked up in.
package frontend

import (
	"president/lobby"
	"president/server/internal/narrate"
)

// Session is a connection's lobby session and its pacer. It has every method of a
// [lobby.Session]. Those in heavy.go also cost [HeavyCost], whichever front end calls
// them. None of them waits: a front end waits before it takes more input.
type Session struct {
	*lobby.Session
	Pacer   Pacer
	Venue   Venue
	Locale  Locale
	Printer *narrate.Printer // the player's, which a front end renews when they choose another
}

// NewSession starts with the pacer's whole burst to spend.
func NewSession(player *lobby.Session) *Session {
	return &Session{Session: player, Printer: narrate.English}
}

// SetLocale also settles the player's language.
func (s *Session) SetLocale(locale Locale) {
	s.Locale, s.Printer = locale, locale.Printer(s.Session.Reader().Choices())
}

// heavy charges for one heavy call, and returns the session to make it on.
func (s *Session) heavy() *lobby.Session {
	s.Pacer.Charge(HeavyCost)
	return s.Session
}
