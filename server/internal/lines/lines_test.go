package lines

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"president/engine"
	"president/engine/rulestest"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/internal/narrate"
	"president/table"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newLobby(t *testing.T, rules string, timing table.Timing) *lobby.Lobby {
	t.Helper()
	games, err := lobby.Open(lobby.Config{Rules: rulestest.Parse(t, rules), Timing: timing, Log: slog.New(slog.DiscardHandler), Seed: [32]byte{1}})
	must(t, err)
	t.Cleanup(games.Close)
	return games
}

func connect(t *testing.T, games *lobby.Lobby, name string) *lobby.Session {
	t.Helper()
	player, err := games.Connect(t.Context(), lobby.Arrival{User: name, Key: name})
	must(t, err)
	t.Cleanup(player.Close)
	return player
}

type mode func(context.Context, *frontend.Session, Stream) error

// feed is the output of a mode for the whole of some input.
func feed(t *testing.T, play mode, player *lobby.Session, input string) string {
	t.Helper()
	var out strings.Builder
	must(t, play(t.Context(), frontend.NewSession(player), Stream{In: strings.NewReader(input), Out: &out}))
	return out.String()
}

// received is any message, as a client would declare it.
type received struct {
	Type, Phase, Error, Text, Rules string
	Seq, Round, Give                int
	You                             *engine.Seat
	Hand, Cards                     engine.Cards
	Moves                           []engine.Move
	Legal                           []engine.Cards
	Record                          *engine.Record

	line string
}

func decode(t *testing.T, output string) []received {
	t.Helper()
	var messages []received
	for line := range strings.Lines(output) {
		m := received{line: line}
		must(t, json.Unmarshal([]byte(line), &m))
		messages = append(messages, m)
	}
	return messages
}

// slow keeps the bots from moving while a test runs.
var slow = table.Timing{Gather: time.Hour, SeatHold: time.Hour, Pace: 1e4}

func TestEachCommandIsAnsweredInOrder(t *testing.T) {
	script := []struct{ line, answers string }{
		{"\ufeffplay 9\r", "error you are not at a table"},
		{"hand", "error you are not at a table"},
		{"", ""},
		{"dance", `error there is no command "dance"; help lists them`},
		{"join", "error usage: join CODE"},
		{"tables", "tables"},
		{"say " + strings.Repeat("x", 3*maxLine), "error " + narrate.English.Error(errTooLong)},
		{"QUEUE", "state gather"},
		{"new", "error " + narrate.English.Error(lobby.ErrSeated)},
		{"play 9", "error the cards are not dealt yet"},
		{"deal now", "error usage: deal"},
		{"deal", "state play"},
		{"play", "error name the cards, as in: play 9 9"},
		{"pass @0", "error " + narrate.English.Error(table.ErrMovedOn)},
		{"play 9 9 9 9 9 @0", "error " + narrate.English.Error(table.ErrMovedOn)},
		{"say \x1b[2Jhello", "chat hello"},
		{"table", "state play"},
		{"quit", "state lobby"},
		{"help", ""},
	}
	input, want := "", []string{"state lobby"}
	for _, step := range script {
		input += step.line + "\n"
		if step.answers != "" {
			want = append(want, step.answers)
		}
	}
	var got []string
	seq := 0
	for _, m := range decode(t, feed(t, JSON, connect(t, newLobby(t, "proletario", slow), "ann"), input)) {
		if m.Type != "notice" {
			got = append(got, strings.TrimSpace(m.Type+" "+m.Phase+m.Error+m.Text))
		}
		if m.Type == "state" {
			if seq++; m.Seq != seq {
				t.Errorf("state %d has seq %d", seq, m.Seq)
			}
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestNewTakesItsWordsInAnyOrder(t *testing.T) {
	for line, want := range map[string]string{
		"new":         `(?s)\nTable .* Rules: classic, 5 seats\..*4 regular bots`,
		"new PRIVATE": `Private table .* Rules: classic, 5 seats\.`,
		"new bots=Casual schoolyard private seats=3": `(?s)Private table .* Rules: schoolyard, 3 seats\..*2 casual bots`,
		"new flying=on": `Rules: proletario, flying\.`,
		"new bots=wise": `Error: unknown bot level`,
		"new seats=5":   `Error: .*4`,
	} {
		got := feed(t, Text, connect(t, newLobby(t, "classic seats=5", slow), "ann"), line)
		if !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%q gave\n%swant a match for %s", line, got, want)
		}
	}
}

func TestQuitLeavesButTheEndOfInputHoldsTheSeat(t *testing.T) {
	for input, want := range map[string]string{"new\ndeal": "play", "new\ndeal\nquit": "lobby"} {
		games := newLobby(t, "proletario", slow)
		ann := connect(t, games, "ann")
		feed(t, JSON, ann, input)
		ann.Close()
		if back := decode(t, feed(t, JSON, connect(t, games, "ann"), "")); back[len(back)-1].Phase != want {
			t.Errorf("after %q the player comes back to %+v, want phase %s", input, back, want)
		}
	}
}

func TestAMoveThatCannotBeMadeOutStillResumes(t *testing.T) {
	for _, line := range []string{"play 9 9 9 9 9", "play nonsense", "play"} {
		synctest.Test(t, func(t *testing.T) {
			ann := connect(t, newLobby(t, "proletario", table.Timing{EvenAlone: true, Turn: time.Second, SeatHold: time.Hour, Pace: 1}), "ann")
			must(t, ann.Do(lobby.SetUp{Setup: table.Setup{Rules: engine.DefaultRules()}}))
			must(t, ann.Act(table.Deal{}))
			for away := false; !away; {
				<-ann.Changed()
				v := ann.Next().View
				away = v != nil && v.Table.Seats[v.Table.You].Away
			}
			must(t, ann.Do(lobby.FollowTables{})) // puts back the view that the wait took
			got := feed(t, Text, ann, line)
			if !regexp.MustCompile(`(?s)You are away.*Error: .*You are playing`).MatchString(got) {
				t.Errorf("%q gave\n%s", line, got)
			}
		})
	}
}

func TestAFloodIsSlowedAndNotDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		got := feed(t, Text, connect(t, newLobby(t, "proletario", slow), "ann"), strings.Repeat("new\nleave\n", 100))
		if n := strings.Count(got, "You are in the lobby."); n != 100 {
			t.Errorf("left %d times, want 100", n)
		}
		if took, want := time.Since(start), 200*(frontend.HeavyCost+frontend.LineCost)-frontend.Burst; took != want {
			t.Errorf("took %s, want %s", took, want)
		}
	})
}

func TestLinesFromPipesAndTerminals(t *testing.T) {
	longest, refused := strings.Repeat("x", maxLine), "(too long)"
	read := func(s Stream) (got []string) {
		in, _ := s.open(io.Discard)
		for {
			switch line, err := in.readLine(); {
			case errors.Is(err, errTooLong):
				got = append(got, refused)
			case err != nil:
				return got
			case line != "":
				got = append(got, line)
			}
		}
	}
	for _, c := range []struct {
		name, input  string
		want         []string
		terminalOnly bool
	}{
		{"line endings", "a\r\n\nb\nc", []string{"a", "b", "c"}, false},
		{"the longest line", longest + "\r\na", []string{longest, "a"}, false},
		{"one byte more", longest + "x\na", []string{refused, "a"}, false},
		{"far too long, and unfinished", strings.Repeat(longest, 9), []string{refused}, false},
		{"editing", "junk\x15plaz\x7fy\r", []string{"play"}, true},
		{"alt keys", "say b\x1bba \x1bf!\x1by c\x1b\x7f\r", []string{"say a b! "}, true},
		{"keys by other names", "b\x1b[1~a\x1b[4~d\x1bODc\x1bOM", []string{"abcd"}, true},
		{"words", "a c\x1b[1;5Db \x05 junk\x17d\r", []string{"a b c d"}, true},
		{"the line before", "a\r\x1bOAb\r", []string{"a", "ab"}, true},
		{"keys of no use", "a\x1b[15~\x1b[[A\x1bOP\x1b[<0;3;4M\tb\r", []string{"a b"}, true},
		{"ctrl+c", "a\rb\x03c\r", []string{"a"}, true},
		{"not UTF-8", "a\xff\rb\r", []string{"a", "b"}, true},
		{"a paste without end", "\x1b[200~" + longest + longest + "\ra\r", []string{refused, "a"}, true},
		{"an escape without end", "\x1b[" + strings.Repeat("1", 300) + "\x15a\r", []string{"a"}, true},
	} {
		if got := read(Stream{In: strings.NewReader(c.input), Width: func() int { return 0 }}); !slices.Equal(got, c.want) {
			t.Errorf("%s: a terminal gave %.20q, want %.20q", c.name, got, c.want)
		}
		if got := read(Stream{In: strings.NewReader(c.input)}); !c.terminalOnly && !slices.Equal(got, c.want) {
			t.Errorf("%s: a pipe gave %.20q, want %.20q", c.name, got, c.want)
		}
	}
}

type brokenReader struct{}

func (brokenReader) Read([]byte) (int, error) { panic("broken") }

func TestAPanicInReadingComesOutOnTheConnectionsOwnGoroutine(t *testing.T) {
	player := connect(t, newLobby(t, "", table.Timing{}), "ann")
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "broken") {
			t.Errorf("recovered %s", cause)
		}
	}()
	t.Error("returned", Text(t.Context(), frontend.NewSession(player), Stream{In: brokenReader{}, Out: io.Discard}))
}
