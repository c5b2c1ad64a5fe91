package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"sync"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"president/engine"
	"president/lobby"
	"president/server/internal/access"
	"president/server/internal/frontend"
	"president/server/internal/lines"
	"president/server/internal/narrate"
)

// The exit statuses of a command, as for the program itself.
const (
	exitDone   = 0
	exitFailed = 1
	exitUsage  = 2
)

// client is someone who has got in and sent a command.
type client struct {
	session ssh.Session
	conn    *connection
	games   *lobby.Lobby
	guard   *access.Guard
	log     *slog.Logger
	locale  frontend.Locale
	printer *narrate.Printer
	asking  sync.Mutex // held while a keepalive has no answer

	venue      frontend.Venue
	backups    Backups
	hostRules  engine.Rules // for quick play
	speaksJSON bool         // so its final error must be JSON too
}

func newClient(session ssh.Session, config *Config, guard *access.Guard) *client {
	conn := connectionOf(session.Context())
	c := &client{
		session: session, conn: conn, games: config.Lobby, guard: guard, log: config.Log.With("address", remoteIP(conn)), hostRules: config.Rules,
		backups: config.Backups, locale: frontend.Locale{Environ: session.Environ(), Server: config.Language.printer},
		venue: frontend.Venue{
			Name: config.Name, MOTD: config.MOTD, Address: config.Address.Or(frontend.AddressOf(conn.LocalAddr())),
			Fingerprint: config.HostKey.Fingerprint(),
		},
	}
	if conn.terminal != nil {
		c.locale.Environ = append(c.locale.Environ, "TERM="+conn.terminal.term)
	}
	c.printer = c.locale.Printer(c.games.Reader(c.arrival()).Choices())
	return c
}

func (c *client) arrival() lobby.Arrival {
	proof := access.Proven(c.sshConn())
	return lobby.Arrival{User: c.session.User(), Key: proof.Key, Certificate: proof.Certificate, Addr: remoteIP(c.conn), Alive: c.answers}
}

func (c *client) sshConn() *gossh.ServerConn {
	return c.session.Context().Value(ssh.ContextKeyConn).(*gossh.ServerConn)
}

// inLobby connects the client as a player for as long as frontEnd runs. If the
// lobby ends the session, the error is its reason.
func (c *client) inLobby(ctx context.Context, frontEnd func(*frontend.Session) error) error {
	arrival := c.arrival()
	arrival.Dismissed = c.conn.closeSoon // the front end may be stuck in a write
	player, err := c.games.Connect(ctx, arrival)
	if err != nil {
		return err
	}
	defer player.Close()

	session := frontend.NewSession(player)
	session.Venue = c.venue
	session.SetLocale(c.locale)
	err = frontEnd(session)
	c.printer = session.Printer
	if why := player.Err(); why != nil {
		return why
	}
	return err
}

// Write sends output, and drops a client that has stopped reading.
func (c *client) Write(p []byte) (int, error) { return c.write(c.session, p) }

// verbatim is a client whose output skips the library, which copies it twice for the sake of line ends.
type verbatim struct{ client *client }

func (v verbatim) Write(p []byte) (int, error) { return v.client.write(v.client.conn.channel, p) }

func (c *client) write(stream io.Writer, p []byte) (int, error) {
	defer afterRunning(c.conn.timeouts.write, func() { c.drop("stopped reading") })()
	return stream.Write(p)
}

func (c *client) drop(why string) {
	c.log.Info("dropped a connection", "why", why)
	c.conn.hangUp()
}

// finish ends a command that went well, and waits for the client to end the session.
// OpenSSH does so once a slow pipe has taken all the output. Hung up on before
// that, it would lose the rest and still report success.
func (c *client) finish() {
	_ = c.session.Exit(exitDone) // fails only if the client is gone
	<-c.conn.sessionOver
}

// fail ends the session with a line that says why.
func (c *client) fail(why error) {
	status := exitFailed
	if _, ok := errors.AsType[frontend.UsageError](why); ok {
		status = exitUsage
	}
	if c.speaksJSON {
		_, _ = c.Write(lines.JSONError(why))
	} else {
		_, _ = c.write(c.errorStream(), fmt.Appendf(nil, "president: %s\n", c.printer.Error(why)))
	}
	_ = c.session.Exit(status) // like the write, fails only if the client is gone
}

// errorStream is the output itself for a client with a terminal. On a stream of its
// own, a line could overtake the end of the full screen and be wiped with it.
func (c *client) errorStream() io.Writer {
	if c.conn.terminal != nil {
		return c.session
	}
	return c.session.Stderr()
}
