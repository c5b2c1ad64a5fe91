package server

import (
	"net"
	"net/netip"
	"os/exec"
	"strings"
	"testing"

	"president/server/internal/sshtest"
)

func TestWhichAddressesAreLocal(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]bool{
		"127.0.0.1": true, "::1": true, "10.1.2.3": true, "172.16.0.1": true, "192.168.1.9": true,
		"fd00::1": true, "169.254.1.1": true, "fe80::1%eth0": true, "100.64.0.1": true, "100.127.255.255": true,
		"198.51.100.200": false, "2001:db8:1::9": false,
		"100.128.0.1": false, "172.32.0.1": false, "203.0.113.5": false, "2001:db8:2::9": false,
	} {
		addr := netip.MustParseAddr(text)
		if got := (Config{}).localNetwork().contains(addr); got != want {
			t.Errorf("%s is local: %t, want %t", addr, got, want)
		}
	}
}

// fromAfar makes loopback connections seem to come from the internet.
func fromAfar(s *testServer) { s.listener = farListener{s.listener} }

type farListener struct{ net.Listener }

func (l farListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return farConn{conn}, err
}

type farConn struct{ net.Conn }

func (farConn) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.ParseIP("203.0.113.5")} }

func TestStrangersAreTurnedAway(t *testing.T) {
	t.Parallel()
	s := startServer(t, fromAfar)
	for range 3 {
		s.wantNotLocal()
	}
	if log := s.logged.String(); strings.Count(log, "203.0.113.5") != 1 {
		t.Errorf("want one refusal in the log, got:\n%s", log)
	}
}

func TestAPublicServerLetsStrangersIn(t *testing.T) {
	t.Parallel()
	s := startServer(t, fromAfar, func(s *testServer) { s.config.Public = true })
	s.sit("ann").AwaitText("name=ann")
}

func TestOnlyTheChosenNetworksAreLocal(t *testing.T) {
	t.Parallel()
	choose := func(s *testServer) { s.config.Local = Networks{netip.MustParsePrefix("203.0.113.0/24")} }
	startServer(t, fromAfar, choose).sit("ann").AwaitText("name=ann")
	startServer(t, choose).wantNotLocal()
}

func (s *testServer) wantNotLocal() {
	s.t.Helper()
	if _, err := sshtest.LogIn(s.t, s.addr(), "ann", typed("")); err == nil || !strings.Contains(err.Error(), errNotLocal.Error()) {
		s.t.Errorf("got %v, want %q", err, errNotLocal)
	}
}

func TestOpenSSHShowsAStrangerWhy(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("ssh"); err != nil {
		t.Skip("ssh is not installed")
	}
	host, port, err := net.SplitHostPort(startServer(t, fromAfar).addr())
	must(t, err)
	said, err := exec.CommandContext(t.Context(), "ssh", "-F", "none", "-o", "BatchMode=yes", "-p", port, host).CombinedOutput()
	if err == nil || !strings.Contains(string(said), errNotLocal.Error()) {
		t.Errorf("ssh ended with %v, and said %q", err, said)
	}
}
