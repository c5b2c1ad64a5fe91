package frontend

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"regexp"
	"strconv"
	"strings"

	"president/engine/message"
	"president/lobby"
)

// Venue is the server as one connection knows it.
type Venue struct {
	Name, MOTD  string // each empty for none
	Address     Address
	Fingerprint string // of the host key, for a friend to compare with what ssh shows
	Solo        bool   // there is no port, so nobody else can come
}

// SoloNote is said in place of an invitation where there can be none.
const SoloNote message.Key = "text-lobby.solo"

// Invitation is the command that takes a friend to a table, or "" in a solo game.
func (v Venue) Invitation(view *lobby.View) string {
	if v.Solo {
		return ""
	}
	return v.Address.Command("-t") + " join " + view.Invitation
}

// Address is where players reach a server. Either part may be left zero, for [Address.Or].
type Address struct {
	Host string // a name or an IP address, without brackets
	Port uint16
}

const (
	sshPort = 22
	maxHost = 253 // as in the DNS
)

// hostName admits nothing that a shell or ssh would read as more than a name.
var hostName = regexp.MustCompile(`^\w[\w.-]*$`)

// AddressOf is a socket's address. It leaves out an IPv6 zone, which names an
// interface of this machine alone.
func AddressOf(socket net.Addr) Address {
	tcp, ok := socket.(*net.TCPAddr)
	if !ok {
		return Address{}
	}
	return Address{tcp.IP.String(), tcp.AddrPort().Port()}
}

// UnmarshalText reads HOST or HOST:PORT. An IPv6 address needs brackets only before a
// port. No text is the zero Address.
func (a *Address) UnmarshalText(text []byte) error {
	typed := strings.TrimSpace(string(text))
	host, port, err := net.SplitHostPort(typed)
	var number uint64
	if err != nil {
		host = typed
		if strings.HasPrefix(host, "[") && strings.HasSuffix(host, "]") {
			host = host[1 : len(host)-1]
		}
	} else if number, err = strconv.ParseUint(port, 10, 16); err != nil || number == 0 {
		return fmt.Errorf("%q has no port from 1 to 65535; write it like cards.example.org:2222", typed)
	}
	ip, err := netip.ParseAddr(host)
	isIP, isName := err == nil && ip.Zone() == "", len(host) <= maxHost && hostName.MatchString(host)
	if typed != "" && !isIP && !isName {
		return fmt.Errorf("%q is no host; write it like cards.example.org, 192.0.2.7:2222 or [2001:db8::7]:2222", typed)
	}
	*a = Address{host, uint16(number)}
	return nil
}

// Or is a, with what it lacks taken from other.
func (a Address) Or(other Address) Address {
	return Address{cmp.Or(a.Host, other.Host), cmp.Or(a.Port, other.Port)}
}

// Command is the ssh command that connects to a, with any further options.
func (a Address) Command(options ...string) string {
	words := append([]string{"ssh"}, options...)
	if a.Port != sshPort {
		words = append(words, "-p", strconv.Itoa(int(a.Port)))
	}
	return strings.Join(append(words, a.Host), " ")
}
