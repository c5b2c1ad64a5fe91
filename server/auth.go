package server

import (
	"errors"
	"fmt"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"president/lobby"
	"president/server/internal/access"
	"president/server/internal/limits"
)

var (
	errNotAdmin            = errors.New("admin commands need a key that is in the server's admins file")
	errNotAdminSinceReload = fmt.Errorf("%w, and the last reload failed; the server's log says why", errNotAdmin)
)

// withLogin leaves the login to the guard. The library's own handlers can only say
// yes or no, and so cannot follow a key with a password.
func withLogin(guard *access.Guard) ssh.Option {
	return func(srv *ssh.Server) error {
		srv.ServerConfigCallback = func(ctx ssh.Context) *gossh.ServerConfig {
			conn := connectionOf(ctx)
			return guard.Login(conn.open, remoteIP(conn))
		}
		return nil
	}
}

// admit decides whether a client that has logged in may run a command, and counts
// it until leave is called. Nothing keeps an admin from the admin commands, as
// they are the way to lift a ban or to make room.
func (s *Server) admit(c *client, cmd command) (leave func(), err error) {
	who := c.arrival()
	isAdmin := s.guard.IsAdmin(who.Key, remoteIP(c.conn))
	switch {
	case cmd.Action.forAdmins && !isAdmin && s.guard.ReloadFault() != nil:
		return nil, errNotAdminSinceReload
	case cmd.Action.forAdmins && !isAdmin:
		return nil, errNotAdmin
	case !cmd.Action.forAdmins && c.games.Banned(who):
		return nil, lobby.ErrBanned
	case isAdmin:
		return func() {}, nil
	}
	return s.sessions.Enter(limits.Visitor{From: limits.OriginOf(who.Addr), User: who.User, Key: who.Key})
}
