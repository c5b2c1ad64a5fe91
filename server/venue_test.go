package server

import (
	"strings"
	"testing"

	"president/server/internal/sshtest"
)

func TestTheScreenShowsTheVenue(t *testing.T) {
	t.Parallel()
	s := startServerWith(t, Config{Name: "The Kitchen", MOTD: "Friday at eight", Address: Address{Host: "example.org", Port: 22}})
	ann := s.play("ann", sshtest.Options{})
	ann.AwaitText("The Kitchen")
	ann.AwaitText("Friday at eight")
	ann.AwaitText("ssh -t example.org join " + openTable(ann))
}

func TestLeavingOutTheTerminalGetsAHint(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	code := openTable(s.play("ann", sshtest.Options{}))
	ssh := "add -t: ssh -t -p " + strings.TrimPrefix(s.addr(), "127.0.0.1:") + " 127.0.0.1"
	for command, hinted := range map[string]bool{"": true, "join " + code: true, "watch " + code: true, "text": false, "json": false} {
		out := s.dial("bo").Run(command).Stdout
		if strings.Contains(out, strings.TrimSpace(ssh+" "+command)+"\n") != hinted {
			t.Errorf("%q got %q; want a hint: %t", command, out, hinted)
		}
	}
}
