package server

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/crypto/ssh"

	"president/server/internal/sshtest"
)

func TestTheRealProgram(t *testing.T) {
	t.Parallel()
	program := sshtest.Build(t)
	t.Run("an evening of five", func(t *testing.T) { testEveningOfFive(t, program) })
	t.Run("the example bot", func(t *testing.T) { testExampleBot(t, program) })
	t.Run("a clean stop", func(t *testing.T) { testCleanStop(t, program) })
	t.Run("kills", func(t *testing.T) { testKills(t, program) })
	t.Run("a second server", func(t *testing.T) { testSecondServer(t, program) })
	t.Run("unusable databases", func(t *testing.T) { testUnusableDatabases(t, program) })
	for _, signal := range []os.Signal{syscall.SIGINT, syscall.SIGTERM} {
		t.Run(signal.String(), func(t *testing.T) { testSignal(t, program, signal) })
	}
}

func testSignal(t *testing.T, program sshtest.Program, signal os.Signal) {
	t.Parallel()
	host := program.Serve(t)
	playing := sshtest.Dial(t, host.Addr, "ann").Open(sshtest.Options{})
	playing.AwaitText(welcome)
	playing.Type(sshtest.Enter)
	playing.AwaitText("Press enter to deal")
	playing.Type(sshtest.Enter)
	playing.AwaitText("round 1")
	silent := sshtest.Dial(t, host.Addr, "bob").Open(sshtest.Options{})
	silent.AwaitText(welcome)
	silent.FallSilent()

	if code := host.Stop(signal); code != 0 {
		t.Errorf("exit code is %d, want 0", code)
	}
	wantExit(t, playing, exitFailed)
	playing.AwaitText("the server is shutting down")
}

// Four play while a fifth waits. One loses the connection and comes back to their
// hand, last place and the fifth change places, and all leave.
func testEveningOfFive(t *testing.T, program sshtest.Program) {
	t.Parallel()
	const inQueue = "You are 1st in the queue"
	host := program.Serve(t, "--turn-time=0", "--swap-time=0", "--gather-time=1h", "--pace=0")
	keys := map[string][]ssh.Signer{"dan": nil}
	for _, name := range []string{"ann", "bob", "cat", "eve"} {
		keys[name] = []ssh.Signer{sshtest.NewKey(t)}
	}
	connect := func(name string) *sshtest.Terminal {
		return sshtest.Dial(t, host.Addr, name, keys[name]...).Open(sshtest.Options{})
	}
	quickPlay := func(name string) *sshtest.Terminal {
		term := connect(name)
		term.AwaitText(welcome)
		term.Type(sshtest.Enter)
		term.AwaitScreen("a table", tableCode.MatchString)
		return term
	}

	four := []*sshtest.Terminal{quickPlay("ann"), quickPlay("bob"), quickPlay("cat"), quickPlay("dan")}
	four[0].Type(sshtest.Enter)
	four[0].AwaitText("round 1")
	eve := quickPlay("eve")
	eve.AwaitText(inQueue)

	// The leader has no clock, so no bot plays from a waiting player's hand meanwhile.
	i := slices.IndexFunc(four, func(term *sshtest.Terminal) bool {
		return !strings.Contains(term.AwaitText("round 1"), "Your turn")
	})
	hand := cardsOn(four[i].AwaitScreen("a hand", func(screen string) bool { return cardsOn(screen) != "" }))
	four[i].Kill()
	eve.AwaitText("away")
	four[i] = connect(four[i].User())
	four[i].AwaitScreen("the hand\n"+hand, func(screen string) bool { return cardsOn(screen) == hand })

	var finished []<-chan struct{}
	for _, term := range four {
		finished = append(finished, term.Answer("Your turn", sshtest.Enter, "round 2"))
	}
	for _, done := range finished {
		sshtest.Await(t, "the second round", done)
	}

	eve.AwaitScreen("the last place's seat", regexp.MustCompile(`eve \(you\) · Proletario`).MatchString)
	waiting := regexp.MustCompile(`waiting: (ann|bob|cat|dan)`)
	last := waiting.FindStringSubmatch(eve.AwaitScreen("last place in the queue", waiting.MatchString))[1]
	for _, term := range append(four, eve) {
		if term.User() == last {
			term.AwaitText(inQueue)
		}
	}
	for _, term := range append(four, eve) {
		term.Type(sshtest.CtrlC)
		wantExit(t, term, exitDone)
	}
}

// cardsOn is the rows of a screen that show the faces of cards.
func cardsOn(screen string) string {
	return strings.Join(regexp.MustCompile(`│.*│`).FindAllString(screen, -1), "\n")
}
