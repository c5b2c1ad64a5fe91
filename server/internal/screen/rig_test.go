package screen

import (
	"fmt"
	"hash/crc32"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"go.uber.org/goleak"

	"president/engine"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
	"president/table"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const me = "ann"

// rig is ann's screen on a real lobby. It needs a synctest bubble, in which the table
// does nothing by itself until the test waits or sleeps.
type rig struct {
	*model
	records
	script

	t       testing.TB
	hall    *lobby.Lobby
	printer *narrate.Printer
	clients map[string]*client
	code    string // of the table that others join
	settle  func() // waits until the lobby is at rest
	bells   int

	// For what is hard to bring about.
	touchUps []func(*lobby.View)
	ratings  []table.RatingChange // what every result brings, if not nil
}

// client is a connection, and what it has been sent.
type client struct {
	*lobby.Session
	view   lobby.View
	unread lobby.Update
}

// look is the view now, whether or not a screen has heard of it.
func (c *client) look() *lobby.View {
	select {
	case <-c.Changed():
	default:
	}
	update := c.Next()
	if update.View != nil {
		c.view = *update.View
	}
	c.unread.Events, c.unread.Retracted = append(c.unread.Events, update.Events...), append(c.unread.Retracted, update.Retracted...)
	return &c.view
}

var usualTiming = table.Timing{Turn: 15 * time.Second, Swap: 20 * time.Second, Gather: 10 * time.Second, SeatHold: time.Hour, Pace: 1, EvenAlone: true}

func newRig(t testing.TB, line string) *rig {
	return openRig(t, line, narrate.English, usualTiming, synctest.Wait)
}

// newBenchRig runs on the real clock, so its table makes no pauses.
func newBenchRig(b *testing.B) *rig {
	return openRig(b, "", narrate.English, table.Timing{Turn: time.Minute, Gather: time.Minute}, func() {})
}

func openRig(t testing.TB, line string, printer *narrate.Printer, timing table.Timing, settle func()) *rig {
	r := &rig{t: t, printer: printer, clients: map[string]*client{}, settle: settle}
	rules, err := engine.ParseRules(line)
	r.check(err)
	r.hall, err = lobby.Open(lobby.Config{Rules: rules, Timing: timing, Log: slog.New(slog.DiscardHandler), Seed: [32]byte{1}})
	r.check(err)
	t.Cleanup(r.hall.Close)
	r.arrive(lobby.Arrival{User: me, Key: keyOfPlayer(me)})
	return r
}

const sampleFingerprint = "SHA256:nThbg6kXUpJWGl7E1IGOCspRomTxdCARLviKw6E5SY8"

func keyOfPlayer(name string) string {
	return fmt.Sprintf("%.42s%08x", sampleFingerprint, crc32.ChecksumIEEE([]byte(name)))
}

func (r *rig) check(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) connect(name string, who lobby.Arrival) *client {
	r.t.Helper()
	session, err := r.hall.Connect(r.t.Context(), who)
	r.check(err)
	r.t.Cleanup(session.Close)
	r.clients[name] = &client{Session: session}
	return r.clients[name]
}

// arrive gives the screen a connection, with the coach off.
func (r *rig) arrive(who lobby.Arrival) {
	session := frontend.NewSession(r.connect(me, who).Session)
	session.SetLocale(frontend.Locale{Server: r.printer})
	session.Venue = frontend.Venue{Fingerprint: sampleFingerprint, Address: frontend.Address{Host: "192.0.2.7", Port: 2222}}
	r.model = newModel(r.t.Context(), session, Size{Width: 80, Height: 24})
	r.next, r.rig, r.expert = r.touchedUp, r, &r.script
	r.do(me, lobby.Choose{Choices: uncoached})
}

var uncoached = lobby.Choices{Coach: lobby.CoachOff}

// client connects someone the first time that they are named.
func (r *rig) client(name string) *client {
	if c := r.clients[name]; c != nil {
		return c
	}
	return r.connect(name, lobby.Arrival{User: name, Key: keyOfPlayer(name)})
}

// clientCalled goes by the name that the lobby has given.
func (r *rig) clientCalled(name string) *client {
	if c := r.clients[name]; c != nil && c.look().Name == name {
		return c
	}
	for _, c := range r.clients {
		if c.look().Name == name {
			return c
		}
	}
	r.t.Fatalf("nobody is called %s", name)
	return nil
}

// truth is ann's table now, which her screen may not have heard of.
func (r *rig) truth() *table.View { return r.client(me).look().Table }

func (r *rig) touchedUp() lobby.Update {
	c := r.client(me)
	view, update := *c.look(), c.unread
	if c.unread = (lobby.Update{}); view.Table != nil && r.touchUps != nil {
		view.Table = new(*view.Table)
		view.Table.Seats = slices.Clone(view.Table.Seats)
	}
	for _, touchUp := range r.touchUps {
		touchUp(&view)
	}
	if view.Table != nil && view.Table.Phase == table.Between && r.ratings != nil {
		view.Table = new(*view.Table)
		view.Table.Ratings = r.ratings
	}
	update.View = &view
	return update
}

// touchUp changes every view from now on.
func (r *rig) touchUp(change func(*lobby.View)) {
	r.touchUps = append(r.touchUps, change)
	r.sync()
}

// hear adds to ann's news.
func (r *rig) hear(event table.Event) {
	c := r.client(me)
	c.look()
	c.unread.Events = append(c.unread.Events, event)
	r.sync()
}

func (r *rig) sync() {
	r.settle()
	if r.readNews(); r.ringing {
		r.bells, r.ringing = r.bells+1, false
	}
}

func (r *rig) do(name string, command lobby.Command) {
	r.t.Helper()
	r.check(r.client(name).Do(command))
	r.sync()
}

func (r *rig) act(name string, action table.Action) {
	r.t.Helper()
	r.check(r.client(name).Act(action))
	r.sync()
}

// sleep lets time pass, unnoticed by the screen.
func (r *rig) sleep(d time.Duration) {
	time.Sleep(d)
	r.settle()
}

// seat brings other people to ann's table, or to the one that quick play will give her.
func (r *rig) seat(names ...string) {
	r.t.Helper()
	for _, name := range names {
		if t := r.truth(); t != nil {
			r.code = r.client(me).view.Invitation
		}
		if r.code == "" {
			r.do(name, lobby.QuickPlay{})
			r.code = r.client(name).look().Invitation
		} else {
			r.do(name, lobby.Join{Table: r.code})
		}
	}
}

// gather seats people at a table that the first of them has set up with some words.
func (r *rig) gather(words string, names ...string) {
	r.t.Helper()
	setup, err := r.view.Defaults.Amend(words)
	r.check(err)
	r.do(names[0], lobby.SetUp{Setup: setup})
	r.code = r.client(names[0]).look().Invitation
	r.seat(names[1:]...)
}

// linger lets an enter count again after the results have come or gone.
func (r *rig) linger() { r.sleep(strayTime) }

var namedKeys = map[string]rune{
	"pgdown": tea.KeyPgDown, "home": tea.KeyHome, "end": tea.KeyEnd,
	"enter": tea.KeyEnter, "esc": tea.KeyEscape, "space": tea.KeySpace, "tab": tea.KeyTab,
	"up": tea.KeyUp, "left": tea.KeyLeft, "right": tea.KeyRight, "down": tea.KeyDown, "backspace": tea.KeyBackspace,
}

// keys presses keys, given as words.
func (r *rig) keys(words string) {
	for word := range strings.FieldsSeq(words) {
		r.Update(r.keyFor(word))
		r.sync()
	}
}

// keyFor is the key that a word names. For @Last-round it is Enter, once the cursor is on that row.
func (r *rig) keyFor(word string) tea.KeyPressMsg {
	r.t.Helper()
	name, isRow := strings.CutPrefix(word, "@")
	if !isRow {
		return keyNamed(word)
	}
	r.moveTo(strings.ReplaceAll(name, "-", " "))
	return keyNamed("enter")
}

// moveTo moves the cursor to the row whose name starts so.
func (r *rig) moveTo(name string) {
	r.t.Helper()
	for range 60 {
		if strings.Contains(undisguised(strings.ReplaceAll(ansi.Strip(r.draw().Render(r.colours(), canvas.Unicode)), "-", " ")), "▸ "+name) {
			return
		}
		r.Update(keyNamed("down"))
	}
	r.t.Fatalf("no row %q in:\n%s", name, r.text())
}

func keyNamed(word string) tea.KeyPressMsg {
	if code, ok := namedKeys[word]; ok {
		return tea.KeyPressMsg{Code: code}
	}
	return tea.KeyPressMsg{Code: []rune(word)[0], Text: word}
}

// step makes the next move as the clock would, whoever's it is, or lets time pass.
func (r *rig) step() {
	r.t.Helper()
	view := r.truth()
	for i, seat := range view.Seats {
		if !view.Round.Giving.Has(engine.Seat(i)) && view.Round.Turn != engine.Seat(i) || seat.Bot || seat.Away {
			continue
		}
		c := r.clientCalled(seat.Name)
		if round := c.view.Table.Round; round.Give > 0 {
			r.check(c.Act(table.Give{Cards: round.Smallest()}))
		} else {
			r.check(c.Act(table.Play{Cards: round.Smallest(), At: view.Position}))
		}
		r.sync()
		return
	}
	r.wait()
}

// wait runs on to the next thing that the table does by itself, or past results that wait for ann.
func (r *rig) wait() {
	r.t.Helper()
	if r.view.Table.AwaitsReady {
		r.act(me, table.Ready{})
		return
	}
	limit := time.NewTimer(time.Hour)
	defer limit.Stop()
	if r.truth().Position == r.view.Table.Position && r.truth().Phase == r.view.Table.Phase {
		select {
		case <-r.session.Changed():
		case <-limit.C:
			r.t.Fatalf("nothing happens:\n%s", r.text())
		}
	}
	r.sync()
}

func (r *rig) until(advance func(), done func(*table.View) bool) {
	r.t.Helper()
	for range 20_000 {
		if done(r.view.Table) {
			return
		}
		advance()
	}
	r.t.Fatalf("the table never got there:\n%s", r.text())
}

func answering(v *table.View) bool { return len(v.Round.Legal) > 2 && v.Round.Trick.Open() }
func leading(v *table.View) bool   { return len(v.Round.Legal) > 0 && !v.Round.Trick.Open() }
func finished(v *table.View) bool  { return v.Phase == table.Between }

func (r *rig) render() string {
	f := r.draw()
	defer spareFrames.Put(f)
	return f.Render(r.colours(), r.charset())
}

func (r *rig) text() string { return ansi.Strip(r.render()) }

func (r *rig) shows(want string) {
	r.t.Helper()
	if !strings.Contains(undisguised(r.text()), undisguised(want)) {
		r.t.Fatalf("no %q in:\n%s", want, r.text())
	}
}
