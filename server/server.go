// Package server lets people in over SSH: it decides who may connect, learns who
// they are, and hands each connection to a front end. It offers nothing but the
// game: no shell, forwarding or file transfer.
package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"

	"president/engine"
	"president/lobby"
	"president/server/internal/access"
	"president/server/internal/frontend"
	"president/server/internal/limits"
)

// Config is the host's choices.
type Config struct {
	Lobby   *lobby.Lobby // [Server.Serve] closes it
	Rules   engine.Rules // those of quick play, for the rules page
	HostKey HostKey
	Public  bool // let in every address, and not only the local network
	Log     *slog.Logger
	Backups Backups // nil for a server that makes none

	// Local is exactly what counts as the local network. With none, that is loopback,
	// the private and link-local ranges, and Tailscale's.
	Local Networks

	// ProxyFrom is the relays. Their connections, and no others, must start with a
	// PROXY header, whose addresses then count as the connection's own.
	ProxyFrom Networks

	Name, MOTD string   // for the lobby to show: one line each, or empty
	Language   Language // for players whose client names none but English
	Address    Address  // for invitations; what it lacks is taken from the inviter's connection

	// Paths, each empty for none. With AllowFile or PasswordFile, only those whom
	// one of the three files admits get in, and those with a [lobby.Admission].
	AllowFile, AdminsFile, PasswordFile string

	MaxSessions, MaxPerAddress int // 0 is no limit
}

// Address is where players reach a server. As text it is HOST or HOST:PORT.
type Address = frontend.Address

// timeouts is how long a connection is waited for.
type timeouts struct {
	greeting  time.Duration // from connecting to sending anything
	opening   time.Duration // from then to sending a command
	keepalive time.Duration // of silence, before a keepalive is sent
	answer    time.Duration // to answer a keepalive
	write     time.Duration // to take one write
	farewell  time.Duration // to take its last output and hang up
}

var defaultTimeouts = timeouts{
	greeting:  10 * time.Second,
	opening:   2 * time.Minute, // a newcomer is reading the fingerprint, or typing a passphrase
	keepalive: 15 * time.Second,
	answer:    12 * time.Second,
	write:     15 * time.Second,
	farewell:  time.Second,
}

// How many connections may be short of a command. An address gets some more than
// its sessions, so that its last clients get far enough to be told of that limit.
const (
	maxHandshakes   = 2048
	spareHandshakes = 64
)

// Server is the game behind an SSH port.
type Server struct {
	config     Config
	guard      *access.Guard
	refusals   *access.Refusals
	handshakes limits.Handshakes
	sessions   limits.Sessions
	timeouts   timeouts
	commands   frontend.Table[action]
}

// New reads the host's files, and is a server that is ready to [Server.Serve]. If
// it fails, the lobby is still the caller's to close.
func New(config Config) (*Server, error) {
	refusals := access.NewRefusals(config.Log)
	guard, err := access.NewGuard(config.files(), config.Log, refusals)
	if err != nil {
		return nil, err
	}
	guard.Honour(config.Lobby)
	s := &Server{
		config:     config,
		guard:      guard,
		refusals:   refusals,
		handshakes: limits.Handshakes{Max: maxHandshakes},
		sessions:   limits.Sessions{Max: config.MaxSessions, MaxPerOrigin: config.MaxPerAddress},
		timeouts:   defaultTimeouts,
		commands:   gameCommands(),
	}
	if config.MaxPerAddress > 0 {
		s.handshakes.MaxPerOrigin = config.MaxPerAddress + spareHandshakes
	}
	return s, nil
}

// Reload reads the host's files again, and logs the outcome. Nobody is disconnected.
func (s *Server) Reload() { s.guard.Reload() }

// Serve hosts games on listener until ctx ends. It then closes the listener and
// the lobby, which tells the players, and gives their connections a second to close.
// If the lobby could not save, the error says what is lost.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	defer func() { _ = listener.Close() }() // usually closed already

	sshServer, err := wish.NewServer(
		withHostKey(s.config.HostKey),
		withLogin(s.guard),
		withOneSession,
		withTerminal,
		ssh.WrapConn(rememberConnection),
		wish.WithMiddleware(func(ssh.Handler) ssh.Handler { return s.handle }),
	)
	if err != nil {
		s.config.Lobby.Close()
		return fmt.Errorf("set up SSH: %w", err)
	}

	door := &doorman{refusals: s.refusals, farewell: s.timeouts.farewell}
	if len(s.config.ProxyFrom) > 0 {
		listener = listenBehind(s.config.ProxyFrom, listener, s.timeouts.greeting, door)
	}
	if !s.config.Public {
		listener = &localListener{Listener: listener, local: s.config.localNetwork(), doorman: door}
	}
	open, closeAll := context.WithCancel(context.WithoutCancel(ctx))
	defer closeAll()
	tracked := &trackingListener{Listener: listener, open: open, timeouts: s.timeouts, handshakes: &s.handshakes, doorman: door}

	stop := context.AfterFunc(ctx, func() { _ = tracked.Close() })
	defer stop()
	err = sshServer.Serve(tracked)

	// The lobby goes first: if it saw the connections drop, bots would play on for them.
	// The time that it takes to save counts towards their farewell.
	farewellEnds := time.Now().Add(s.timeouts.farewell)
	s.config.Lobby.Close()
	deadline := time.AfterFunc(time.Until(farewellEnds), closeAll)
	defer deadline.Stop()
	tracked.connections.Wait()

	if ctx.Err() == nil {
		return errors.Join(fmt.Errorf("accept connections: %w", err), s.config.Lobby.Unsaved())
	}
	return s.config.Lobby.Unsaved()
}

// handle runs a connection's command.
func (s *Server) handle(session ssh.Session) {
	c := newClient(session, &s.config, s.guard)
	defer c.conn.closeSoon() // also after a panic, which the library recovers and logs
	c.conn.opened()
	c.keepAlive()
	if err := s.run(c, session.RawCommand()); err != nil {
		c.fail(err)
	}
}

// run counts a client against the limits until it has taken all its output.
func (s *Server) run(c *client, line string) error {
	name, args := splitCommand(line)
	cmd, err := s.commands.Find(name)
	if err != nil {
		return err
	}
	c.speaksJSON = cmd.Action.json
	if err := s.commands.Check(cmd, args); err != nil {
		return err
	}
	leave, err := s.admit(c, cmd)
	if err != nil {
		s.refusals.Note(err, remoteIP(c.conn))
		return err
	}
	defer leave()
	if err := cmd.Action.run(c.conn.open, c, args); err != nil {
		return err
	}
	c.finish()
	return nil
}
