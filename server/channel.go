package server

import (
	"fmt"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
)

const (
	maxChannels     = 8    // a client that asks for more is hung up on
	maxEnvRequests  = 64   // later variables are refused
	maxRequestBytes = 1024 // of a command, a variable or a terminal's description
)

var errChannels = fmt.Errorf("over %d channels on one connection", maxChannels)

// withOneSession allows a connection one session and no other kind of channel.
// OpenSSH, when it shares connections, answers the refusal by making another.
func withOneSession(srv *ssh.Server) error {
	srv.ChannelHandlers = map[string]ssh.ChannelHandler{"default": serveChannel}
	srv.RequestHandlers = map[string]ssh.RequestHandler{"default": refuseRequest}
	return nil
}

// serveChannel ignores the errors of its answers, which come only if the client is gone.
func serveChannel(srv *ssh.Server, conn *gossh.ServerConn, channel gossh.NewChannel, ctx ssh.Context) {
	switch c := connectionOf(ctx); {
	case c.channels.Add(1) > maxChannels:
		c.cutOff(errChannels)
	case channel.ChannelType() != "session":
		_ = channel.Reject(gossh.Prohibited, "this server offers only the game")
	case c.hasSession.Swap(true):
		_ = channel.Reject(gossh.ResourceShortage, "one session per connection")
	default:
		defer c.closeSoon()
		defer close(c.sessionOver)
		session, requests, err := channel.Accept()
		if err != nil {
			return // the library would log every such client
		}
		c.channel = session
		filtered := make(chan *gossh.Request)
		go c.filterRequests(requests, filtered)
		ssh.DefaultSessionHandler(srv, conn, filteredChannel{channel, session, filtered}, ctx)
		c.takeResizes(requests)
		if c.terminal != nil {
			close(c.terminal.resizes)
		}
	}
}

// refuseRequest answers all that is asked outside a session. To a keepalive, that will do.
func refuseRequest(ctx ssh.Context, _ *ssh.Server, _ *gossh.Request) (ok bool, reply []byte) {
	connectionOf(ctx).countRequest()
	return false, nil
}

func (c *connection) countRequest() {
	if err := c.requests.Add(); err != nil {
		c.cutOff(err)
	}
}

// filteredChannel lets through only the requests that the game needs. Left alone,
// the library agrees to forward an agent and keeps variables without limit.
type filteredChannel struct {
	gossh.NewChannel
	session  gossh.Channel
	requests <-chan *gossh.Request
}

func (f filteredChannel) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	return f.session, f.requests, nil
}

// filterRequests passes on requests up to the one that starts a command. It renames an
// unwanted one for the library to refuse, as refusing it here could overtake an earlier reply.
func (c *connection) filterRequests(requests <-chan *gossh.Request, filtered chan<- *gossh.Request) {
	defer close(filtered)
	variables := 0
	for request := range requests {
		kind, wanted := request.Type, false
		switch kind {
		case "pty-req", "shell", "exec":
			wanted = true
		case "env":
			variables++
			wanted = variables <= maxEnvRequests
		}
		if wanted = wanted && len(request.Payload) <= maxRequestBytes; !wanted {
			request.Type = "unwanted"
		}
		filtered <- request // once it is taken, an earlier request for a terminal has been met
		if c.noteRequest(kind, request.Payload); wanted && (kind == "shell" || kind == "exec") {
			return
		}
	}
}

// takeResizes is all that a session may ask for once its command runs.
func (c *connection) takeResizes(requests <-chan *gossh.Request) {
	for request := range requests {
		c.noteRequest(request.Type, request.Payload)
		_ = request.Reply(false, nil)
	}
}

func (c *connection) noteRequest(kind string, payload []byte) {
	switch {
	case kind != "window-change": // a dragged window sends many, and only the newest is kept
		c.countRequest()
	case c.terminal != nil:
		c.terminal.resize(payload)
	}
}
