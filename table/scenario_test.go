package table

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"president/engine"
	"president/engine/message"
)

var update = flag.Bool("update", false, "rewrite the expected output of the scenarios")

// TestScenarios runs each file of testdata. A line that starts with "> " is a
// command, one with "#" a comment, and the rest is the expected output.
//
//	open WORDS | quick WORDS     a table that someone set up, or quick play's
//	match WORDS | start NAME...  a tournament's table, and its roster
//	direct [deserted | NAME]     its tournament goes on, is deserted, or is paused by NAME
//	own                          whose own the last round was
//	hint NAME
//	join | quick-join | watch | leave | drop | return | resume | deal  NAME...
//	pause | unpause | sitout | leave-after | ready  NAME...
//	autopass | autopass-off | yield | yield-off | skip  NAME...
//	cover | uncover  NAME...     a page opens over the table, or closes
//	reads | challenge  NAME...   reads: a person is connected, and no program
//	last-round | play-on | remove  NAME...
//	host NAME OTHER
//	set NAME WORDS
//	keep NAME [AS]               without AS, the table is no longer kept
//	reopen                       a standing table's next opening
//	restart                      the server stops, and starts an hour later
//	move NAME                    the smallest move or gift
//	say NAME TEXT
//	wait DURATION
//	until NAME                   time passes until NAME must act
//	finish [NAME]                the round is played out; NAME passes whenever possible
//	win NAME                     the round is played out, and the bots pass whenever possible
//	show | view NAME | overflow | setup | standings | game
//	unhurried                    the next table has a real server's clocks, which do not run for one player
//	evenings | stakes            stakes prints who is rated from then on
//
// gus is a guest, and gus' the same guest on another visit.
func TestScenarios(t *testing.T) {
	files, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatal("no scenarios", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			want, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			s := &scenario{t: t}
			for line := range strings.Lines(string(want)) {
				if command, ok := strings.CutPrefix(line, "> "); ok {
					s.out.WriteString(line)
					s.run(strings.Fields(command))
				} else if strings.HasPrefix(line, "#") || line == "\n" {
					s.out.WriteString(line)
				}
			}
			if got := s.out.String(); *update {
				if err := os.WriteFile(file, []byte(got), 0o600); err != nil {
					t.Fatal(err)
				}
			} else if got != string(want) {
				t.Errorf("the output differs (-update rewrites it):\n%s", got)
			}
		})
	}
}

var (
	epoch       = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	usualTiming = Timing{Turn: 15 * time.Second, Swap: 20 * time.Second, Gather: 10 * time.Second, SeatHold: 2 * time.Minute, Pace: 1, EvenAlone: true}
)

// driver runs a table on a fake clock. Its bots make the clock's move, so that
// scenarios do not change when the real bots do.
type driver struct {
	table  *Table
	now    time.Time
	wake   time.Time
	closed bool
	report func(Effects)

	botsPass bool // whenever they can
}

func newDriver(config Config, seed uint64, report func(Effects)) *driver {
	return &driver{table: New(config, rand.New(rand.NewPCG(seed, 0)), epoch), now: epoch, report: report}
}

func (d *driver) do(c Command) error {
	effects, err := d.table.Do(d.now, c)
	d.wake, d.closed = effects.Wake, effects.Closed
	d.report(effects)
	if think := effects.Think; think != nil {
		if d.botsPass && think.View.Trick.Open() {
			return d.do(BotMove{think.View.Seat, nil, nil, think.Position, false})
		}
		return d.do(BotMove{think.View.Seat, think.View.Smallest(), nil, think.Position, false})
	}
	return err
}

// restart takes the table through its stored form.
func (d *driver) restart() error {
	var stored Snapshot
	data, err := json.Marshal(d.table.Snapshot())
	if err = errors.Join(err, json.Unmarshal(data, &stored)); err != nil {
		return err
	}
	d.now = d.now.Add(time.Hour)
	if d.table, err = stored.Restore(d.table.config.Timing, d.table.rng, d.now); err != nil {
		return err
	}
	if again, err := json.Marshal(d.table.Snapshot()); err != nil || !bytes.Equal(interrupted.ReplaceAll(again, nil), interrupted.ReplaceAll(data, nil)) {
		return fmt.Errorf("stored %s\nand restored %s", data, again)
	}
	return d.do(Tick{})
}

// interrupted matches the one thing that a restart adds to a snapshot.
var interrupted = regexp.MustCompile(`,"interrupted":true`)

// step moves the clock to the next alarm, if there is one by limit.
func (d *driver) step(limit time.Time) bool {
	if d.wake.IsZero() || d.wake.After(limit) {
		return false
	}
	d.now = later(d.now, d.wake)
	return d.do(Tick{}) == nil
}

func (d *driver) wait(duration time.Duration) {
	limit := d.now.Add(duration)
	for d.step(limit) {
	}
	d.now = limit
}

// mustAct reports whether the table waits for a player's move or gift.
func (d *driver) mustAct(id PlayerID) bool {
	v := d.table.View(id).Round
	return v.Give > 0 || v.Turn == v.Seat && len(v.Legal) > 0
}

// move is the smallest move, or for someone who wants to lose, a pass.
func (d *driver) move(id PlayerID, losing bool) error {
	v := d.table.View(id)
	switch {
	case v.Phase == Swapping:
		return d.do(By{id, Give{v.Round.Smallest()}})
	case losing && v.Round.Trick.Open():
		return d.do(By{id, Play{Cards: nil, At: v.Position}})
	}
	return d.do(By{id, Play{Cards: v.Round.Smallest(), At: v.Position}})
}

type scenario struct {
	*driver
	t         *testing.T
	out       strings.Builder
	stakes    bool
	unhurried bool
}

// timing has clocks for one player too, so that a scenario of the clock needs only one.
func (s *scenario) timing() Timing {
	timing := usualTiming
	timing.EvenAlone = !s.unhurried
	return timing
}

func (s *scenario) say(line string) { s.out.WriteString("  " + line + "\n") }

func (s *scenario) check(err error) {
	if err != nil {
		s.say("refused: " + err.Error())
	}
}

func (s *scenario) run(words []string) {
	verb, args := words[0], words[1:]
	rest := strings.Join(args, " ")
	switch verb {
	case "open", "quick":
		setup, err := ParseSetup(rest, Setup{Rules: engine.DefaultRules()})
		if s.check(err); err == nil {
			s.driver = newDriver(Config{Setup: setup, Quick: verb == "quick", Timing: s.timing()}, 1, s.print)
		}
	case "match":
		setup, err := ParseSetup(rest, Setup{Rules: engine.DefaultRules()})
		s.check(err)
		config := Config{Setup: setup, Timing: Timing{SeatHold: usualTiming.SeatHold, Pace: 1}} // a server with no clocks
		s.driver = &driver{table: NewMatch(config, rand.New(rand.NewPCG(1, 0)), epoch), now: epoch, report: s.print}
	case "start":
		s.check(s.do(Start{convert(args, func(name string) Player { return Player{ID: PlayerID(name), Name: name} })}))
	case "direct":
		s.check(s.do(Direct{PausedBy: strings.TrimPrefix(rest, "deserted"), Deserted: rest == "deserted"}))
	case "own":
		s.say(fmt.Sprint(s.table.OwnPlaces()))
	case "hint":
		s.check(s.do(Hint{PlayerID(rest)}))
	case "set":
		setup, err := s.table.Coming().Amend(strings.Join(args[1:], " "))
		if s.check(err); err == nil {
			s.check(s.do(Set{PlayerID(args[0]), setup}))
		}
	case "keep":
		s.check(s.do(Keep{Name(strings.Join(args[1:], "")), PlayerID(args[0])}))
	case "host":
		s.check(s.do(By{PlayerID(args[0]), MakeHost{args[1]}}))
	case "unhurried":
		s.unhurried = true
	case "stakes":
		s.stakes = true
	case "evenings":
		for _, e := range s.table.Kept().Evenings {
			s.say(fmt.Sprintf("%s: came %v, won %v", e.Began.Format(time.DateOnly), Names(e.Came), Names(e.Winners)))
		}
	case "reopen":
		s.table = s.table.Kept().Reopen(Config{Timing: usualTiming}, s.table.rng, s.now)
	case "restart":
		s.check(s.restart())
	case "setup":
		s.showSetup()
	case "game":
		v := s.table.View("")
		s.say(fmt.Sprintf("round %d of %d, over: %t", v.GameRound, v.GameLength, v.GameOver))
	case "standings":
		s.showStandings()
	case "wait":
		duration, err := time.ParseDuration(rest)
		if err != nil {
			s.t.Fatal(err)
		}
		s.wait(duration)
	case "until":
		for !s.mustAct(PlayerID(rest)) {
			s.mustStep()
		}
	case "finish":
		s.finish(PlayerID(rest))
	case "win":
		s.botsPass = true
		s.finish("")
		s.botsPass = false
	case "move":
		s.check(s.move(PlayerID(rest), false))
	case "say":
		s.check(s.do(Say{PlayerID(args[0]), strings.Join(args[1:], " ")}))
	case "show":
		s.show()
	case "view":
		v := s.table.View(PlayerID(rest))
		s.say(fmt.Sprintf("seat %d, place %d, hand [%s], %d legal, give %d", v.You, v.Place, v.Round.Hand, len(v.Round.Legal), v.Round.Give))
	case "overflow":
		s.say(fmt.Sprint(convert(s.table.Overflow(s.now), func(p Player) string { return p.Name })))
	default:
		for _, name := range args {
			s.check(s.do(commandsOf(Player{ID: PlayerID(name), Name: strings.TrimRight(name, "'"), Guest: strings.HasPrefix(name, "gus")})[verb]))
		}
	}
}

func commandsOf(p Player) map[string]Command {
	return map[string]Command{
		"join": Join{p, false}, "quick-join": Join{p, true}, "watch": Watch{p}, "leave": Leave{Player: p.ID},
		"autopass": Connection{Player: p.ID, AutoPass: true}, "autopass-off": Connection{Player: p.ID}, "reads": Connection{Player: p.ID, Reads: true}, "challenge": By{p.ID, Challenge{}}, "skip": By{p.ID, Skip{}},
		"yield": By{p.ID, PassTrick{AnyPosition, false}}, "yield-off": By{p.ID, PassTrick{AnyPosition, true}},
		"drop": Drop{p.ID}, "return": Return{p.ID}, "resume": By{p.ID, Resume{}}, "deal": By{p.ID, Deal{}},
		"last-round": By{p.ID, Finish{}}, "play-on": By{p.ID, Finish{Undo: true}}, "remove": Leave{p.ID, Removed},
		"cover": By{p.ID, Cover{true}}, "uncover": By{p.ID, Cover{false}},
		"pause": By{p.ID, Pause{}}, "unpause": By{p.ID, Unpause{}}, "sitout": By{p.ID, SitOut{}}, "leave-after": By{p.ID, LeaveAfter{}}, "ready": By{p.ID, Ready{}},
	}
}

func (s *scenario) mustStep() {
	if !s.step(s.now.Add(time.Hour)) {
		s.t.Fatalf("the table has stalled:\n%s", &s.out)
	}
}

func (s *scenario) finish(loser PlayerID) {
	for s.table.phase() != Between {
		players := s.table.players()
		i := slices.IndexFunc(players, func(p *person) bool { return s.mustAct(p.ID) })
		if i < 0 {
			s.mustStep()
			continue
		}
		s.check(s.move(players[i].ID, players[i].ID == loser))
	}
}

func (s *scenario) print(effects Effects) {
	for _, event := range effects.Events {
		switch e := event.(type) {
		case News:
			s.say(e.Message("").Error())
		case Chat:
			s.say(e.From + ": " + e.Text)
		case Result:
			var order []string
			for _, at := range e.Record.Finish {
				order = append(order, e.Record.Players[at])
			}
			s.say(fmt.Sprintf("result of round %d: %s; winner %d", e.Round, strings.Join(order, ", "), e.Winner))
			if e.Champion != "" && e.Winner == engine.NoSeat {
				s.say(e.Champion + " wins without a seat")
			}
		}
	}
	for _, p := range effects.Placings {
		if e := p.Lineup[p.Seat]; s.stakes {
			s.say(fmt.Sprintf("rated: %s in place %d, forfeit %t, absent %t", e.Player, e.Place+1, p.Forfeit, p.Absent))
		}
	}
	for _, r := range effects.Released {
		s.say(fmt.Sprintf("%s goes to the lobby: %s", r.Player, r.Why))
	}
	if effects.Closed {
		s.say("closed")
	}
}

func (s *scenario) show() {
	v := s.table.View("")
	clock := "no clock"
	if !v.Deadline.IsZero() {
		clock = v.Deadline.Sub(s.now).String() + " left"
	}
	s.say(fmt.Sprintf("%s, round %d, position %d, %s, queue %v, %d watching", v.Phase, v.Rounds, v.Position, clock, v.Queue, v.Watchers))
	for i, seat := range v.Seats {
		marks := ""
		for mark, on := range map[string]bool{" (bot)": seat.Bot, " (away)": seat.Away} {
			if on {
				marks = mark
			}
		}
		if v.Round.Turn == engine.Seat(i) {
			marks += " *"
		}
		if v.Options.Titles != "" && seat.Rank != engine.NoRank {
			title := v.Title(seat.Rank)
			marks += fmt.Sprint(" ", cmp.Or[message.Value](title.Value("it"), message.Text(title.Key)))
		}
		s.say(fmt.Sprintf("  %-18s rank %-2d %2d cards %2d points", seat.Name+marks, seat.Rank, seat.Cards, seat.Points))
	}
	for _, h := range v.Handovers {
		s.say(fmt.Sprintf("  next: %s for %s", h.To.Name, v.Seats[h.Seat].Name))
	}
}

func (s *scenario) showSetup() {
	v := s.table.View("")
	line := fmt.Sprintf("%s; host %q", v.Changes(Setup{}), v.Host)
	if v.Next != nil {
		line += "; next: " + v.Next.Changes(v.Setup)
	}
	s.say(line)
}

func (s *scenario) showStandings() {
	for _, row := range s.table.Standings() {
		where := [...]string{Gone: "gone", InSeat: "seated", InQueue: "queued", SittingOut: "sits out", Watching: "watches"}[row.Where]
		if row.Away > 0 {
			where += fmt.Sprint(", away for ", row.Away)
		}
		if row.Won {
			where += ", won"
		}
		s.say(fmt.Sprintf("%-8s %d points, %d tonight, %d in all, %d rounds, %d firsts, %d games, places %v, %s",
			row.Name, row.Points, row.Evening, row.Total, row.Rounds, row.Firsts, row.Games, row.Places, where))
	}
}
