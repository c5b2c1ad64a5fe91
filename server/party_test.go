package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"

	"golang.org/x/crypto/ssh"

	"president/engine"
	"president/server/internal/sshtest"
	"president/table"
)

// received is any line of the JSON mode, as a client would declare it.
type received struct {
	Type, Phase, Error string
	state
	Record  engine.Record
	Ratings []*struct{ Before, After int }
}

// state is all of a state but what depends on the connection or the clock.
type state struct {
	Name, Rules           string
	Table                 table.Code
	Round, Position, Give int
	You, Turn             *engine.Seat
	Hand                  engine.Cards
	Legal                 []engine.Cards

	// These are only compared, and decoding them would be most of a test's work.
	Seats, Queue, Pile, Swaps, Moves json.RawMessage
}

func (s state) movesMade() int { return bytes.Count(s.Moves, []byte(`"seat"`)) }

// member is one of a party.
type member struct {
	name     string
	keys     []ssh.Signer // none for a guest
	conn     *sshtest.Lines
	now      received // the newest state on this connection
	answered int      // the position
}

func keyed(t *testing.T, name string) *member {
	return &member{name: name, keys: []ssh.Signer{sshtest.NewKey(t)}}
}

// send ignores a failure: the server may be dead, and if not, the missing answer shows.
func (m *member) send(format string, args ...any) {
	_, _ = io.WriteString(m.conn.In, fmt.Sprintf(format+"\n", args...))
}

// move makes the smallest move, if one is due.
func (m *member) move() {
	switch s := m.now; {
	case s.Position == m.answered, s.Give == 0 && len(s.Legal) == 0:
		return
	case s.Give > 0:
		m.send("give %s", cardList(s.Hand[:s.Give]))
	case len(s.Legal[0]) == 0:
		m.send("pass @%d", s.Position)
	default:
		m.send("play %s @%d", cardList(s.Legal[0]), s.Position)
	}
	m.answered = m.now.Position
}

func cardList(cards engine.Cards) string {
	names := make([]string, len(cards))
	for i, card := range cards {
		names[i] = card.String()
	}
	return strings.Join(names, " ")
}

// party is people on JSON connections to one run of a server. All that they hear
// comes to the test's own goroutine, which acts for them.
type party struct {
	t       *testing.T
	members []*member
	lines   chan heardLine // closes when every connection has
	witness func(*member, received)
}

type heardLine struct {
	by   *member
	text string
}

func gather(t *testing.T, addr string, members ...*member) *party {
	t.Helper()
	p := &party{t: t, members: members, lines: make(chan heardLine), witness: func(*member, received) {}}
	var listeners sync.WaitGroup
	for _, m := range members {
		conn := sshtest.Dial(t, addr, m.name, m.keys...).Start("json")
		m.conn, m.now, m.answered = conn, received{}, -1
		listeners.Go(func() {
			defer conn.Kill()
			for text, err := conn.ReadLine(); err == nil; text, err = conn.ReadLine() {
				select {
				case p.lines <- heardLine{m, text}:
				case <-t.Context().Done():
					return
				}
			}
		})
	}
	go func() {
		listeners.Wait()
		close(p.lines)
	}()
	return p
}

// hear takes the next message to anyone. The member is nil once all are disconnected.
func (p *party) hear(waitingFor string) (*member, received) {
	p.t.Helper()
	var msg received
	line := sshtest.Await(p.t, waitingFor, p.lines)
	if line.by == nil {
		return nil, msg
	}
	must(p.t, json.Unmarshal([]byte(line.text), &msg))
	if msg.Type == "state" {
		line.by.now = msg
	}
	p.witness(line.by, msg)
	return line.by, msg
}

// await listens, and makes no move, until done.
func (p *party) await(what string, done func() bool) {
	p.t.Helper()
	for !done() {
		if by, _ := p.hear(what); by == nil {
			p.t.Fatalf("everyone was disconnected before %s", what)
		}
	}
}

// playUntil makes everyone's moves until done.
func (p *party) playUntil(what string, done func() bool) {
	p.t.Helper()
	p.await(what, func() bool {
		if done() {
			return true
		}
		p.move()
		return false
	})
}

func (p *party) move() {
	for _, m := range p.members {
		m.move()
	}
}

// seat opens a table for the first of these members, brings the rest in turn, and deals.
func (p *party) seat(setup string, members ...*member) {
	p.t.Helper()
	host := members[0]
	for _, m := range members {
		if m == host {
			m.send("new %s", setup)
		} else {
			m.send("join %s", host.now.Table)
		}
		p.await("a table for "+m.name, func() bool { return m.now.Table != "" })
	}
	host.send("deal")
	p.await("the deal", func() bool { return host.now.Round > 0 })
}

// hearOut listens until the server has closed every connection.
func (p *party) hearOut() {
	p.t.Helper()
	for {
		if by, _ := p.hear("the connections to close"); by == nil {
			return
		}
	}
}
