package release

import (
	"crypto/ed25519"
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"president/server/internal/sshtest"
)

// keyOf is the same key in every run, so that a stored profile can be opened again.
func keyOf(t *testing.T, name string) ssh.Signer {
	t.Helper()
	seed := sha256.Sum256([]byte(name))
	key, err := ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed[:]))
	check(t, err)
	return key
}

func authorizedKeys(t *testing.T, owners ...string) []byte {
	t.Helper()
	var file []byte
	for _, name := range owners {
		file = append(file, ssh.MarshalAuthorizedKey(keyOf(t, name).PublicKey())...)
	}
	return file
}

// visit is a series of connections to one server, with what they have found to work.
type visit struct {
	t        *testing.T
	addr     string
	commands names // as in "ssh who", "admin ban" and "line say"
	fields   names
}

func newVisit(t *testing.T, host *sshtest.Host) *visit {
	return &visit{t: t, addr: host.Addr, commands: names{}, fields: names{}}
}

func (v *visit) dial(name string) *sshtest.Client {
	v.t.Helper()
	return sshtest.Dial(v.t, v.addr, name, keyOf(v.t, name))
}

// run runs an SSH command as ann, who is the admin. It must succeed.
func (v *visit) run(command string) string {
	v.t.Helper()
	return v.runFor("ann", command)
}

func (v *visit) runFor(user, command string) string {
	v.t.Helper()
	out := output(v.t, command, v.dial(user).Run(command))
	words := strings.Fields(command)
	if v.commands["ssh "+words[0]] = true; words[0] == "admin" {
		v.commands["admin "+words[1]] = true
	}
	return out
}

// page is the lines of a page in JSON.
func (v *visit) page(name string) []string {
	v.t.Helper()
	return v.pageFor("ann", name)
}

func (v *visit) pageFor(user, name string) []string {
	v.t.Helper()
	lines := linesOf(v.runFor(user, name+" --json"))
	for _, line := range lines {
		v.fields.addFields(strings.Fields(name)[0], parse[object](v.t, line))
	}
	return lines
}

// exchange is a command in text, and a part of its answer.
type exchange struct{ command, answer string }

func (v *visit) typeIn(user string, exchanges []exchange) {
	v.t.Helper()
	text := v.dial(user).Start("text")
	for _, e := range exchanges {
		text.Send(e.command)
		text.AwaitLine(e.answer)
		v.commands["line "+strings.Fields(e.command)[0]] = true
	}
}

// message is the fields of the json mode that these tests act on. It is declared
// here so that it cannot change along with the server's own types.
type message struct {
	line string

	Type, Phase, Table, Code string
	Round, Position, Give    int
	Winner                   *int
	AwaitsHost               bool `json:"awaits_host"`
	Hand, Pile               []string
	Legal                    [][]string
	Moves                    []move
	Tournament               struct{ Code, Stage string }
	Record                   struct{ Moves []move }
}

type move struct {
	Seat  int
	Cards []string
}

// player is a program in the json mode.
type player struct {
	*visit
	conn   *sshtest.Lines
	latest map[string]message // by type
}

func (v *visit) connect(client *sshtest.Client) *player {
	v.t.Helper()
	p := &player{visit: v, conn: client.Start("json"), latest: map[string]message{}}
	p.await("state")
	v.commands["ssh json"] = true
	return p
}

func (p *player) state() message { return p.latest["state"] }

// await reads up to the next message of a type. An error on the way fails the test.
func (p *player) await(messageType string) {
	p.t.Helper()
	for {
		line := p.conn.AwaitLine(`"type"`)
		m := parse[message](p.t, line)
		m.line = line
		p.latest[m.Type] = m
		p.fields.addFields(m.Type, parse[object](p.t, line))
		switch m.Type {
		case messageType:
			return
		case "error":
			p.t.Fatalf("%s was refused: %s", p.conn.User(), line)
		}
	}
}

// ask sends a command, and reads up to its answer.
func (p *player) ask(command, answerType string) {
	p.t.Helper()
	p.conn.Send(command)
	p.await(answerType)
	p.commands["line "+strings.Fields(command)[0]] = true
}

// catchUp reads all that has happened so far, as commands are answered in order.
func (p *player) catchUp() {
	p.t.Helper()
	p.ask("help", "help")
}

// do sends commands that have no answer of their own. They must be accepted.
func (p *player) do(commands ...string) {
	p.t.Helper()
	for _, command := range commands {
		p.conn.Send(command)
		p.catchUp()
		p.commands["line "+strings.Fields(command)[0]] = true
	}
}

// move makes the smallest gift or move, if it is the player's turn.
func (p *player) move() {
	p.t.Helper()
	switch s := p.state(); {
	case s.Give > 0:
		p.do("give " + strings.Join(s.Hand[:s.Give], " "))
	case len(s.Legal) == 0:
	case len(s.Legal[0]) == 0:
		p.do(fmt.Sprintf("pass @%d", s.Position))
	default:
		p.do(fmt.Sprintf("play %s @%d", strings.Join(s.Legal[0], " "), s.Position))
	}
}

// playUntil plays until reached holds for a player who has just caught up, and returns them.
func playUntil(t *testing.T, what string, players []*player, reached func(*player) bool) *player {
	t.Helper()
	const patience = time.Minute
	for start := time.Now(); time.Since(start) < patience; {
		for _, p := range players {
			if p.catchUp(); reached(p) {
				return p
			}
			p.move()
		}
	}
	t.Fatalf("play never came to %s", what)
	return nil
}

func onTurn(p *player) bool { return len(p.state().Legal) > 0 }
