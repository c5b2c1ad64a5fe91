package server

import (
	"fmt"
	"net"
	"net/netip"
	"strings"
	"testing"

	"president/server/internal/sshtest"
)

func TestWhichAddressesAreLocal(t *testing.T) {
	t.Parallel()
	var own []net.Addr
	for _, cidr := range []string{"198.51.100.7/24", "2001:db8:1::7/64"} {
		_, subnet, err := net.ParseCIDR(cidr)
		must(t, err)
		own = append(own, subnet)
	}
	for text, want := range map[string]bool{
		"127.0.0.1": true, "::1": true, "10.1.2.3": true, "172.16.0.1": true, "192.168.1.9": true,
		"fd00::1": true, "169.254.1.1": true, "fe80::1%eth0": true, "100.64.0.1": true, "100.127.255.255": true,
		"198.51.100.200": true, "2001:db8:1::9": true,
		"100.128.0.1": false, "172.32.0.1": false, "203.0.113.5": false, "2001:db8:2::9": false,
	} {
		addr := netip.MustParseAddr(text)
		if got := isPrivate(addr) || inSubnets(addr, own); got != want {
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
		if got := sshtest.Await(t, "the refusal", dialRaw(t, s.addr())); got != refusal {
			t.Errorf("a stranger got %q, want %q", got, refusal)
		}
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
	choose := func(s *testServer) { s.config.Local = NetworksOf(netip.MustParsePrefix("203.0.113.0/24")) }
	startServer(t, fromAfar, choose).sit("ann").AwaitText("name=ann")
	if got := sshtest.Await(t, "the refusal", dialRaw(t, startServer(t, choose).addr())); got != refusal {
		t.Errorf("loopback got %q, want %q", got, refusal)
	}
}

func TestWhichSubnetsArePublic(t *testing.T) {
	t.Parallel()
	var own []net.Addr
	for cidr := range strings.FieldsSeq("127.0.0.1/8 10.0.0.5/24 fe80::1/64 198.51.100.7/24 203.0.113.9/32 2001:db8::7/64 2001:db8::8/64") {
		ip, subnet, err := net.ParseCIDR(cidr)
		must(t, err)
		own = append(own, &net.IPNet{IP: ip, Mask: subnet.Mask})
	}
	if got, want := fmt.Sprint(publicAmong(own)), "[198.51.100.0/24 2001:db8::/64]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
