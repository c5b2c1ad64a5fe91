// Package screen is the full-screen front end: a stack of pages that show a
// session's views and turn keys and clicks into its commands.
//
// The packages below it each do one part: terminal talks to the client, canvas
// and cardart draw, phrase words things, board lays out a table, picker raises
// cards, review steps through a finished round, career lays out the records,
// day what follows a daily deal, and tournament a tournament's board.
package screen

import (
	"context"

	"president/engine"
	"president/engine/bot"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/terminal"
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
	m := newModel(ctx, session, t.Size.Clamped())
	m.palette, m.eastAsian = canvas.PaletteFor(t.Colours()), t.EastAsian()
	if !t.UTF8() {
		m.terminal = canvas.ASCII
	} else if t.Console() {
		m.terminal = canvas.Latin
	}
	t.AdmitKey = session.Pacer.AdmitKey
	return t.Run(ctx, m)
}

// expert is the part of a session that takes seconds to answer.
type expert interface {
	Hint() (bot.Advice, error)
	Review(ctx context.Context, record engine.Record, seat engine.Seat, all bool, report func(lobby.Verdict)) error
}

// archive is the part of a lobby.Reader that the pages use.
type archive interface {
	Who() []lobby.Presence
	LastRound(context.Context) (lobby.LastRound, error)
	Daily() lobby.DailyPage
	PastTournaments() []*lobby.TournamentBoard
	Compare(name string) ([]lobby.Comparison, error)
	Top(n int) []lobby.Profile
	Profile(name string) (lobby.Profile, error)
	Chart(ctx context.Context, name string, n int) ([]int, error)
	Ledger(ctx context.Context, name string, before lobby.RoundID, n int) ([]lobby.PastRound, error)
	PrivateRounds(ctx context.Context, name string) (int, error)
}
