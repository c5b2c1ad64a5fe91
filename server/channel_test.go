package server

import (
	"strconv"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"president/server/internal/sshtest"
)

func TestNothingButTheGameIsOffered(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	client := s.dial("ann", sshtest.NewKey(t))
	if _, err := client.Dial("tcp", s.addr()); err == nil {
		t.Error("a local port was forwarded")
	}
	if _, err := client.Listen("tcp", "127.0.0.1:0"); err == nil {
		t.Error("a remote port was forwarded")
	}
	session := client.Session()
	if session.RequestSubsystem("sftp") == nil {
		t.Error("sftp was started")
	}
	for _, request := range []string{"auth-agent-req@openssh.com", "x11-req"} {
		if ok, err := session.SendRequest(request, true, nil); ok || err != nil {
			t.Errorf("%s gave %t, %v; want a refusal", request, ok, err)
		}
	}
}

func TestAConnectionHasOneSession(t *testing.T) {
	t.Parallel()
	ann := startServer(t).sit("ann")
	for range maxChannels - 1 {
		if _, err := ann.NewSession(); err == nil {
			t.Fatal("a second session was opened")
		}
	}
	wantConnected(t, ann.Client)
	if _, err := ann.NewSession(); err == nil {
		t.Fatal("a second session was opened")
	}
	ann.AwaitHangUp()
}

func TestVariablesAreLimited(t *testing.T) {
	t.Parallel()
	session := startServer(t).dial("ann").Session()
	if session.Setenv("LONG", strings.Repeat("x", maxRequestBytes)) == nil {
		t.Error("a long variable was kept")
	}
	for n := range maxEnvRequests - 1 {
		must(t, session.Setenv("V"+strconv.Itoa(n), "1"))
	}
	if session.Setenv("LAST", "1") == nil {
		t.Error("a variable past the limit was kept")
	}
}

func TestResizesNeverBlockASession(t *testing.T) {
	t.Parallel()
	session := startServer(t).dial("ann").Session()
	must(t, session.RequestPty("xterm", 24, 80, nil))
	resizeThen(t, session, func() error { return session.Start("sit") })
	resizeThen(t, session, func() error {
		_, err := session.SendRequest("keepalive@openssh.com", true, nil)
		return err
	})
}

// resizeThen checks that a request is still answered after many resizes.
func resizeThen(t *testing.T, session *ssh.Session, request func() error) {
	t.Helper()
	for n := range 100 {
		must(t, session.WindowChange(24, 80+n))
	}
	answered := make(chan error, 1)
	go func() { answered <- request() }()
	must(t, sshtest.Await(t, "an answer", answered))
}
