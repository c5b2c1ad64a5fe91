//go:build unix

package arena

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"president/engine"
)

// firstLegal is a program that plays as eager does, and keeps what it reads.
const firstLegal = `exec:while read -r state; do
	printf '%s\n' "$state" >>states
	state=$(printf '%s' "$state" | tr -d '"')
	case $state in
	*give:1*) cards=${state#*hand:?}; echo "give ${cards%%,*}" ;;
	*legal:\[\[\]*) echo pass ;;
	*) cards=${state#*legal:??}; echo "play ${cards%%]*}" ;;
	esac
done`

func TestAProgramSeesItsOwnStatesInOrder(t *testing.T) {
	t.Chdir(t.TempDir())
	m := newMatch(t, "classic flying=on", 7, firstLegal, "lowest", "lowest", "lowest")
	records, _ := play(t, m)
	m.Players[0] = Player{strategy: withoutSearch(eager)}
	if want, _ := play(t, m); !reflect.DeepEqual(records, want) {
		t.Error("the program's answers were not played as given")
	}

	states, err := os.ReadFile("states")
	if err != nil {
		t.Fatal(err)
	}
	seq, position, round := 0, 0, 0
	for line := range bytes.Lines(states) {
		var state struct {
			Seq, Position, Round, Give int
			Name                       string
			You                        engine.Seat
			Legal                      []engine.Cards
			Swaps                      []engine.Swap
		}
		if err := json.Unmarshal(line, &state); err != nil {
			t.Fatal(err)
		}
		if state.Seq != seq+1 || state.Position <= position || state.Round < round {
			t.Fatalf("after seq %d, position %d and round %d came %s", seq, position, round, line)
		}
		seq, position, round = state.Seq, state.Position, state.Round
		if state.Name != "p1" || records[round-1].Players[state.You] != "p1" || state.Give+len(state.Legal) == 0 ||
			slices.ContainsFunc(state.Swaps, func(s engine.Swap) bool { return s.From != state.You && s.To != state.You }) {
			t.Errorf("not a question for p1: %s", line)
		}
	}
	if round != m.Rounds {
		t.Errorf("the last state is of round %d", round)
	}
}

// lastSpare plays its first legal move, a single 7 with its last card, and keeps what it reads.
const lastSpare = `exec:while read -r state; do
	printf '%s\n' "$state" >>states
	state=$(printf '%s' "$state" | tr -d '"')
	hand=${state#*hand:?}; hand=${hand%%]*}; cards=${state#*legal:??}; cards=${cards%%]*}
	case $cards:${hand##*,} in
	:*) echo pass ;;
	7?:[!7]*) echo "play $cards with ${hand##*,}" ;;
	*) echo "play $cards" ;;
	esac
done`

func TestAProgramChoosesItsGiftsAndSeesNoOthers(t *testing.T) {
	t.Chdir(t.TempDir())
	records, _ := play(t, newMatch(t, "classic sevens=give swap=0", 4, lastSpare, "regular", "regular", "regular"))
	chosen := 0
	for _, rec := range records {
		for i, move := range rec.Moves {
			round, err := rec.Replay(i)
			if err != nil {
				t.Fatal(err)
			}
			if rec.Players[move.Seat] == "p1" && !slices.Equal(move.Give, round.View(move.Seat).Move(move.Cards, nil).Give) {
				chosen++
			}
		}
	}
	if chosen == 0 {
		t.Error("the program always gave its weakest card")
	}
	states, err := os.ReadFile("states")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(states) {
		var state struct {
			Round int
			You   engine.Seat
			Moves []engine.Move
		}
		if err := json.Unmarshal(line, &state); err != nil {
			t.Fatal(err)
		}
		round, err := records[state.Round-1].Replay(len(state.Moves))
		if err != nil {
			t.Fatal(err)
		}
		for i, step := range round.View(engine.NoSeat).Steps {
			if sees := step.Given > 0 && (step.Seat == state.You || step.To == state.You); sees != (len(state.Moves[i].Give) > 0) {
				t.Fatalf("the gift of move %d is wrong in %s", i+1, line)
			}
		}
	}
}

func failure(t *testing.T, command string, patience time.Duration) string {
	t.Helper()
	m := newMatch(t, "", 9, "lowest", "exec:"+command, "lowest", "lowest")
	m.Patience = patience
	_, err := m.Run(t.Context(), func(engine.Record) error { return nil })
	if err == nil {
		t.Fatal("the match was played out")
	}
	return err.Error()
}

func TestABadProgramEndsTheMatchWithTheCause(t *testing.T) {
	answer := func(line string) string { return "while read -r _; do echo '" + line + "'; done" }
	for command, want := range map[string]string{
		"exit 3":                  "round 1: p2 (exec:exit 3): ended without an answer (exit status 3)",
		"exec cat >/dev/null":     "closed its output",
		"head -c 99999 /dev/zero": "too long",
		answer("hello"):           `illegal answer "hello": expected play or pass`,
		answer("give 3"):          "expected play or pass",
		answer("play 3C 3C"):      `illegal answer "play 3C 3C"`,
		answer("pass @999"):       "the position is",
	} {
		if got := failure(t, command, time.Minute); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", command, got, want)
		}
	}
	if got := failure(t, "while read -r _; do :; done", time.Millisecond); !strings.Contains(got, "no answer within 1ms") {
		t.Errorf("a silent program: got %q", got)
	}
}

func TestAProgramLeavesNoProcessBehind(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := syscall.Mkfifo("held", 0o600); err != nil {
		t.Fatal(err)
	}
	released := make(chan error)
	go func() { // reading ends once every process that has the pipe open is gone
		held, err := os.Open("held")
		if err == nil {
			_, _ = io.Copy(io.Discard, held)
			err = held.Close()
		}
		released <- err
	}()
	failure(t, "exec 3>held; sleep 3600 & echo hello", time.Minute)
	if err := <-released; err != nil {
		t.Fatal(err)
	}
}
