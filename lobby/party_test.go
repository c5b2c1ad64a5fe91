package lobby

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// party is people at a tournament on a real lobby, which it can restart.
type party struct {
	t      *testing.T
	l      *Lobby
	config Config
	code   string
	people []*entrant
}

// entrant is one of a party. Every fifth is a guest.
type entrant struct {
	*client // nil while disconnected
	arrival Arrival
}

// atParty opens a tournament, whose host is p0, and has p1 and the rest join it.
func atParty(t *testing.T, config Config, size int, words string, test func(*party)) {
	synctest.Test(t, func(t *testing.T) {
		config.Data = t.TempDir()
		p := &party{t: t, config: config}
		p.open()
		defer func() { p.l.Close() }()
		format, err := UsualFormat(p.l.defaults()).Parse("bots=casual " + words)
		host := p.newcomer()
		check(t, err, host.Do(OpenTournament{format}))
		p.code = string(host.look().Tournament.Code)
		for range size - 1 {
			check(t, p.newcomer().Do(Join{p.code}))
		}
		test(p)
	})
}

func (p *party) open() {
	l, err := Open(p.config)
	check(p.t, err)
	p.l = l
}

func (p *party) newcomer() *entrant {
	n := len(p.people)
	e := &entrant{arrival: Arrival{User: fmt.Sprint("p", n), Addr: netip.AddrFrom4([4]byte{10, 0, byte(n / 256), byte(n)})}}
	if n%5 != 4 {
		e.arrival.Key = "key-of-" + e.arrival.User
	}
	p.people = append(p.people, e)
	p.connect(e)
	return e
}

func (p *party) connect(e *entrant) { e.client = arrive(p.t, p.l, e.arrival) }

func (e *entrant) drop() {
	e.Close()
	e.client = nil
}

func (p *party) connected() []*entrant {
	return slices.DeleteFunc(slices.Clone(p.people), func(e *entrant) bool { return e.client == nil })
}

// restart stops the server, or has it crash, and then connects those who were connected.
func (p *party) restart(crash bool, down time.Duration) {
	p.reopen(crash, down)
	for _, e := range p.connected() {
		p.connect(e)
	}
}

func (p *party) reopen(crash bool, down time.Duration) {
	if synctest.Wait(); crash {
		p.config.Data = copyOfFolder(p.t, p.config.Data)
	}
	p.l.Close()
	pass(down)
	p.config.Seed[2]++ // or it would deal the same cards again
	p.open()
}

func (p *party) board() *TournamentBoard {
	standings, err := p.people[0].Reader().Standings(p.code)
	check(p.t, err)
	return standings.Tournament
}

// playUntil has everyone make the smallest moves.
func (p *party) playUntil(done func(*TournamentBoard) bool) {
	p.t.Helper()
	for limit := time.Now().Add(2 * time.Hour); !done(p.board()); pass(time.Second) {
		if time.Now().After(limit) {
			p.t.Fatalf("stuck at %+v", p.board())
		}
		for _, e := range p.connected() {
			check(p.t, e.act())
		}
	}
}

func (p *party) playTo(stage Stage) {
	p.t.Helper()
	p.playUntil(func(b *TournamentBoard) bool { return b.Stage == stage })
}

func wantRefusal(t *testing.T, err error, key string) {
	t.Helper()
	if got, _, _ := strings.Cut(fmt.Sprint(err), " "); got != key {
		t.Fatalf("got %v, want %s", err, key)
	}
}
