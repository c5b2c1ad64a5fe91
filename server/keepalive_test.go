package server

import (
	"context"
	"io"
	"net"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

// On a slow line a keepalive waits behind the output, so this client never gets to one.
func TestAClientThatIsTakingOutputIsNotSilent(t *testing.T) {
	t.Parallel()
	const answer = time.Second
	s := startServer(t, func(s *testServer) {
		s.timeouts.keepalive, s.timeouts.answer = time.Millisecond, answer
		s.addCommand("endless", func(_ context.Context, c *client, _ []string) (err error) {
			for err == nil {
				_, err = c.Write(make([]byte, 32<<10))
			}
			return err
		})
	})
	socket, err := net.Dial("tcp", s.addr())
	must(t, err)
	defer func() { _ = socket.Close() }()
	conn, channels, _, err := ssh.NewClientConn(socket, s.addr(), &ssh.ClientConfig{
		User: "ann", HostKeyCallback: ssh.InsecureIgnoreHostKey(),
		Auth: []ssh.AuthMethod{ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil })},
	})
	must(t, err)
	noRequests := make(chan *ssh.Request)
	close(noRequests)
	session, err := ssh.NewClient(conn, channels, noRequests).NewSession()
	must(t, err)
	output, err := session.StdoutPipe()
	must(t, err)
	must(t, session.Start("endless"))

	line := time.NewTicker(answer / 20)
	defer line.Stop()
	for range 50 {
		<-line.C
		if _, err := io.CopyN(io.Discard, output, 256<<10); err != nil {
			t.Fatalf("the output ended with %v; the log has:\n%s", err, s.logged.String())
		}
	}
}
