package server

import (
	"context"
	"errors"
	"net/netip"
	"os"

	"president/lobby"
	"president/server/internal/console"
	"president/server/internal/frontend"
	"president/server/internal/lines"
	"president/server/internal/screen"
)

// soloKey stands in for a fingerprint, so that the player is no guest and keeps a record.
const soloKey = "solo"

// Solo is a game for the person at this machine, with no port and no SSH.
type Solo struct {
	Lobby   *lobby.Lobby // [Solo.Play] closes it
	User    string       // as an SSH user name would be
	In, Out *os.File
	Text    bool // plain lines, even on a terminal that could show the full screen
	Afresh  bool // see [lobby.Arrival]
}

// Play runs the game until the player quits, the input ends or ctx does, and leaves
// the terminal as it found it. A read of In may be left waiting.
func (s Solo) Play(ctx context.Context) error {
	err := s.play(ctx)
	// The session ends with the lobby. Closed first, it would have a bot play on in the seat.
	s.Lobby.Close()
	return errors.Join(err, s.Lobby.Unsaved())
}

func (s Solo) play(ctx context.Context) error {
	player, err := s.Lobby.Connect(ctx, lobby.Arrival{User: s.User, Key: soloKey, Addr: netip.IPv6Loopback(), Afresh: s.Afresh})
	if err != nil {
		return err
	}
	session := frontend.NewSession(player)
	session.SetLocale(frontend.Locale{Environ: os.Environ()})
	session.Venue = frontend.Venue{Solo: true, MOTD: session.Printer.Key(frontend.SoloNote)}
	if s.Text || !console.IsTerminal(s.In, s.Out) || isDumb(os.Getenv("TERM")) {
		err = lines.Text(ctx, session, lines.Stream{In: s.In, Out: s.Out})
	} else {
		err = console.Use(ctx, s.In, s.Out, func(t screen.Terminal) error { return screen.Run(ctx, session, t) })
	}
	return errors.Join(err, player.Err())
}
