// Package frontend is what the ways of playing share: a paced session, and the
// table that typed commands are looked up in.
package frontend

import (
	"context"

	"president/engine"
	"president/engine/bot"
	"president/lobby"
	"president/table"
)

// Session is a connection's lobby session and its pacer. It has every method of a
// [lobby.Session]. Those below also cost [HeavyCost], whichever front end calls
// them. None of them waits: a front end waits before it takes more input.
type Session struct {
	*lobby.Session
	Pacer Pacer
}

// NewSession starts with the pacer's whole burst to spend.
func NewSession(player *lobby.Session) *Session { return &Session{Session: player} }

// heavy charges for one heavy call, and returns the session to make it on.
func (s *Session) heavy() *lobby.Session {
	s.Pacer.Charge(HeavyCost)
	return s.Session
}

// QuickPlay is heavy, as are all the methods that follow.
func (s *Session) QuickPlay() error                   { return s.heavy().QuickPlay() }
func (s *Session) Open(setup table.Setup) error       { return s.heavy().Open(setup) }
func (s *Session) Join(code string) error             { return s.heavy().Join(code) }
func (s *Session) Watch(code string) error            { return s.heavy().Watch(code) }
func (s *Session) Leave() error                       { return s.heavy().Leave() }
func (s *Session) Hint() (bot.Advice, error)          { return s.heavy().Hint() }
func (s *Session) Mute(name string, muted bool) error { return s.heavy().Mute(name, muted) }
func (s *Session) Remove(name string) error           { return s.heavy().Remove(name) }
func (s *Session) Rename(name string) error           { return s.heavy().Rename(name) }
func (s *Session) LinkCode() (string, error)          { return s.heavy().LinkCode() }
func (s *Session) Link(code string) error             { return s.heavy().Link(code) }
func (s *Session) SetChoices(choices lobby.Choices)   { s.heavy().SetChoices(choices) }

func (s *Session) Review(ctx context.Context, record engine.Record, report func(lobby.Verdict)) error {
	return s.heavy().Review(ctx, record, report)
}

// Reader charges for one look at the records, so take a new one for each look.
func (s *Session) Reader() lobby.Reader { return s.heavy().Reader() }
