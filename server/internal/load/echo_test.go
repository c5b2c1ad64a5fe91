package load

import (
	"fmt"
	"io"
	"log"
	"net"
	"os"
	"os/exec"
	"testing"

	"golang.org/x/crypto/ssh"
)

// The floor is a server that does nothing but SSH: it greets, and sends each key
// back. The test binary becomes one when this variable is set.
const (
	echoVariable = "LOAD_ECHO"
	echoGreeting = "ready"
)

func TestMain(m *testing.M) {
	if os.Getenv(echoVariable) != "" {
		log.Fatal(serveEcho())
	}
	m.Run()
}

func startEcho(b *testing.B) process {
	self, err := os.Executable()
	check(b, err)
	cmd := exec.CommandContext(b.Context(), self)
	cmd.Env = []string{echoVariable + "=1"}
	return start(b, cmd)
}

func serveEcho() error {
	key, err := newKey()
	if err != nil {
		return err
	}
	config := &ssh.ServerConfig{
		PublicKeyCallback: func(ssh.ConnMetadata, ssh.PublicKey) (*ssh.Permissions, error) { return nil, nil },
	}
	config.AddHostKey(key)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Printf("ssh -p %d 127.0.0.1\n", listener.Addr().(*net.TCPAddr).Port)
	for {
		conn, err := listener.Accept()
		if err != nil {
			return err
		}
		go echo(conn, config)
	}
}

// echo ignores errors: its client reports them.
func echo(conn net.Conn, config *ssh.ServerConfig) {
	_, channels, requests, err := ssh.NewServerConn(conn, config)
	if err != nil {
		return
	}
	go ssh.DiscardRequests(requests)
	for offered := range channels {
		channel, requests, err := offered.Accept()
		if err != nil {
			return
		}
		for request := range requests {
			_ = request.Reply(true, nil)
			if request.Type == "shell" {
				_, _ = io.WriteString(channel, echoGreeting)
				go io.CopyBuffer(channel, channel, make([]byte, 256)) //nolint:errcheck // as above
			}
		}
	}
}
