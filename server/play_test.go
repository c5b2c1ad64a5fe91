package server

import (
	"regexp"
	"strings"
	"testing"

	"president/server/internal/sshtest"
)

const welcome = "Quick play"

func (s *testServer) play(user string, o sshtest.Options) *sshtest.Terminal {
	s.t.Helper()
	return s.dial(user).Open(o)
}

var tableCode = regexp.MustCompile(`table ([A-Z]{4}) `)

// openTable sets up a table from the welcome screen, and returns its code.
func openTable(term *sshtest.Terminal) string {
	term.AwaitText(welcome)
	const down = "\x1b[B"
	term.Type(down + down + sshtest.Enter + sshtest.Enter + sshtest.Enter) // with friends, a new table, as it is
	return tableCode.FindStringSubmatch(term.AwaitScreen("a table's code", tableCode.MatchString))[1]
}

func TestJoinAndWatchGoStraightToATable(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ann := s.play("ann", sshtest.Options{})
	code := openTable(ann)

	s.play("cat", sshtest.Options{Command: "WATCH " + code}).AwaitText("You are watching")
	key, join := sshtest.NewKey(t), sshtest.Options{Command: "Join " + strings.ToLower(code)}
	bob := s.dial("bob", key).Open(join)
	bob.AwaitText("The host, ann, deals")
	ann.AwaitText("bob")

	s.dial("bob", key).Open(join).AwaitText("The host, ann, deals")
	wantExit(t, bob, exitFailed)
	bob.AwaitText("you connected again")
}

func TestAnyWindowSizeIsSafe(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	s.play("ann", sshtest.Options{Claim: &sshtest.Size{}}).AwaitText(welcome)

	term := s.play("bob", sshtest.Options{Claim: &sshtest.Size{Width: 10000, Height: 10000}})
	term.AwaitScreen("a frame", func(screen string) bool { return strings.TrimSpace(screen) != "" })
	term.Resize(sshtest.Size{Width: 30, Height: 10})
	term.AwaitText("Window too small")
	term.Resize(sshtest.Size{Width: 40, Height: 16})
	term.AwaitText(welcome)
	if n := len(term.Received()); n > 100_000 {
		t.Errorf("three frames took %d bytes", n)
	}
}

func TestColourComesFromTheClient(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	colour := regexp.MustCompile(`\x1b\[(\d+;)*(3[0-8]|9[0-7])[;m]`)
	for name, c := range map[string]struct {
		options sshtest.Options
		want    bool
	}{
		"256":      {sshtest.Options{}, true},
		"16":       {sshtest.Options{Term: "xterm"}, true},
		"NO_COLOR": {sshtest.Options{Env: map[string]string{"NO_COLOR": "1"}}, false},
		"vt100":    {sshtest.Options{Term: "vt100"}, false},
	} {
		term := s.play(name, c.options)
		term.AwaitText(welcome)
		if got := colour.MatchString(term.Received()); got != c.want {
			t.Errorf("%s got colour: %t, want %t", name, got, c.want)
		}
	}
}

func TestCtrlCGetsThroughAnyInput(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	for name, input := range map[string]string{
		"mashing":          strings.Repeat("zy\x1b[A\x1b[B\xff\x00", 50_000),
		"an endless paste": "\x1b[200~" + strings.Repeat("z", 4<<20),
		"an endless reply": "\x1b]11;" + strings.Repeat("z", 1<<20),
	} {
		term := s.play(name, sshtest.Options{})
		term.AwaitText(welcome)
		term.Type(input + sshtest.CtrlC + "keys still queued")
		wantExit(t, term, exitDone)
	}
}

func TestClosingOnlyTheSessionEndsTheGame(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	term := s.play("ann", sshtest.Options{})
	term.AwaitText(welcome)
	term.CloseSession()
	term.AwaitHangUp()
	s.sit("ann").AwaitText("name=ann guest=true")
}

func TestChatCarriesNoEscapeSequence(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ann := s.play("ann", sshtest.Options{})
	eve := s.play("eve", sshtest.Options{Command: "join " + openTable(ann)})
	eve.AwaitText("The host, ann, deals")
	eve.Type("/\x1b[200~hello\x1b]0;owned\a\u202e\x1b[201~" + sshtest.Enter)
	ann.AwaitText("hello")
	if got := ann.Received(); strings.Contains(got, "\x1b]0;owned") || strings.Contains(got, "\u202e") {
		t.Errorf("ann's terminal got %q", got)
	}
}
