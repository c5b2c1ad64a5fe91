package main

import (
	"bufio"
	"context"
	"crypto/ed25519"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

// host is the real program, serving on loopback with no clocks and no pauses.
type host struct {
	t                 *testing.T
	cmd               *exec.Cmd
	log               *bufio.Scanner
	addr, fingerprint string
}

var bannerFacts = regexp.MustCompile(`(?s)ssh -p (\d+) (\S+).*Host key: (\S+)\n`)

func startHost(t *testing.T, data string, flags ...string) *host {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute) // ends every wait below
	cmd := exec.CommandContext(ctx, "president", append(flags,
		"--data", data, "--listen=127.0.0.1:0", "--turn-time=0", "--swap-time=0", "--pace=0")...)
	cmd.Env = []string{}
	stdout, err := cmd.StdoutPipe()
	check(t, err)
	stderr, err := cmd.StderrPipe()
	check(t, err)
	check(t, cmd.Start())
	t.Cleanup(func() {
		cancel()
		_ = cmd.Wait() // killed
	})

	var text strings.Builder
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		text.WriteString(lines.Text() + "\n")
		if m := bannerFacts.FindStringSubmatch(text.String()); m != nil {
			return &host{t: t, cmd: cmd, log: bufio.NewScanner(stderr), addr: m[2] + ":" + m[1], fingerprint: m[3]}
		}
	}
	log := bufio.NewScanner(stderr)
	log.Scan()
	t.Fatalf("the program ended without a banner: %s", log.Text())
	return nil
}

func (h *host) kill() {
	check(h.t, h.cmd.Process.Kill())
	_ = h.cmd.Wait() // killed
}

func (h *host) dial(key ssh.Signer) (*ssh.Client, error) {
	return ssh.Dial("tcp", h.addr, &ssh.ClientConfig{
		User: "ann",
		Auth: []ssh.AuthMethod{ssh.PublicKeys(key)},
		HostKeyCallback: func(_ string, _ net.Addr, shown ssh.PublicKey) error {
			if got := ssh.FingerprintSHA256(shown); got != h.fingerprint {
				return fmt.Errorf("the host key is %s, but the banner says %s", got, h.fingerprint)
			}
			return nil
		},
	})
}

func (h *host) session(key ssh.Signer) *ssh.Session {
	h.t.Helper()
	client, err := h.dial(key)
	check(h.t, err)
	h.t.Cleanup(func() { _ = client.Close() })
	session, err := client.NewSession()
	check(h.t, err)
	return session
}

func (h *host) page(key ssh.Signer, command string) string {
	h.t.Helper()
	text, err := h.session(key).Output(command)
	check(h.t, err)
	return string(text)
}

// player is a connection in the json mode.
type player struct {
	t        *testing.T
	commands io.Writer
	messages *json.Decoder
}

func (h *host) join(key ssh.Signer) player {
	h.t.Helper()
	session := h.session(key)
	commands, err := session.StdinPipe()
	check(h.t, err)
	messages, err := session.StdoutPipe()
	check(h.t, err)
	check(h.t, session.Start("json"))
	return player{h.t, commands, json.NewDecoder(messages)}
}

func (p player) send(format string, args ...any) {
	p.t.Helper()
	_, err := fmt.Fprintf(p.commands, format+"\n", args...)
	check(p.t, err)
}

type message struct {
	Type, Error, Phase, Table string
	Round, Position, Give     int
	Hand                      []string
	Legal                     [][]string
}

func (p player) await(wanted func(message) bool) message {
	p.t.Helper()
	for {
		var m message
		check(p.t, p.messages.Decode(&m))
		if wanted(m) {
			return m
		}
	}
}

// playUntil makes the first legal move each time, and stops at the first one that
// is asked for in this round.
func (p player) playUntil(round int) message {
	p.t.Helper()
	for answered := -1; ; {
		m := p.await(func(m message) bool { return m.Position > answered && (m.Give > 0 || len(m.Legal) > 0) })
		if m.Round >= round {
			return m
		}
		answered = m.Position
		p.answer(m)
	}
}

func (p player) answer(m message) {
	p.t.Helper()
	switch {
	case m.Give > 0:
		p.send("give %s", strings.Join(m.Hand[:m.Give], " "))
	case len(m.Legal[0]) == 0:
		p.send("pass")
	default:
		p.send("play %s", strings.Join(m.Legal[0], " "))
	}
}

func newKey(t *testing.T) ssh.Signer {
	t.Helper()
	_, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	key, err := ssh.NewSignerFromKey(private)
	check(t, err)
	return key
}

func writeFile(t *testing.T, path string, text []byte) {
	t.Helper()
	check(t, os.WriteFile(path, text, 0o600))
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
