package arena

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"president/server/protocol"
	"president/table"
)

// grace is how long a program has to end by itself, once it has no more to say.
const grace = time.Second

// A program is a process that reads states and answers with commands.
type program struct {
	cmd      *exec.Cmd
	input    io.WriteCloser
	output   *os.File
	answers  *bufio.Scanner
	exited   chan struct{}
	patience time.Duration
	seq      int
}

func start(command string, patience time.Duration) (*program, error) {
	// Not StdoutPipe, which would close on exit with a last answer unread.
	output, stdout, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer func() { _ = stdout.Close() }() // the process has its own copy

	p := &program{cmd: shell(command), output: output, answers: bufio.NewScanner(output), exited: make(chan struct{}), patience: patience}
	p.cmd.Stdout, p.cmd.Stderr = stdout, os.Stderr
	if p.input, err = p.cmd.StdinPipe(); err == nil {
		err = p.cmd.Start()
	}
	if err != nil {
		return nil, errors.Join(err, output.Close())
	}
	go func() {
		_ = p.cmd.Wait() // ProcessState keeps how it ended
		close(p.exited)
	}()
	return p, nil
}

// stop ends the program's input, and then whatever is left of the program.
func (p *program) stop() {
	_ = p.input.Close() // closed already if it has exited
	p.exits()
	killTree(p.cmd.Process)
	<-p.exited
	_ = p.output.Close() // only read
}

// exits reports whether the program ends within its grace.
func (p *program) exits() bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(grace):
		return false
	}
}

func (p *program) choose(ctx context.Context, q question) (answer, error) {
	p.seq++
	view := q.atTable(q.view)
	state, err := json.Marshal(protocol.NewState(p.seq, view.Seats[view.You].Name, view, time.Time{}))
	if err != nil {
		return answer{}, err
	}
	line, err := p.exchange(ctx, append(state, '\n'))
	if err != nil {
		return answer{}, err
	}
	a, err := readAnswer(line, view)
	if err != nil {
		return answer{}, fmt.Errorf("illegal answer %.60q: %w", line, err)
	}
	return a, nil
}

// exchange writes a line and reads one. If it fails, the program must be stopped.
func (p *program) exchange(ctx context.Context, state []byte) (string, error) {
	answered := make(chan bool, 1)
	go func() { // either half can block until stop closes its pipe
		_, _ = p.input.Write(state) // the read tells more of why nobody listens
		answered <- p.answers.Scan()
	}()

	select {
	case <-ctx.Done():
		return "", context.Cause(ctx)
	case <-time.After(p.patience):
		return "", fmt.Errorf("no answer within %v; is its output flushed after each line?", p.patience)
	case ok := <-answered:
		switch {
		case ok:
			return p.answers.Text(), nil
		case p.answers.Err() != nil:
			return "", fmt.Errorf("cannot read its answer: %w", p.answers.Err())
		case p.exits():
			return "", fmt.Errorf("ended without an answer (%v)", p.cmd.ProcessState)
		}
		return "", errors.New("closed its output without an answer")
	}
}

// readAnswer finds a line's cards in the hand. The round judges the move.
func readAnswer(line string, view *table.View) (answer, error) {
	command, err := protocol.ParseCommand(line)
	switch giving := view.Round.Give > 0; {
	case err != nil:
		return answer{}, err
	case giving && command.Verb != protocol.Give:
		return answer{}, errors.New("expected give")
	case !giving && command.Verb != protocol.Play && command.Verb != protocol.Pass:
		return answer{}, errors.New("expected play or pass")
	case command.At != table.AnyPosition && command.At != view.Position:
		return answer{}, fmt.Errorf("the position is %d", view.Position)
	}
	cards, with, err := command.Move(view.Round)
	return answer{cards, with}, err
}
