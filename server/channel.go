package server

import (
	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
)

const (
	maxSessionAttempts = 8    // a client that asks for more is hung up on
	maxEnvRequests     = 64   // later variables are refused
	maxRequestBytes    = 1024 // of a command, a variable or a terminal's description
)

// withOneSession allows a connection one session and no other kind of channel.
// OpenSSH, when it shares connections, answers the refusal by making another.
func withOneSession(srv *ssh.Server) error {
	srv.ChannelHandlers = map[string]ssh.ChannelHandler{"session": serveSession}
	return nil
}

func serveSession(srv *ssh.Server, conn *gossh.ServerConn, channel gossh.NewChannel, ctx ssh.Context) {
	c := connectionOf(ctx)
	switch n := c.sessions.Add(1); {
	case n == 1:
		defer c.closeSoon()
		ssh.DefaultSessionHandler(srv, conn, vettedChannel{channel}, ctx)
	case n <= maxSessionAttempts:
		_ = channel.Reject(gossh.ResourceShortage, "one session per connection") // fails only if the client is gone
	default:
		c.hangUp()
	}
}

// vettedChannel lets through only the requests that the game needs. Left alone,
// the library agrees to forward an agent and keeps variables without limit.
type vettedChannel struct{ gossh.NewChannel }

func (v vettedChannel) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	channel, requests, err := v.NewChannel.Accept()
	if err != nil {
		return nil, nil, err
	}
	vetted := make(chan *gossh.Request)
	go vet(requests, vetted)
	return channel, vetted, nil
}

// vet renames an unwanted request to one that the library refuses. Refusing it
// here could overtake the reply to an earlier one.
func vet(requests <-chan *gossh.Request, vetted chan<- *gossh.Request) {
	defer close(vetted)
	variables := 0
	for request := range requests {
		wanted := false
		switch request.Type {
		case "pty-req", "window-change", "shell", "exec":
			wanted = true
		case "env":
			variables++
			wanted = variables <= maxEnvRequests
		}
		if !wanted || len(request.Payload) > maxRequestBytes {
			request.Type = "unwanted"
		}
		vetted <- request
	}
}
