package sshtest

import (
	"bufio"
	"io"
	"strings"

	"golang.org/x/crypto/ssh"
)

// Lines is a session without a terminal, as a program sees it.
type Lines struct {
	*Client
	In io.WriteCloser

	session *ssh.Session
	out     *bufio.Reader
}

// Start runs a command without a terminal. Its output is read only when asked for.
func (c *Client) Start(command string) *Lines {
	c.t.Helper()
	session := c.Session()
	in, err := session.StdinPipe()
	check(c.t, "open the input", err)
	out, err := session.StdoutPipe()
	check(c.t, "open the output", err)
	check(c.t, "start", session.Start(command))
	return &Lines{Client: c, In: in, session: session, out: bufio.NewReader(out)}
}

// Send writes one line.
func (l *Lines) Send(line string) {
	l.t.Helper()
	_, err := io.WriteString(l.In, line+"\n")
	check(l.t, "send "+line, err)
}

// ReadLine is the next whole line. It never fails the test, so any goroutine may call it.
func (l *Lines) ReadLine() (string, error) { return l.out.ReadString('\n') }

// AwaitLine reads up to the first line that holds text, and returns it.
func (l *Lines) AwaitLine(text string) string {
	l.t.Helper()
	found := make(chan string, 1)
	go func() {
		for {
			if line, err := l.ReadLine(); err != nil || strings.Contains(line, text) {
				found <- line
				return
			}
		}
	}()
	line := Await(l.t, "a line with "+text, found)
	if !strings.Contains(line, text) {
		l.t.Fatalf("the output to %s ended without %s", l.User(), text)
	}
	return line
}

// AwaitExit waits for the session to end, and returns its exit status.
func (l *Lines) AwaitExit() int {
	l.t.Helper()
	ended := make(chan error, 1)
	go func() { ended <- l.session.Wait() }()
	return exitStatus(l.t, Await(l.t, "the session to end", ended))
}
