package server

import (
	"io"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"president/server/internal/sshtest"
)

func TestAPlayerIsAKeyAndAName(t *testing.T) {
	t.Parallel()
	s, laptop := startServer(t), sshtest.NewKey(t)
	ann := s.sit("ann", laptop)
	ann.AwaitText("name=ann guest=false")
	s.sit("bob", laptop).AwaitText("name=bob guest=false")
	s.sit("ann", sshtest.NewKey(t)).AwaitText("name=ann-2 guest=false")
	s.sit("ann").AwaitText("name=ann-3 guest=true")
	wantConnected(t, ann.Client)
}

func TestTheNewerConnectionTakesOver(t *testing.T) {
	t.Parallel()
	s, key := startServer(t), sshtest.NewKey(t)
	older := s.sit("ann", key)
	s.sit("ann", key).AwaitText("name=ann guest=false")
	older.AwaitText("you connected again")
	wantExit(t, older, exitFailed)
}

func TestAGuestTakesOverOnlyASilentConnection(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	first := s.sit("ann")
	second := s.sit("ann")
	second.AwaitText("name=ann-2 guest=true")

	first.FallSilent()
	s.sit("ann").AwaitText("name=ann guest=true")
	first.AwaitHangUp()
	wantConnected(t, second.Client)
}

// borrowedKey offers a public key whose private half it does not have.
type borrowedKey struct{ ssh.Signer }

// Sign answers in a format that the server turns down without hanging up.
func (borrowedKey) Sign(io.Reader, []byte) (*ssh.Signature, error) {
	return &ssh.Signature{Format: "none"}, nil
}

func TestAKeyThatWasOnlyOfferedProvesNothing(t *testing.T) {
	t.Parallel()
	s, key := startServer(t), sshtest.NewKey(t)
	ann := s.sit("ann", key)
	s.sit("ann", borrowedKey{key}).AwaitText("name=ann-2 guest=true")
	s.sit("ann", borrowedKey{key}, sshtest.NewKey(t)).AwaitText("name=ann-3 guest=false")
	wantConnected(t, ann.Client)
}

func TestANameReachesNeitherLogNorTerminalRaw(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	term := s.sit("eve\x1b]0;title\a\x1b[2J\u009b\u202e\nINFO forged")
	term.AwaitText("guest=true")
	s.stop()

	for where, text := range map[string]string{"log": s.logged.String(), "terminal": term.Received()} {
		if !strings.Contains(text, "eve") || strings.ContainsAny(text, "\x1b\a\u009b\u202e") || strings.Contains(text, "\nINFO forged") {
			t.Errorf("the %s got %q, want the name cleaned", where, text)
		}
	}
}
