//nolint:revive // lobby.Session documents these methods
package frontend

import (
	"context"

	"president/engine"
	"president/engine/bot"
	"president/lobby"
	"president/table"
)

func (s *Session) QuickPlay() error                     { return s.heavy().QuickPlay() }
func (s *Session) Open(setup table.Setup) error         { return s.heavy().Open(setup) }
func (s *Session) Join(code string) error               { return s.heavy().Join(code) }
func (s *Session) Watch(code string) error              { return s.heavy().Watch(code) }
func (s *Session) Leave() error                         { return s.heavy().Leave() }
func (s *Session) Hint() (bot.Advice, error)            { return s.heavy().Hint() }
func (s *Session) Mute(name string, muted bool) error   { return s.heavy().Mute(name, muted) }
func (s *Session) Remove(name string) error             { return s.heavy().Remove(name) }
func (s *Session) Rename(name string) error             { return s.heavy().Rename(name) }
func (s *Session) LinkCode() (string, error)            { return s.heavy().LinkCode() }
func (s *Session) Link(code string, abandon bool) error { return s.heavy().Link(code, abandon) }
func (s *Session) Unlink(d lobby.Device) error          { return s.heavy().Unlink(d) }
func (s *Session) SetChoices(choices lobby.Choices)     { s.heavy().SetChoices(choices) }
func (s *Session) Set(words string) error               { return s.heavy().Set(words) }
func (s *Session) Change(setup table.Setup) error       { return s.heavy().Change(setup) }
func (s *Session) Keep(name string) error               { return s.heavy().Keep(name) }
func (s *Session) Unkeep(name string) error             { return s.heavy().Unkeep(name) }
func (s *Session) Pause() error                         { return s.heavy().Pause() }
func (s *Session) Unpause() error                       { return s.heavy().Unpause() }
func (s *Session) SitOut() error                        { return s.heavy().SitOut() }
func (s *Session) LeaveAfter() error                    { return s.heavy().LeaveAfter() }
func (s *Session) Learn() error                         { return s.heavy().Learn() }
func (s *Session) TryAgain(from table.Retry) error      { return s.heavy().TryAgain(from) }
func (s *Session) Skip() error                          { return s.heavy().Skip() }
func (s *Session) SetAutoPass(on bool) error            { return s.heavy().SetAutoPass(on) }

func (s *Session) Review(ctx context.Context, record engine.Record, report func(lobby.Verdict)) error {
	return s.heavy().Review(ctx, record, report)
}

func (s *Session) ReviewSeat(ctx context.Context, record engine.Record, seat engine.Seat, report func(lobby.Verdict)) error {
	return s.heavy().ReviewSeat(ctx, record, seat, report)
}

func (s *Session) ReviewFrom(ctx context.Context, record engine.Record, seat engine.Seat, report func(lobby.Verdict)) error {
	return s.heavy().ReviewFrom(ctx, record, seat, report)
}

// Reader charges for one look at the records, so take a new one for each look.
func (s *Session) Reader() lobby.Reader { return s.heavy().Reader() }

func (s *Session) Devices() ([]lobby.Device, error) { return s.heavy().Devices() }
