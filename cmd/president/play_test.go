package main

import (
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

func TestPlayRestoresTheTerminalOnEveryWayOut(t *testing.T) {
	t.Parallel()
	send := func(s syscall.Signal) func(*window) {
		return func(w *window) { check(w.t, w.cmd.Process.Signal(s)) }
	}
	for name, leave := range map[string]func(*window){
		"Ctrl+C":  func(w *window) { w.press("\x03") },
		"quit":    func(w *window) { w.press("0"); w.await("kept."); w.press("y") },
		"SIGINT":  send(syscall.SIGINT),
		"SIGTERM": send(syscall.SIGTERM),
		"SIGHUP":  send(syscall.SIGHUP),
		"SIGQUIT": send(syscall.SIGQUIT),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := openWindow(t)
			before := w.modes()
			w.start("president", "play", "--data", t.TempDir())
			w.await("Quick")
			if w.modes() == before {
				t.Error("the terminal still waits for whole lines")
			}
			leave(w)
			w.await(ansi.ResetModeAltScreenSaveCursor + ansi.ShowCursor)
			check(t, w.cmd.Wait())
			if w.modes() != before {
				t.Error("the terminal's modes were not restored")
			}
		})
	}
}

func TestPlayFollowsTheWindow(t *testing.T) {
	t.Parallel()
	w := openWindow(t)
	w.start("president", "play", "--data", t.TempDir())
	w.await("Quick")
	w.resize(30, 10)
	w.await("small")
	w.press("\x03")
	check(t, w.cmd.Wait())
}

func TestASecondPlayIsToldOfTheFirst(t *testing.T) {
	t.Parallel()
	data, w := t.TempDir(), openWindow(t)
	w.start("president", "play", "--data", data)
	w.await("Quick")
	said, err := exec.CommandContext(t.Context(), "president", "play", "--data", data).CombinedOutput()
	if err == nil || !strings.Contains(string(said), "open in another terminal") {
		t.Errorf("got %q and %v, want a refusal for a player", said, err)
	}
	w.press("\x03")
	check(t, w.cmd.Wait())
}

func TestPlayWithoutATerminalResumesBesideAServer(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	startHost(t, data)
	play := func(input string) string {
		cmd := exec.CommandContext(t.Context(), "president", "play", "--data", data, "--pace=0")
		cmd.Env, cmd.Stdin = []string{"GORACE=atexit_sleep_ms=0"}, strings.NewReader(input)
		said, err := cmd.CombinedOutput()
		if err != nil || strings.Contains(string(said), "\x1b") || strings.Contains(string(said), "ssh") {
			t.Fatalf("want plain lines and no invitation, got %v: %q", err, said)
		}
		return string(said)
	}
	table := regexp.MustCompile(`Table \w+,`).FindString(play("new\ninvite\ndeal\n"))
	if again := play(""); table == "" || !strings.Contains(again, table) || !strings.Contains(again, "Round 1") {
		t.Errorf("want round 1 at %q again, got %s", table, again)
	}
}

func TestPlayWithRulesLeavesTheDailyDealForLater(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	play := func(input string, flags ...string) string {
		cmd := exec.CommandContext(t.Context(), "president", append([]string{"play", "--data", data, "--pace=0"}, flags...)...)
		cmd.Env, cmd.Stdin = []string{"GORACE=atexit_sleep_ms=0"}, strings.NewReader(input)
		said, err := cmd.CombinedOutput()
		check(t, err)
		return string(said)
	}
	const daily = "This is round 1 of 4"
	play("daily\n")
	if said := play("", "--rules", "tycoon"); strings.Contains(said, daily) {
		t.Errorf("want the lobby, got %s", said)
	}
	if said := play(""); !strings.Contains(said, daily) {
		t.Errorf("want the daily deal again, got %s", said)
	}
}
