package tournament

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"president/engine"
	"president/table"
)

var update = flag.Bool("update", false, "rewrite the expected output of the scenarios")

// TestScenarios runs each file of testdata. A line that starts with "> " is a command, one
// with "#" a comment, and the rest is the expected output.
//
//	open WORDS | set NAME WORDS
//	join | watch | leave | remove | admit | drop | return  NAME...
//	deal | pause | unpause | finish | sitout | resume | ready  NAME...
//	host NAME OTHER | rename NAME NEW
//	round TABLE NUMBER NAME...   its finishing order; - is a bot, or a round that is nobody's own
//	play NAME...                 every table plays one round and closes, with these out first
//	restart                      the server stops, and starts an hour later
//	wait DURATION | show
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
			must(t, err)
			s := &scenario{t: t, clock: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)}
			for line := range strings.Lines(string(want)) {
				if command, ok := strings.CutPrefix(line, "> "); ok {
					s.out.WriteString(line)
					s.run(strings.Fields(command))
				} else if strings.HasPrefix(line, "#") || line == "\n" {
					s.out.WriteString(line)
				}
			}
			if got := s.out.String(); *update {
				must(t, os.WriteFile(file, []byte(got), 0o600))
			} else if got != string(want) {
				t.Errorf("the output differs (-update rewrites it):\n%s", got)
			}
		})
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type scenario struct {
	*Tournament
	t           *testing.T
	out         strings.Builder
	clock, wake time.Time
}

func (s *scenario) say(format string, args ...any) { fmt.Fprintf(&s.out, "  "+format+"\n", args...) }

func (s *scenario) accepts(err error) bool {
	if err != nil {
		s.say("refused: %v", err)
	}
	return err == nil
}

func (s *scenario) do(c Command) {
	stage := s.Stage
	effects, err := s.Do(s.clock, c)
	s.accepts(err)
	s.wake = effects.Wake
	for _, news := range effects.News {
		s.say("%v", news)
	}
	for _, id := range effects.Released {
		s.say("%s goes to the lobby", id)
	}
	if s.Stage != stage || effects.Deal {
		s.showStage()
	}
}

func (s *scenario) run(words []string) {
	verb, args := words[0], words[1:]
	switch verb {
	case "open":
		if format, err := Usual(table.Setup{Rules: engine.DefaultRules()}).Parse(strings.Join(args, " ")); s.accepts(err) {
			s.Tournament = New("KITE", format, table.Timing{SeatHold: 2 * time.Minute, Pace: 1}, rand.New(rand.NewPCG(1, 0)), s.clock)
			s.showFormat()
		}
	case "set":
		if format, err := s.Format.Amend(strings.Join(args[1:], " ")); s.accepts(err) {
			s.do(Set{table.PlayerID(args[0]), format})
			s.showFormat()
		}
	case "host":
		s.do(Act{Player: table.PlayerID(args[0]), Action: table.MakeHost{Name: args[1]}})
	case "rename":
		s.do(Rename{table.PlayerID(args[0]), args[1]})
	case "round":
		s.do(RoundOver{s.number(args[0]) - 1, s.number(args[1]), placesOf(args[2:])})
	case "play":
		s.play(args)
	case "restart":
		s.restart()
	case "wait":
		s.wait(args[0])
	case "show":
		s.showStage()
		s.showStandings()
	default:
		for _, name := range args {
			s.do(commandsOf(table.Player{ID: table.PlayerID(name), Name: strings.TrimRight(name, "'"), Guest: strings.HasPrefix(name, "gus")})[verb])
		}
	}
}

func commandsOf(p table.Player) map[string]Command {
	act := func(a table.Action) Act { return Act{Player: p.ID, Action: a} }
	return map[string]Command{
		"join": Join{p}, "watch": Watch{p}, "leave": Leave{Player: p.ID}, "remove": Leave{p.ID, table.Removed}, "admit": Admit{p.Name},
		"drop": Drop{p.ID}, "return": Return{p.ID}, "deal": act(table.Deal{}), "pause": act(table.Pause{}), "unpause": act(table.Unpause{}),
		"finish": act(table.Finish{}), "sitout": act(table.SitOut{}), "resume": act(table.Resume{}), "ready": act(table.Ready{}),
	}
}

func (s *scenario) number(word string) int {
	n, err := strconv.Atoi(word)
	must(s.t, err)
	return n
}

func placesOf(order []string) map[table.PlayerID]engine.Rank {
	places := map[table.PlayerID]engine.Rank{}
	for place, name := range order {
		places[table.PlayerID(name)] = engine.Rank(place)
	}
	return places
}

func (s *scenario) play(order []string) {
	for at := range s.Tables {
		var here []string
		for _, name := range order {
			if s.TableOf(table.PlayerID(name)) == at {
				here = append(here, name)
			}
		}
		s.do(RoundOver{at, s.Tables[at].Rounds + 1, placesOf(here)})
		s.do(TableOver{at})
	}
}

func (s *scenario) restart() {
	data, err := json.Marshal(s.Snapshot())
	must(s.t, err)
	var stored Record
	must(s.t, json.Unmarshal(data, &stored))
	s.clock = s.clock.Add(time.Hour)
	s.Tournament, err = stored.Restore(s.timing, s.rng, s.clock)
	must(s.t, err)
	s.do(Tick{})
}

func (s *scenario) wait(length string) {
	duration, err := time.ParseDuration(length)
	must(s.t, err)
	limit := s.clock.Add(duration)
	for !s.wake.IsZero() && !s.wake.After(limit) {
		s.clock = s.wake
		s.do(Tick{})
	}
	s.clock = limit
}

func (s *scenario) showFormat() {
	f := s.Format
	s.say("%d matches of %s, final %t, rated %t", f.Matches, f.MatchSetup().Rules, f.Final, !f.Setup.Options.Unrated)
}

func (s *scenario) showStage() {
	b := s.Board()
	line := fmt.Sprintf("%s, match %d, host %s", b.Stage, b.Match, b.Host)
	if !b.BreakEnds.IsZero() {
		line += fmt.Sprintf(", %s left", b.BreakEnds.Sub(s.clock))
	}
	for _, at := range b.Tables {
		line += fmt.Sprint(" ", at.Players)
	}
	if b.Stage == Over {
		line += fmt.Sprintf(", winner %q", b.Winner)
	}
	s.say("%s", line)
}

func (s *scenario) showStandings() {
	for _, row := range s.Board().Standings {
		line := fmt.Sprintf("%-4s %d points, opponents %d, %d firsts, %d rounds, %d away", row.Name, row.Points, row.Opponents, row.Firsts, row.Rounds, row.Away)
		if row.Finalist {
			line += fmt.Sprintf(", %d in the final", row.FinalPoints)
		}
		if row.Gone {
			line += ", gone"
		}
		s.say("  %s", line)
	}
}
