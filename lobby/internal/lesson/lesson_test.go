package lesson

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"president/engine"
	"president/engine/message"
	"president/engine/rulestest"
	"president/table"
)

const pupil table.PlayerID = "ann"

// sitting is a pupil at a practice table, on a fake clock.
type sitting struct {
	t       *testing.T
	table   *table.Table
	now     time.Time
	effects table.Effects
}

func sit(t *testing.T, p table.Practice) *sitting {
	t.Helper()
	s := &sitting{t: t, now: time.Unix(1e9, 0)}
	timing := table.Timing{Turn: 15 * time.Second, Swap: 20 * time.Second, SeatHold: time.Minute, Pace: 1}
	var err error
	if s.table, err = p.Open("practice", timing, table.Player{ID: pupil, Name: "ann"}, rand.New(rand.NewPCG(1, 2)), s.now); err != nil {
		t.Fatal(err)
	}
	s.must(table.Tick{})
	return s
}

func sitFirst(t *testing.T) *sitting {
	t.Helper()
	p, err := First()
	if err != nil {
		t.Fatal(err)
	}
	return sit(t, p)
}

func (s *sitting) view() table.View { return s.table.View(pupil) }

func (s *sitting) do(c table.Command) (err error) {
	s.effects, err = s.table.Do(s.now, c)
	return err
}

func (s *sitting) must(c table.Command) {
	s.t.Helper()
	if err := s.do(c); err != nil {
		s.t.Fatalf("%+v: %v", c, err)
	}
}

func move(v table.View, cards engine.Cards) table.Command {
	if v.Phase == table.Swapping {
		return table.By{Player: pupil, Action: table.Give{Cards: cards}}
	}
	return table.By{Player: pupil, Action: table.Play{Cards: cards, At: v.Position}}
}

// step does the next thing, whoever's it is. The pupil reads 150 words a minute, and
// then takes two seconds to find the keys.
func (s *sitting) step() {
	s.t.Helper()
	v := s.view()
	const mostWords = 24 // that three rows of 40 columns hold
	read := func() {
		s.now = s.now.Add(2*time.Second + time.Duration(mostWords)*time.Minute/150)
	}
	switch think := s.effects.Think; {
	case think != nil:
		s.must(table.BotMove{Seat: think.View.Seat, Cards: think.View.Smallest(), At: think.Position})
	case v.Guide.Asks:
		read()
		s.must(move(v, v.Guide.Cards))
	case !s.effects.Wake.IsZero():
		s.now = s.effects.Wake
		s.must(table.Tick{})
	case v.Phase == table.Between:
		read()
		s.must(table.By{Player: pupil, Action: table.Ready{}})
	default:
		read()
		s.must(move(v, v.Round.Smallest()))
	}
}

// playOut plays until the table closes, and returns its results and how long it gave guidance.
func (s *sitting) playOut() (results []table.Result, guided time.Duration) {
	s.t.Helper()
	for range 1000 {
		v, start := s.view(), s.now
		if v.Phase != table.Between && !v.Deadline.IsZero() {
			s.t.Fatalf("a clock runs at position %d", v.Position)
		}
		if s.step(); v.Guide.Scripted {
			guided += s.now.Sub(start)
		}
		if len(s.effects.Placings) > 0 {
			s.t.Fatal("somebody was placed for a rating")
		}
		for _, event := range s.effects.Events {
			if result, ok := event.(table.Result); ok {
				results = append(results, result)
			}
		}
		if s.effects.Closed {
			return results, guided
		}
	}
	s.t.Fatal("the table never closed")
	return nil, 0
}

func TestEveryLessonPlaysAsWrittenInUnderThreeMinutes(t *testing.T) {
	paths, err := filepath.Glob("*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no lessons: %v", err)
	}
	for _, path := range paths {
		t.Run(path, func(t *testing.T) {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			p, err := parse(string(text), "")
			if err != nil {
				t.Fatal(err)
			}
			results, guided := sit(t, p).playOut()
			if t.Log(guided); guided >= 3*time.Minute || len(results) != len(p.Exercises) {
				t.Fatalf("%d of %d rounds, guided for %v", len(results), len(p.Exercises), guided)
			}
			for i, e := range p.Exercises {
				checkScript(t, e, results[i].Record.Moves)
			}
		})
	}
}

// checkScript compares a script's moves, which follow its gifts, with those that were made.
func checkScript(t *testing.T, e table.Exercise, made []engine.Move) {
	t.Helper()
	round, err := e.Start.Restore()
	if err != nil {
		t.Fatal(err)
	}
	for _, cue := range e.Script {
		if cue.Seat == e.Seat && cue.Say == "" {
			t.Errorf("nothing explains %v", cue.Cards)
		}
		if round.Giving().Has(cue.Seat) {
			if err := round.Give(cue.Seat, cue.Cards); err != nil {
				t.Fatal(err)
			}
			continue
		}
		if rules := e.Start.Record.Rules; len(made) == 0 || made[0].Seat != cue.Seat || rules.HandOf(made[0].Cards) != rules.HandOf(cue.Cards) {
			t.Fatalf("the script has %+v where play went on with %v", cue.Move, made)
		}
		made = made[1:]
	}
}

func TestAnotherMoveIsRefusedWithTheReason(t *testing.T) {
	s := sitFirst(t)
	before := s.view()
	seven, _ := engine.ParseCard("7C")
	if err := s.do(move(before, engine.Cards{seven})); !errors.Is(err, table.ErrOffScript) || !strings.Contains(err.Error(), "play 3 3") {
		t.Errorf("a legal move off the script: %v", err)
	}
	if err := s.do(move(before, nil)); err == nil || errors.Is(err, table.ErrOffScript) {
		t.Errorf("a pass on the lead: %v", err)
	}
	if s.view().Position != before.Position {
		t.Error("the table moved on")
	}
}

func TestNothingPassesForThePupil(t *testing.T) {
	deal, _, _ := strings.Cut(first, "\nsay ")
	p, err := parse(deal+"\nyou plays XR\nyou plays 2C\nMaple passes\nOtter passes\nWren plays XB\nWren plays 6C 6D 6H 6S\nyou passes", "")
	if err != nil {
		t.Fatal(err)
	}
	s := sit(t, p)
	s.must(table.Connection{Player: pupil, AutoPass: true})
	for range 6 {
		s.step()
	}
	v := s.view()
	if !v.Guide.Asks || !v.Round.Legal[0].IsPass() || v.Passing || !s.effects.Wake.IsZero() {
		t.Fatalf("the table does not wait for a forced pass: %+v", v)
	}
	if s.do(table.By{Player: pupil, Action: table.PassTrick{At: v.Position}}) == nil {
		t.Error("passing for the whole trick was accepted")
	}
}

func TestALessonsResultsWaitToBeRead(t *testing.T) {
	s := sitFirst(t)
	for s.view().Phase != table.Between {
		s.step()
	}
	if !s.effects.Wake.IsZero() || s.do(table.By{Player: pupil, Action: table.Skip{}}) == nil {
		t.Error("the results can go by unread")
	}
}

func TestAPracticeStartsFromAnyPositionInAnySeat(t *testing.T) {
	for _, line := range []string{"proletario", "tycoon"} {
		rules, err := engine.ParseRules(line)
		if err != nil {
			t.Fatal(err)
		}
		names := []string{"a", "b", "c", "d"}
		round := engine.Deal(rules, false, rand.New(rand.NewPCG(3, 4)))
		for i := 0; !round.Over(); i++ {
			if i%7 == 0 {
				start, seat := round.Snapshot(names), engine.Seat(i%len(names))
				s := sit(t, table.Practice{Title: message.New("lesson.retry"), Exercises: []table.Exercise{{Start: start, Seat: seat}}})
				if got, want := s.view().Round, round.View(seat); !reflect.DeepEqual(got, want) {
					t.Fatalf("%s after %d moves:\n got %+v\nwant %+v", line, i, got, want)
				}
				if results, guided := s.playOut(); len(results) != 1 || guided != 0 {
					t.Fatalf("%s after %d moves: %d results, guided for %v", line, i, len(results), guided)
				}
			}
			if err := round.Play(round.Turn(), round.View(round.Turn()).Smallest()); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestAFaultInALessonNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"say hello":                        "line 1 of the lesson: expected rules",
		"round\r\nyou holds 3Z":            "line 2 of the lesson: illegal.no-such-card",
		"round\n\nbo plays 3C":             "line 3 of the lesson: bo holds no cards",
		"round\nyou holds 3C\nyou eats 3C": `line 3 of the lesson: expected holds, plays, gives or passes, and found "eats"`,
	} {
		if _, err := parse(text, ""); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestALessonInAnyRulesPlaysAsScripted(t *testing.T) {
	for _, line := range []string{"proletario", "classic", "schoolyard", "college", "french", "tycoon", "daifugo", "daifugo seats=12", "college seats=3",
		"german", "spanish", "daifugo sevens=give tens=discard skip-card=5", "german sevens=give tens=discard spare-cards=aside seats=5"} {
		p := Under(rulestest.Parse(t, line))
		script := p.Exercises[0].Script
		results, guided := sit(t, p).playOut()
		for i, cue := range script {
			if made := results[0].Record.Moves[i]; made.Seat != cue.Seat || !slices.Equal(made.Cards, cue.Cards) {
				t.Fatalf("%s: move %d is %v, want %v", line, i+1, made, cue.Move)
			}
			if cue.Seat == p.Exercises[0].Seat && len(cue.With()) > 0 && i < len(script)-1 {
				t.Errorf("%s: the script goes on after the learner has chosen what goes with move %d", line, i+1)
			}
		}
		if len(script) < 6 || guided > 3*time.Minute {
			t.Errorf("%s: %d moves, in %v", line, len(script), guided)
		}
	}
}
