package lobby

import (
	"context"
	"log/slog"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"president/engine"
	"president/engine/message"
	"president/table"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var home = netip.MustParseAddr("127.0.0.1")

func usualConfig() Config {
	return Config{
		Rules:  engine.DefaultRules(),
		Timing: table.Timing{Turn: 15 * time.Second, Swap: 20 * time.Second, Gather: 10 * time.Second, SeatHold: 2 * time.Minute, Pace: 1, EvenAlone: true},
		Log:    slog.New(slog.DiscardHandler),
		Seed:   [32]byte{1},
	}
}

// inLobby runs a test on a fake clock, where pass moves time on at once.
func inLobby(t *testing.T, test func(*testing.T, *Lobby)) {
	synctest.Test(t, func(t *testing.T) {
		l, err := Open(usualConfig())
		check(t, err)
		defer l.Close()
		test(t, l)
	})
}

// pass moves the fake clock, and lets everything that is due happen.
func pass(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

// client is a session and what it has been told.
type client struct {
	*Session
	latest *View
	events []table.Event
}

func arrive(t *testing.T, l *Lobby, a Arrival) *client {
	t.Helper()
	if a.Alive == nil {
		a.Alive = func(context.Context) bool { return true }
	}
	s, err := l.Connect(t.Context(), a)
	check(t, err)
	return &client{Session: s}
}

func keyed(t *testing.T, l *Lobby, name string) *client {
	t.Helper()
	return arrive(t, l, Arrival{User: name, Key: "key-of-" + name, Addr: home})
}

func (c *client) look() *View {
	u := c.Next()
	c.events = append(c.events, u.Events...)
	if u.View != nil {
		c.latest = u.View
	}
	return c.latest
}

func (c *client) code() string { return string(c.look().Table.Code) }

func check(t *testing.T, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

func notice(m message.Message) table.Event { return table.Notice{Message: m} }

func announcement(text string) table.Event {
	return notice(message.New("notice.announcement").Text("text", text))
}

// told is the keys and values of all the news and notices that the client has had.
func (c *client) told() (all []string) {
	c.look()
	for _, event := range c.events {
		switch e := event.(type) {
		case table.News:
			all = append(all, e.Message("").Error())
		case table.Notice:
			all = append(all, e.Message.Error())
		}
	}
	return all
}
