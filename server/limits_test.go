package server

import (
	"bufio"
	"io"
	"net"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"president/server/internal/sshtest"
)

func TestASessionPastALimitIsToldWhich(t *testing.T) {
	t.Parallel()
	for limit, config := range map[string]Config{"max-sessions is 2": {MaxSessions: 2}, "max-per-address is 2": {MaxPerAddress: 2}} {
		host, key := keyed(t, "host"), sshtest.NewKey(t)
		config.AdminsFile = writeFile(t, keyLine(host.keys[0]))
		s := startServerWith(t, config)
		dead, bob := s.sit("ann", key), s.sit("bob")

		if got := s.dial("cat").Run("text"); got.Status != exitFailed || !strings.Contains(got.Stderr, limit) || strings.Count(got.Stderr, "\n") != 1 {
			t.Errorf("text gave %+v, want one line with %q", got, limit)
		}
		if got := s.dial("cat", key).Run("json"); !strings.HasPrefix(got.Stdout, `{"type":"error"`) || !strings.Contains(got.Stdout, limit) {
			t.Errorf("json gave %+v, want an error with %q", got, limit)
		}
		if log := s.logged.String(); strings.Count(log, limit) != 1 {
			t.Errorf("want one refusal in the log, got:\n%s", log)
		}

		dead.FallSilent()
		ann := s.sit("ann", key)
		ann.AwaitText("name=ann guest=false")
		dead.AwaitHangUp()
		wantConnected(t, bob.Client)

		s.wantPage(host, "admin kick bob", "Kicked bob.\n")
		wantExit(t, bob, exitFailed)
		s.sit("cat").AwaitText("name=cat")
	}
}

// greeting is the first line that a new socket hears. The socket stays open.
func greeting(t *testing.T, addr string) string {
	t.Helper()
	conn, err := net.Dial("tcp", addr)
	must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	return firstLine(t, conn)
}

func firstLine(t *testing.T, r io.Reader) string {
	t.Helper()
	heard := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(r).ReadString('\n') // a hang-up is no line
		heard <- line
	}()
	return sshtest.Await(t, "a line", heard)
}

func TestUnfinishedHandshakesAreCapped(t *testing.T) {
	t.Parallel()
	s := startServer(t, func(s *testServer) { s.handshakes.Max = 1 })
	ann := s.sit("ann")
	if got := greeting(t, s.addr()); !strings.HasPrefix(got, "SSH-2.0") {
		t.Errorf("the first socket heard %q", got)
	}
	if _, err := sshtest.LogIn(t, s.addr(), "bob", typed("")); err == nil || !strings.Contains(err.Error(), "unfinished handshakes (the limit is 1)") {
		t.Errorf("the second client got %v", err)
	}
	wantConnected(t, ann.Client)
}

func TestASocketThatSaysNothingIsNotWaitedFor(t *testing.T) {
	t.Parallel()
	s := startServer(t, func(s *testServer) { s.timeouts.greeting, s.timeouts.opening = 2*time.Second, time.Hour })
	slow := s.dial("ann")
	sshtest.Await(t, "the hang-up", dialRaw(t, s.addr()))
	wantConnected(t, slow)
}

func TestAFloodOfRequestsIsCutOff(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ann, outside, inside := s.sit("ann"), s.dial("bob"), s.dial("cat")
	session := inside.Session()
	for range 2001 { // over the limit in one window or the next
		_, _, _ = outside.SendRequest("ping", false, nil) // these fail once it is cut off
		_, _ = session.SendRequest("ping", false, nil)
	}
	outside.AwaitHangUp()
	inside.AwaitHangUp()
	wantConnected(t, ann.Client)
}

// dialCheaply connects a guest with P-256, which is assembly. The default key exchange
// is Go code, and the race detector makes it many times slower.
func dialCheaply(t *testing.T, addr, user string) *ssh.Client {
	t.Helper()
	client, err := ssh.Dial("tcp", addr, &ssh.ClientConfig{
		Config:          ssh.Config{KeyExchanges: []string{ssh.KeyExchangeECDHP256}},
		User:            user,
		Auth:            []ssh.AuthMethod{ssh.KeyboardInteractive(func(_, _ string, _ []string, _ []bool) ([]string, error) { return nil, nil })},
		HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
	must(t, err)
	t.Cleanup(func() { _ = client.Close() })
	return client
}

func TestAThousandGetInUnderRaisedLimits(t *testing.T) {
	if testing.Short() {
		t.Skip("a thousand handshakes")
	}
	t.Parallel()
	const crowd = 1000
	s := startServerWith(t, Config{MaxSessions: crowd, MaxPerAddress: crowd}, func(s *testServer) { s.timeouts.opening = time.Hour })
	var clients []*ssh.Client
	for n := range crowd {
		clients = append(clients, dialCheaply(t, s.addr(), "p"+strconv.Itoa(n)))
	}
	for _, client := range clients {
		session, err := client.NewSession()
		must(t, err)
		out, err := session.StdoutPipe()
		must(t, err)
		must(t, session.Start("sit"))
		if line := firstLine(t, out); !strings.Contains(line, "name=") {
			t.Fatalf("%s heard %q", client.User(), line)
		}
	}
	if got := s.config.Lobby.Admin().Status().Connected; got != crowd {
		t.Errorf("%d are connected, want %d", got, crowd)
	}
}
