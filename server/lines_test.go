package server

import (
	"encoding/json"
	"io"
	"regexp"
	"strings"
	"testing"

	"president/lobby"
	"president/server/internal/sshtest"
)

var tableField = regexp.MustCompile(`"table":"(\w+)"`)

func TestWithoutATerminalTheGameIsText(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ann := s.dial("ann").Start("json")
	ann.Send("new")
	code := tableField.FindStringSubmatch(ann.AwaitLine(`"gather"`))[1]
	for command, want := range map[string]string{
		"":              "Type queue to play",
		"join " + code:  "You are playing.",
		"watch " + code: "You are watching.",
	} {
		got := s.dial("bob", sshtest.NewKey(t)).Run(command)
		if !strings.Contains(got.Stdout, want) || got.Stderr != "" || got.Status != exitDone {
			t.Errorf("%q gave %+v, want %q", command, got, want)
		}
	}
}

func TestJSONIsToldWhyItIsTurnedAway(t *testing.T) {
	t.Parallel()
	s, key := startServer(t), sshtest.NewKey(t)
	wantLastWords := func(l *sshtest.Lines, why string, status int) {
		t.Helper()
		l.AwaitLine(`{"type":"error","error":"` + why + `"}`)
		if got := l.AwaitExit(); got != status {
			t.Errorf("after %q the exit status is %d, want %d", why, got, status)
		}
	}
	wantLastWords(s.dial("ann", key).Start("json please"), "usage: json", exitUsage)

	older := s.dial("ann", key).Start("json")
	older.AwaitLine(`"lobby"`)
	newer := s.dial("ann", key).Start("json")
	wantLastWords(older, English(lobby.ErrReplaced), exitFailed)

	newer.AwaitLine(`"lobby"`)
	s.stop()
	wantLastWords(newer, English(lobby.ErrShutdown), exitFailed)
}

func TestPagesNeverTakeOver(t *testing.T) {
	t.Parallel()
	s, key := startServer(t), sshtest.NewKey(t)
	ann := s.dial("ann", key).Start("json")
	ann.AwaitLine(`"lobby"`)
	for command, want := range map[string]string{
		"who":                    "ann",
		"top":                    "rating",
		"history":                "ann",
		"help":                   "play CARDS",
		"rules":                  "Rules: proletario.",
		"RULES Classic  seats=6": "6 players share",
	} {
		if got := s.dial("ann", key).Run(command); !strings.Contains(got.Stdout, want) || got.Status != exitDone {
			t.Errorf("%q gave %+v, want %q", command, got, want)
		}
	}
	if got := s.dial("ann", key).Run("rules seats=99"); !strings.Contains(got.Stderr, "seats") || got.Status != exitUsage {
		t.Errorf("a bad rule line gave %+v", got)
	}
	ann.Send("new")
	ann.AwaitLine(`"gather"`)
}

func TestTextEchoesAndEditsInATerminal(t *testing.T) {
	t.Parallel()
	term := startServer(t).dial("ann").Open(sshtest.Options{Command: "text"})
	term.AwaitText("Welcome")
	term.Resize(sshtest.Size{Width: 60, Height: 24})
	term.Type("new\rwaiting\r")
	term.AwaitText("Nobody is in the queue")
	if got := term.Received(); strings.Contains(got, "\x1b") {
		t.Errorf("the output has an escape sequence: %q", got)
	}
	term.Type("hanx\x7fd\r")
	term.AwaitText("hand\nYou have no cards.")
	term.Type(sshtest.CtrlC)
	wantExit(t, term, exitDone)
}

func TestJSONInATerminalIsOnlyJSON(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	term := s.dial("ann").Open(sshtest.Options{Command: "json"})
	term.Type("nex\x7fw\r")
	term.AwaitText(`"gather"`)
	s.stop()
	wantExit(t, term, exitFailed)
	for line := range strings.Lines(term.Received()) {
		if !json.Valid([]byte(line)) {
			t.Errorf("%q is not JSON", line)
		}
	}
}

func TestAFloodThatIsNeverReadHarmsNobodyElse(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ann := s.dial("ann").Start("json")
	ann.Send("new")
	code := tableField.FindStringSubmatch(ann.AwaitLine(`"gather"`))[1]

	pest := s.dial("pest").Start("watch " + code)
	pest.AwaitLine("You are watching")
	_, err := io.WriteString(pest.In, "say flooding\n"+strings.Repeat("rules\n", 5000)) // far more output than its window holds
	must(t, err)
	ann.AwaitLine("flooding")

	ann.Send("deal")
	ann.AwaitLine(`"turn":0`)
	ann.Send("quit")
	if got := ann.AwaitExit(); got != exitDone {
		t.Errorf("exit status is %d, want %d", got, exitDone)
	}
}

func TestADumbTerminalGetsText(t *testing.T) {
	t.Parallel()
	term := startServer(t).dial("ann").Open(sshtest.Options{Term: "dumb"})
	term.AwaitText("Welcome")
	term.Type("nex\x7fw\rhand\r")
	term.AwaitText("You have no cards.")
	if got := term.Received(); strings.Contains(got, "\x1b") {
		t.Errorf("the output has an escape sequence: %q", got)
	}
}
