// Package screen is the full-screen front end: a stack of pages that show a
// session's views and turn keys and clicks into its commands.
//
// The packages below it each do one part: terminal talks to the client, canvas
// and cardart draw, phrase words things, board lays out a table, picker raises
// cards, review steps through a finished round, and career lays out the records.
package screen

import (
	"context"
	"time"

	"president/engine"
	"president/engine/bot"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/terminal"
	"president/table"
)

// Terminal is a client's terminal.
type Terminal = terminal.Terminal

// Size is a window's size in cells.
type Size = terminal.Size

// Run shows the game until the player quits, the connection or the session
// ends, or ctx does. It returns with the terminal restored.
func Run(ctx context.Context, session *frontend.Session, t Terminal) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	session.FollowTables()
	session.UseChoices()
	m := newModel(ctx, liveSession{session}, session.Printer, t.Size.Clamped(), time.Now)
	m.palette, m.utf8 = canvas.PaletteFor(t.Colours()), t.UTF8()
	m.venue = session.Venue
	t.AdmitKey, m.charge = session.Pacer.AdmitKey, session.Pacer.Charge
	return t.Run(ctx, m)
}

// session is the part of a frontend.Session that the pages use.
type session interface {
	Changed() <-chan struct{}
	Done() <-chan struct{}
	Next() lobby.Update

	Do(lobby.Command) error
	Act(table.Action) error
	QuickPlay() error
	Learn() error
	TryAgain(table.Retry) error
	EndTry() error
	Open(table.Setup) error
	Change(table.Setup) error
	Join(code string) error
	Watch(code string) error
	Deal() error
	Play(engine.Cards, table.Position) error
	Give(engine.Cards) error
	PassTrick(table.Position) error
	UndoPassTrick() error
	Skip() error
	Hint() (bot.Advice, error)
	Resume() error
	Say(text string) error
	Leave() error
	LeaveAfter() error
	SitOut() error
	Ready() error
	Pause() error
	Unpause() error
	Keep(name string) error
	Unkeep(name string) error
	Standings() ([]table.Standing, error)
	Neighbours() (all []lobby.Neighbour, mayRemove bool)
	Mute(name string, muted bool) error
	Remove(name string) error

	Cover(covered bool)
	Coached(engine.Tips)
	SetChoices(lobby.Choices)
	Rename(name string) error
	LinkCode() (string, error)
	Link(code string, abandon bool) error
	Devices() ([]lobby.Device, error)
	Unlink(lobby.Device) error
	ReviewFrom(context.Context, engine.Record, engine.Seat, func(lobby.Verdict)) error
	archive() archive
}

// archive is the part of a lobby.Reader that the pages use.
type archive interface {
	Who() []lobby.Presence
	LastRound(context.Context) (lobby.LastRound, error)
	Top(n int) []lobby.Profile
	Profile(name string) (lobby.Profile, error)
	Chart(ctx context.Context, name string, n int) ([]int, error)
	Ledger(ctx context.Context, name string, before lobby.RoundID, n int) ([]lobby.PastRound, error)
	PrivateRounds(ctx context.Context, name string) (int, error)
}

// liveSession is a real session, as opposed to a test's.
type liveSession struct{ *frontend.Session }

func (s liveSession) archive() archive { return s.Reader() }
