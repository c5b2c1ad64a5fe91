package server

import (
	"context"
	"io"
	"strings"
	"sync/atomic"
	"testing"

	"president/server/internal/sshtest"
)

func TestAWrongCommandGetsOneLine(t *testing.T) {
	t.Parallel()
	s := startServer(t, func(s *testServer) { s.commands = gameCommands() })
	const choices = "; use join CODE, watch CODE, learn, daily, text, json, who [--json], top [--json], today [--json], history [NAME...] [--json], standings NAME [--json], evenings NAME [--json], rules [LINE...], help, or none to play"
	for command, want := range map[string]string{
		"TEXT please":            "usage: text",
		"who is here":            "usage: who [--json]",
		"top 10 --json":          "usage: top [--json]",
		"standings --json":       "usage: standings NAME [--json]",
		"join":                   "usage: join CODE",
		"watch a b":              "usage: watch CODE",
		"ls -l":                  `there is no command "ls"` + choices,
		"scp -t .":               `there is no command "scp"` + choices,
		`"unclosed`:              `there is no command "\"unclosed"` + choices,
		"\x1b[2J":                `there is no command "\x1b[2J"` + choices,
		strings.Repeat("x", 500): `there is no command "xxxxxxxxxxxxxxxxxxxx"` + choices,
	} {
		want := sshtest.Result{Stderr: "president: " + want + "\n", Status: exitUsage}
		if got := s.dial("ann").Run(command); got != want {
			t.Errorf("%.20q gave %+v, want %+v", command, got, want)
		}
	}
}

func TestAnUnknownCodeIsRefused(t *testing.T) {
	t.Parallel()
	term := startServer(t).dial("ann").Open(sshtest.Options{Command: "join kite"})
	term.AwaitText(`there is no table "KITE"`)
	wantExit(t, term, exitFailed)
}

// brokenChannel panics in the first write, which is a screen's first frame.
type brokenChannel struct {
	io.Writer
	broken atomic.Bool
}

func (c *brokenChannel) Write(p []byte) (int, error) {
	if !c.broken.Swap(true) {
		panic("on purpose")
	}
	return c.Writer.Write(p)
}

func TestAScreensPanicGoesToTheLogAndNotToThePlayer(t *testing.T) {
	t.Parallel()
	s := startServer(t, func(s *testServer) {
		s.addCommand("broken", func(ctx context.Context, c *client, _ []string) error {
			c.conn.channel = &brokenChannel{Writer: c.conn.channel}
			return playFromLobby(ctx, c, nil)
		})
	})
	term := s.dial("ann").Open(sshtest.Options{Command: "broken"})
	wantExit(t, term, exitFailed)
	if got := term.Received(); !strings.Contains(got, "president: the screen has failed") || strings.Contains(got, ".go:") {
		t.Errorf("the player got %q, want one line and no stack", got)
	}
	if log := s.logged.String(); !strings.Contains(log, "on purpose") || !strings.Contains(log, "commands_test.go:") {
		t.Errorf("the log lacks the cause or the stack:\n%s", log)
	}
}

func TestAPanicEndsOnlyItsConnection(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ann, bob := s.sit("ann"), s.dial("bob")
	if got := bob.Run("panic").Status; got != exitFailed {
		t.Errorf("exit status is %d, want %d", got, exitFailed)
	}
	bob.AwaitHangUp()
	wantConnected(t, ann.Client)
}
