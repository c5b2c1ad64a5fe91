package frontend

import (
	"context"

	"president/engine"
	"president/engine/bot"
	"president/lobby"
	"president/table"
)

// Do charges for a command, unless it is known to cost no more than the line that sends it.
func (s *Session) Do(c lobby.Command) error {
	switch c.(type) {
	case lobby.Say, lobby.Coached, lobby.FollowTables, lobby.UseChoices, lobby.EndTry: // a try was charged as it began
		return s.Session.Do(c)
	}
	return s.heavy().Do(c)
}

// Act charges for an action, unless it is part of play.
func (s *Session) Act(a table.Action) error {
	switch a.(type) {
	case table.Deal, table.Play, table.Give, table.PassTrick, table.Ready, table.Resume, table.Attend, table.Cover:
		return s.Session.Act(a)
	}
	return s.heavy().Act(a)
}

// Hint charges for the search.
func (s *Session) Hint() (bot.Advice, error) { return s.heavy().Hint() }

// Daily charges for opening a table.
func (s *Session) Daily() error { return s.heavy().Daily() }

// LinkCode charges for the save.
func (s *Session) LinkCode() (string, error) { return s.heavy().LinkCode() }

// Reader charges for one look at the records, so take a new one for each look.
func (s *Session) Reader() lobby.Reader { return s.heavy().Reader() }

// Review charges for the search.
func (s *Session) Review(ctx context.Context, record engine.Record, seat engine.Seat, all bool, report func(lobby.Verdict)) error {
	return s.heavy().Review(ctx, record, seat, all, report)
}
