// Temporary: keep calling these. They go in one rewrite of every call, once the sentences have moved.
package frontend

import (
	"context"

	"president/engine"
	"president/lobby"
	"president/table"
)

func (s *Session) QuickPlay() error                { return s.Do(lobby.QuickPlay{}) }
func (s *Session) Open(setup table.Setup) error    { return s.Do(lobby.SetUp{Setup: setup}) }
func (s *Session) Join(code string) error          { return s.Do(lobby.Join{Table: code}) }
func (s *Session) Watch(code string) error         { return s.Do(lobby.Watch{Table: code}) }
func (s *Session) Leave() error                    { return s.Do(lobby.Leave{}) }
func (s *Session) Learn() error                    { return s.Do(lobby.Learn{}) }
func (s *Session) TryAgain(from table.Retry) error { return s.Do(lobby.TryAgain{From: from}) }
func (s *Session) EndTry() error                   { return s.Do(lobby.EndTry{}) }
func (s *Session) Say(text string) error           { return s.Do(lobby.Say{Text: text}) }
func (s *Session) Mute(name string, muted bool) error {
	return s.Do(lobby.Mute{Name: name, Muted: muted})
}
func (s *Session) Remove(name string) error { return s.Do(lobby.Remove{Name: name}) }
func (s *Session) Rename(name string) error { return s.Do(lobby.Rename{Name: name}) }
func (s *Session) Link(code string, abandon bool) error {
	return s.Do(lobby.Link{Code: code, Abandon: abandon})
}
func (s *Session) Unlink(device lobby.Device) error { return s.Do(lobby.Unlink{Device: device}) }
func (s *Session) Set(words string) error           { return s.Do(lobby.Amend{Words: words}) }
func (s *Session) Change(setup table.Setup) error   { return s.Do(lobby.Change{Setup: setup}) }
func (s *Session) Keep(name string) error           { return s.Do(lobby.Keep{Name: name}) }
func (s *Session) Unkeep(name string) error         { return s.Do(lobby.Unkeep{Name: name}) }
func (s *Session) SetAutoPass(on bool) error        { return s.Do(lobby.AutoPass{On: on}) }
func (s *Session) UseChoices()                      { _ = s.Do(lobby.UseChoices{}) }
func (s *Session) SetChoices(choices lobby.Choices) { _ = s.Do(lobby.Choose{Choices: choices}) }
func (s *Session) Coached(told engine.Tips)         { _ = s.Do(lobby.Coached{Told: told}) }
func (s *Session) FollowTables()                    { _ = s.Do(lobby.FollowTables{}) }
func (s *Session) Deal() error                      { return s.Act(table.Deal{}) }
func (s *Session) Play(cards engine.Cards, at table.Position) error {
	return s.Act(table.Play{Cards: cards, At: at})
}
func (s *Session) Give(cards engine.Cards) error     { return s.Act(table.Give{Cards: cards}) }
func (s *Session) Resume() error                     { return s.Act(table.Resume{}) }
func (s *Session) Attend() error                     { return s.Act(table.Attend{}) }
func (s *Session) Cover(covered bool)                { _ = s.Act(table.Cover{Covered: covered}) }
func (s *Session) Pause() error                      { return s.Act(table.Pause{}) }
func (s *Session) Unpause() error                    { return s.Act(table.Unpause{}) }
func (s *Session) SitOut() error                     { return s.Act(table.SitOut{}) }
func (s *Session) LeaveAfter() error                 { return s.Act(table.LeaveAfter{}) }
func (s *Session) Ready() error                      { return s.Act(table.Ready{}) }
func (s *Session) PassTrick(at table.Position) error { return s.Act(table.PassTrick{At: at}) }
func (s *Session) Skip() error                       { return s.Act(table.Skip{}) }
func (s *Session) UndoPassTrick() error              { return s.Act(table.PassTrick{Undo: true}) }

func (s *Session) Review(ctx context.Context, record engine.Record, report func(lobby.Verdict)) error {
	return s.heavy().Review(ctx, record, engine.NoSeat, true, func(v lobby.Verdict) {
		if !v.Gift {
			report(v)
		}
	})
}
func (s *Session) ReviewSeat(ctx context.Context, record engine.Record, seat engine.Seat, report func(lobby.Verdict)) error {
	return s.heavy().Review(ctx, record, seat, false, report)
}
func (s *Session) ReviewFrom(ctx context.Context, record engine.Record, seat engine.Seat, report func(lobby.Verdict)) error {
	return s.heavy().Review(ctx, record, seat, true, report)
}
