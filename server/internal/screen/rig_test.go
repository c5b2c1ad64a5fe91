package screen

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"go.uber.org/goleak"

	"president/engine"
	"president/engine/bot"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/internal/narrate"
	"president/table"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const me table.PlayerID = "ann"

// rig is ann's screen on a real table, with a fake clock and no goroutines.
type rig struct {
	session // nil: a command that the rig does not define is a mistake
	*model
	records
	moderation

	t        testing.TB
	clock    time.Time
	table    *table.Table
	effects  table.Effects
	events   []table.Event
	present  bool
	kept     lobby.View           // all but the table
	ratings  []table.RatingChange // what every result brings
	annotate func(*table.View)    // adds what the lobby would
	bells    int
	opened   []table.Setup
	expert   func(engine.View) engine.Cards // what a hint advises
}

func newRig(t testing.TB, line string) *rig {
	rules, err := engine.ParseRules(line)
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{t: t, clock: time.Unix(1e9, 0), moderation: moderation{muted: map[string]bool{}}}
	r.table = table.New(table.Config{
		Setup: table.Setup{Rules: rules}, Code: "KITE", Quick: true,
		Timing: table.Timing{Turn: 15 * time.Second, Swap: 20 * time.Second, Gather: 10 * time.Second, SeatHold: time.Hour, Pace: 1},
	}, rand.New(rand.NewPCG(1, 2)), r.clock)
	r.kept = lobby.View{ID: me, Name: string(me), Defaults: table.Setup{Rules: engine.DefaultRules()}}
	r.kept.LastSetup = r.kept.Defaults
	r.model = newModel(t.Context(), r, narrate.English, Size{Width: 80, Height: 24}, func() time.Time { return r.clock })
	r.venue.Fingerprint = sampleFingerprint
	r.venue.Address = frontend.Address{Host: "192.0.2.7", Port: 2222}
	r.sync()
	return r
}

func (r *rig) do(command table.Command) error {
	effects, err := r.table.Do(r.clock, command)
	r.effects, r.events = effects, append(r.events, effects.Events...)
	return err
}

func (r *rig) Next() lobby.Update {
	view := new(r.kept)
	if r.present {
		view.Table = new(r.table.View(me))
		view.Invitation = string(view.Table.Code)
		if r.annotate != nil {
			r.annotate(view.Table)
		}
	}
	events := r.events
	r.events = nil
	for i, event := range events {
		if result, ok := event.(table.Result); ok {
			result.Ratings = r.ratings
			events[i] = result
		}
	}
	return lobby.Update{Events: events, View: view}
}

func player(name string) table.Player { return table.Player{ID: table.PlayerID(name), Name: name} }

func (r *rig) enter(code string, command table.Command) error {
	if code != "KITE" {
		return lobby.ErrNoSuchTable.Typed("NOPE")
	}
	r.present = true
	return r.do(command)
}

func (r *rig) QuickPlay() error        { return r.Join("KITE") }
func (r *rig) Join(code string) error  { return r.enter(code, table.Join{Player: player("ann")}) }
func (r *rig) Watch(code string) error { return r.enter(code, table.Watch{Player: player("ann")}) }
func (r *rig) Deal() error             { return r.do(table.By{Player: me, Action: table.Deal{}}) }
func (r *rig) Resume() error           { return r.do(table.By{Player: me, Action: table.Resume{}}) }
func (r *rig) Say(text string) error   { return r.do(table.Say{Player: me, Text: text}) }
func (r *rig) Give(cards engine.Cards) error {
	return r.do(table.By{Player: me, Action: table.Give{Cards: cards}})
}

func (r *rig) Play(cards engine.Cards, at table.Position) error {
	return r.do(table.By{Player: me, Action: table.Play{Cards: cards, At: at}})
}

func (r *rig) PassTrick(at table.Position) error {
	return r.do(table.By{Player: me, Action: table.PassTrick{At: at}})
}
func (r *rig) UndoPassTrick() error {
	return r.do(table.By{Player: me, Action: table.PassTrick{Undo: true}})
}
func (r *rig) Skip() error { return r.do(table.By{Player: me, Action: table.Skip{}}) }

func (r *rig) Hint() (bot.Advice, error) {
	return bot.Advice{Cards: r.expert(r.table.View(me).Round), Reason: "reason.hard-to-shed"}, r.do(table.Hint{Player: me})
}

func (r *rig) Open(setup table.Setup) error {
	r.opened = append(r.opened, setup)
	return nil
}

func (r *rig) Change(setup table.Setup) error { return r.do(table.Set{Player: me, Setup: setup}) }

func (r *rig) Cover(covered bool) {
	_ = r.do(table.By{Player: me, Action: table.Cover{Covered: covered}})
}

func (r *rig) Coached(told engine.Tips) { r.kept.Untold &^= told }

func (r *rig) Leave() error {
	r.present = false
	return r.do(table.Leave{Player: me})
}

func (r *rig) sync() {
	if r.readNews(); r.ringing {
		r.bells, r.ringing = r.bells+1, false
	}
}

func (r *rig) must(commands ...table.Command) {
	r.t.Helper()
	for _, command := range commands {
		if err := r.do(command); err != nil {
			r.t.Fatal(err)
		}
	}
	r.sync()
}

// seat brings other people to the table.
func (r *rig) seat(names ...string) {
	r.t.Helper()
	for _, name := range names {
		r.must(table.Join{Player: player(name)})
	}
}

var namedKeys = map[string]rune{
	"home": tea.KeyHome, "end": tea.KeyEnd,
	"enter": tea.KeyEnter, "esc": tea.KeyEscape, "space": tea.KeySpace, "tab": tea.KeyTab,
	"up": tea.KeyUp, "left": tea.KeyLeft, "right": tea.KeyRight, "down": tea.KeyDown, "backspace": tea.KeyBackspace,
}

// keys presses keys, given as words.
func (r *rig) keys(words string) {
	for word := range strings.FieldsSeq(words) {
		r.Update(keyNamed(word))
		r.sync()
	}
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
	view := r.table.View(me)
	for i, seat := range view.Seats {
		if !view.Round.Giving.Has(engine.Seat(i)) && view.Round.Turn != engine.Seat(i) || seat.Bot || seat.Away {
			continue
		}
		id := table.PlayerID(seat.Name)
		round := r.table.View(id).Round
		if cards := round.Smallest(); round.Give > 0 {
			r.must(table.By{Player: id, Action: table.Give{Cards: cards}})
		} else {
			r.must(table.By{Player: id, Action: table.Play{Cards: cards, At: view.Position}})
		}
		return
	}
	r.wait()
}

// wait runs on to the next thing that the table does by itself.
func (r *rig) wait() {
	r.t.Helper()
	if think := r.effects.Think; think != nil {
		r.must(table.BotMove{Seat: think.View.Seat, Cards: think.View.Smallest(), At: think.Position})
		return
	}
	if r.effects.Wake.After(r.clock) {
		r.clock = r.effects.Wake
	}
	r.must(table.Tick{})
}

func (r *rig) until(advance func(), done func(*table.View) bool) {
	r.t.Helper()
	for range 100_000 {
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
	r.draw()
	return r.frame.Render(r.colours(), r.ascii())
}

func (r *rig) text() string { return ansi.Strip(r.render()) }

func (r *rig) shows(want string) {
	r.t.Helper()
	if !strings.Contains(r.text(), want) {
		r.t.Fatalf("no %q in:\n%s", want, r.text())
	}
}

func (r *rig) Act(a table.Action) error { return r.do(table.By{Player: me, Action: a}) }

func (r *rig) Do(c lobby.Command) error {
	switch c := c.(type) {
	case lobby.Say:
		return r.Say(c.Text)
	case lobby.Join:
		return r.env.session.Join(c.Table)
	case lobby.Watch:
		return r.Watch(c.Table)
	case lobby.QuickPlay:
		return r.QuickPlay()
	case lobby.Learn:
		return r.Learn()
	case lobby.TryAgain:
		return r.TryAgain(c.From)
	}
	return r.EndTry()
}
