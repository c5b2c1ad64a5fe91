package server

import (
	"encoding/json"
	"syscall"
	"testing"

	"president/server/internal/sshtest"
)

// unhurried has no clock that a test could lose to, and no pause.
var unhurried = []string{"--turn-time=1h", "--swap-time=1h", "--seat-hold=1h", "--pace=0", "--bots=casual"}

// No bot sits at this table, so it stands still whenever the party does.
func testCleanStop(t *testing.T, program sshtest.Program) {
	t.Parallel()
	const maxMoves = 1000 // several rounds' worth
	ann := keyed(t, "ann")
	members := []*member{ann, keyed(t, "bob"), {name: "cat"}, {name: "dan"}, keyed(t, "eve"), {name: "fay"}}
	data := t.TempDir()
	host := program.ServeFrom(t, data, unhurried...)
	p := gather(t, host.Addr, members...)
	p.seat("proletario flying=on private", members...)

	for _, stop := range []struct {
		at      string
		reached func(received) bool
	}{
		{"the first deal", func(s received) bool { return s.Round == 1 }},
		{"the first round", func(s received) bool { return s.movesMade() >= 10 }},
		{"the swap", func(s received) bool { return s.Phase == "swap" }},
		{"a ranked round", func(s received) bool { return s.Round >= 3 && s.movesMade() >= 5 }},
	} {
		p.settle()
		for moves := 0; !stop.reached(ann.now); moves++ {
			if moves == maxMoves {
				t.Fatalf("play never came to %s", stop.at)
			}
			p.move()
			p.settle()
		}
		before := p.states()
		if code := host.Stop(syscall.SIGTERM); code != 0 {
			t.Fatalf("exit code is %d, want 0", code)
		}
		p.hearOut()

		host = program.ServeFrom(t, data, unhurried...)
		p = gather(t, host.Addr, members...)
		p.settle()
		for i, after := range p.states() {
			if after != before[i] {
				t.Errorf("after a stop in %s, %s sees\n%s\nwant\n%s", stop.at, members[i].name, after, before[i])
			}
		}
	}
}

// settle brings everyone up to date. One round of answers shows that all which was sent
// has been obeyed, and a second that what came of it has been heard.
func (p *party) settle() {
	p.t.Helper()
	for range 2 {
		for _, m := range p.members {
			m.send("help")
		}
		for answers := 0; answers < len(p.members); {
			switch by, msg := p.hear("an answer"); {
			case by == nil:
				p.t.Fatal("everyone was disconnected")
			case msg.Type == "help":
				answers++
			}
		}
	}
}

func (p *party) states() []string {
	p.t.Helper()
	var states []string
	for _, m := range p.members {
		text, err := json.Marshal(m.now.state)
		must(p.t, err)
		states = append(states, m.now.Phase+" "+string(text))
	}
	return states
}
