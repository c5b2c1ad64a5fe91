package server

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"

	"president/server/internal/sshtest"
)

func TestTheExampleBotIsShort(t *testing.T) {
	t.Parallel()
	source, err := os.ReadFile("../cmd/examplebot/main.go")
	must(t, err)
	if n := bytes.Count(source, []byte("\n")); n >= 50 {
		t.Errorf("the bot has %d lines, want under 50", n)
	}
}

func testExampleBot(t *testing.T, program sshtest.Program) {
	t.Parallel()
	bot := sshtest.Compile(t, "president/cmd/examplebot")
	serve := func(t *testing.T) string {
		return program.Serve(t, "--turn-time=0", "--swap-time=0", "--gather-time=0", "--pace=0").Addr
	}

	t.Run("in the arena", func(t *testing.T) {
		for _, rules := range []string{"proletario", "schoolyard flying=on equal=skip", "college", "french", "tycoon", "daifugo"} {
			out, err := exec.Command(string(program), "arena", "--rules", rules, "--rounds", "40", "--seed", "1",
				"--player", "exec:"+bot, "--player", "lowest", "--player", "random", "--player", "lowest").CombinedOutput()
			if err != nil {
				t.Errorf("%s: %v\n%s", rules, err, out)
			}
		}
	})

	t.Run("at a table", func(t *testing.T) {
		session := sshtest.Dial(t, serve(t), "bot").Session()
		commands, err := session.StdinPipe()
		must(t, err)
		messages, err := session.StdoutPipe()
		must(t, err)
		must(t, session.Start("json"))
		playThreeRounds(t, bot, messages, commands)
	})

	t.Run("through OpenSSH", func(t *testing.T) {
		commands, messages := startPiped(t, openSSH(t, serve(t), "bot", "json"))
		playThreeRounds(t, bot, messages, commands)
	})
}

// openSSH is the real client, as a guest with no settings.
func openSSH(t *testing.T, addr, user, command string) *exec.Cmd {
	t.Helper()
	if _, err := exec.LookPath("ssh"); err != nil {
		t.Skip("ssh is not installed")
	}
	host, port, err := net.SplitHostPort(addr)
	must(t, err)
	return exec.CommandContext(t.Context(), "ssh", "-F", os.DevNull, "-o", "PubkeyAuthentication=no",
		"-o", "UserKnownHostsFile="+os.DevNull, "-o", "StrictHostKeyChecking=no", "-p", port, user+"@"+host, command)
}

// startPiped starts a process that the end of the test kills.
func startPiped(t *testing.T, cmd *exec.Cmd) (in io.Writer, out io.Reader) {
	t.Helper()
	in, err := cmd.StdinPipe()
	must(t, err)
	out, err = cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() })
	return in, out
}

// playThreeRounds connects the bot to a table that has no clock, so every move is its own.
func playThreeRounds(t *testing.T, bot string, messages io.Reader, commands io.Writer) {
	t.Helper()
	toBot, fromBot := startPiped(t, exec.CommandContext(t.Context(), bot))
	go func() { _, _ = io.Copy(commands, fromBot) }()
	last := make(chan string, 1)
	go func() {
		defer close(last)
		for lines := bufio.NewScanner(io.TeeReader(messages, toBot)); lines.Scan(); {
			line := lines.Text()
			// Both pairs swap at once, so the bot may answer a position that its gift has overtaken.
			refused := strings.Contains(line, `"type":"error"`) && !strings.Contains(line, "nothing to give")
			if refused || strings.Contains(line, `"type":"result","round":3`) {
				last <- line
				return
			}
		}
	}()
	if line := sshtest.Await(t, "three rounds", last); !strings.Contains(line, `"type":"result"`) {
		t.Errorf("the bot got %q, want the result of round 3", line)
	}
}
