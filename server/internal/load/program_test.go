package load

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/crypto/ssh"
)

// program is a client of the JSON mode.
type program struct {
	conn     *ssh.Client
	commands io.Writer
	messages *json.Decoder
}

// state is as much of a message as the benchmarks read.
type state struct {
	Phase, Table, Error string
	Round, Position     int
	Seats               []struct{ Away bool }
	Tournament          *struct{ Code string }
}

func connectProgram(addr string) (*program, error) {
	conn, err := dial(addr)
	if err != nil {
		return nil, err
	}
	session, err := conn.NewSession()
	if err != nil {
		return nil, err
	}
	commands, inErr := session.StdinPipe()
	output, outErr := session.StdoutPipe()
	return &program{conn, commands, json.NewDecoder(output)}, errors.Join(inErr, outErr, session.Start("json"))
}

// ask sends a command, and reads on until a state is as wanted.
func (p *program) ask(command string, wanted func(state) bool) (s state, err error) {
	if _, err = fmt.Fprintln(p.commands, command); err != nil {
		return s, err
	}
	for !wanted(s) {
		s = state{}
		if err := p.messages.Decode(&s); err != nil || s.Error != "" {
			return s, errors.Join(err, fmt.Errorf("%s: %s", command, s.Error))
		}
	}
	return s, nil
}

func (p *program) close() { _ = p.conn.Close() } // the server may have been first
