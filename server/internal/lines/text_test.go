package lines

import (
	"bytes"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"president/engine"
	"president/engine/rulestest"
	"president/server/internal/frontend"
	"president/server/internal/narrate"
	"president/server/protocol"
	"president/table"
)

// sitter is a player in the text mode, alone with bots.
type sitter struct {
	*game
	t *testing.T
}

func sit(t *testing.T, rules string, turn time.Duration, lines ...string) sitter {
	t.Helper()
	games := newLobby(t, rules, table.Timing{EvenAlone: true, Turn: turn, Swap: turn, SeatHold: time.Hour, Gather: time.Hour, Pace: 1})
	g := &game{player: frontend.NewSession(connect(t, games, "ann")), ctx: t.Context()}
	n := &narrator{printer: narrate.English, out: &g.said}
	g.voice, g.dialect = n, textDialect(n)
	s := sitter{g, t}
	s.heard() // the greeting
	for _, line := range lines {
		s.enter(line)
	}
	g.take("new bots=casual", nil)
	g.take("deal", nil)
	return s
}

func (s sitter) heard() string {
	s.catchUp()
	defer s.said.Reset()
	return s.said.String()
}

func (s sitter) enter(line string) string {
	s.take(line, nil)
	return s.heard()
}

func (s sitter) await(done func(*table.View) bool) string {
	for s.catchUp(); !done(s.view.Table); s.catchUp() {
		<-s.player.Changed()
	}
	return s.heard()
}

// smallest is the least move or gift, in short.
func (s sitter) smallest() string {
	if cards := s.view.Table.Round.Smallest(); len(cards) > 0 {
		return strings.ToLower(strings.Join(strings.Fields(cards.String()), ", ")) + " "
	}
	return "P"
}

func wantMatch(t *testing.T, got, pattern string) {
	t.Helper()
	if !regexp.MustCompile("(?s)" + pattern).MatchString(got) {
		t.Errorf("got\n%swant a match for %s", got, pattern)
	}
}

func TestShortMovesAreSpeltOut(t *testing.T) {
	holding := engine.View{Hand: engine.DefaultRules().Deck()}
	playing, swapping := &table.View{Phase: table.Playing, Round: holding}, &table.View{Phase: table.Swapping, Round: holding}
	for _, c := range []struct {
		line string
		at   *table.View
		want string
	}{
		{"9 9", playing, "play 9 9"}, {"q,Q", playing, "play Q Q"}, {"joker", playing, "play joker"},
		{"AH", playing, "play AH"}, {"9 @4", playing, "play 9 @4"}, {" P ", playing, "pass"}, {"3 4", swapping, "give 3 4"},
		{"ah", playing, "play AH"}, {"", playing, ""}, {"9 lives", playing, "9 lives"}, {"9", nil, "9"}, {"p", nil, "pass"},
	} {
		if got := inFull(narrate.English, c.line, c.at); got != c.want {
			t.Errorf("%q became %q, want %q", c.line, got, c.want)
		}
	}
	for _, c := range textCommands(nil).Commands {
		if got := inFull(narrate.English, c.Name, playing); got != c.Name {
			t.Errorf("the command %s became %q", c.Name, got)
		}
	}
}

func TestJSONTakesNothingThatIsForText(t *testing.T) {
	script := []exchange{{"new", ""}, {"deal", ""}}
	for _, line := range []string{"p", "9 9", "counter", "review", "history", "top", "brief", "bell"} {
		script = append(script, exchange{line, `^{"type":"error","error":"there is no command`})
	}
	converse(t, connect(t, newLobby(t, "proletario", slow), "ann"), true, script)
}

func TestTheBellRingsOnceForEachTurn(t *testing.T) {
	for choice, rings := range map[string]int{"": 1, "bell OFF": 0} {
		synctest.Test(t, func(t *testing.T) {
			s := sit(t, "proletario", time.Minute, choice)
			heard, turns := "", 0
			for ; s.view.Table == nil || s.view.Table.Rounds < 3; turns++ {
				heard += s.await(hasChoice) + s.enter("table") + s.enter("pause") + s.enter("unpause")
				if got := strings.Count(heard, "\a"); got != rings*(turns+1) {
					t.Fatalf("%d rings in %d turns:\n%s", got, turns+1, heard)
				}
				heard += s.enter(s.smallest())
			}
			if wrong := regexp.MustCompile(`Error|for you\b|\bann\b`).FindString(heard); wrong != "" {
				t.Errorf("%q in\n%s", wrong, heard)
			}
		})
	}
}

func TestATurnThatPassesByItselfHasNoPromptOrBell(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sit(t, "classic", time.Minute, "autopass on")
		asked := func(v *table.View) bool { return hasChoice(v) && !v.Passing }
		heard, turns := s.await(asked), 1
		for ; !strings.Contains(heard, "You pass"); turns++ {
			heard += s.enter(s.smallest()) + s.await(asked)
		}
		if strings.Count(heard, "\a") != turns || strings.Contains(heard, "only pass") {
			t.Errorf("in %d turns:\n%q", turns, heard)
		}
	})
}

func TestOnlyYourOwnMovesAreToldAsYours(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sit(t, "proletario", time.Second)
		heard := s.await(func(v *table.View) bool { return v.Phase == table.Between })
		wantMatch(t, heard, `You ran out of time.\nThe clock p[^\n]* for you.*twice; a bot plays for you.\nThe clock p.*\nA bot p[^\n]* for you`)
		if wrong := regexp.MustCompile(`You (play|pass)\b|\bann\b`).FindString(heard); wrong != "" {
			t.Errorf("%q in\n%s", wrong, heard)
		}
		wantMatch(t, s.enter("resume"), `^You are back`)
		s.await(hasChoice)
		wantMatch(t, s.enter(s.smallest()), `(^|\n)You (play|pass|give)\b`)
	})
}

func TestTheCounterLeavesOutWhatYouHoldAndGave(t *testing.T) {
	rules := rulestest.Parse(t, "classic")
	deck := rules.Deck()
	hand, given := deck[3:], deck[2:3]
	var heard bytes.Buffer
	n := narrator{printer: narrate.English, out: &heard, table: &table.View{
		Setup: table.Setup{Rules: rules}, Phase: table.Playing, Seats: []table.SeatView{{Name: "ann"}, {Name: "bo"}},
		Round: engine.View{Rules: rules, Hand: hand[:len(hand)-1], Swaps: []engine.Swap{{From: 0, To: 1, Cards: given}}},
	}}
	must(t, n.counter(nil, protocol.Command{}))
	wantMatch(t, heard.String(), `^Unseen, strongest first: a 2; (two|a pair of) 3s.\nGiven to bo, and not yet played: a 3.\n$`)
}

func TestTheBriefPromptHasCardsAsTheyAreTyped(t *testing.T) {
	for _, c := range []struct{ rules, lead, hand, want string }{
		{"classic", "9 9", "4 J J K K", "You, on 9 9. Play J J, K K or pass."},
		{"classic", "A", "4 J", "You, on A. Only pass."},
		{"classic", "4", "5 6 7 8 9 10 J Q K", "You, on 4. Play a card above 4, or pass."},
	} {
		v := facing(t, c.rules, c.lead, c.hand)
		if got := narrate.English.Briefly().Prompt(v, nil).Spoken; got != c.want {
			t.Errorf("%s, holding %s:\n got %s\nwant %s", c.rules, c.hand, got, c.want)
		}
	}
}

func TestTheBriefStyleIsKeptAndCutsAThirdOfARoundsWords(t *testing.T) {
	words := map[string]int{}
	for _, choice := range []string{"brief off", "brief"} {
		synctest.Test(t, func(t *testing.T) {
			s := sit(t, "proletario", time.Minute, choice)
			heard := s.await(hasChoice)
			for s.view.Table.Rounds < 2 {
				heard += s.enter(s.smallest()) + s.await(hasChoice)
			}
			words[choice] = len(strings.Fields(heard))
			if s.view.Choices.Brief != (choice == "brief") {
				t.Errorf("%q left %+v", choice, s.view.Choices)
			}
		})
	}
	t.Log(words)
	if 3*words["brief"] > 2*words["brief off"] {
		t.Errorf("words: %v", words)
	}
}

func TestAReviewIsAnsweredThoughTheInputHasEnded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sit(t, "classic seats=3", time.Minute)
		for s.await(hasChoice); s.view.Table.Rounds < 2; s.await(hasChoice) {
			s.enter(s.smallest())
		}
		out := &strings.Builder{}
		s.out = out
		s.take("review", nil)
		answer := s.pending
		s.pending = inBackground(func() func() {
			time.Sleep(10 * time.Second) // on the fake clock, so only once the input has ended
			return <-answer
		})
		in, _ := Stream{In: strings.NewReader("review\nhand")}.open(out)
		must(t, s.run(t.Context(), in))
		wantMatch(t, out.String(), `^The expert is looking at round 1. [^\n]*\nThe clock is stopped[^\n]*\n`+
			`Error: the expert is still looking.\nThe clock runs again.\nYour turn[^\n]*\nYou have [^\n]*\nReview of round 1: .*\nAccuracy in round 1: [^\n]*\d%.\n$`)
	})
}

func TestTextCommandsSayWhyThereIsNothingToTell(t *testing.T) {
	games := newLobby(t, "proletario", table.Timing{})
	ann := connect(t, games, "ann")
	got := feed(t, Text, ann, "review\ncounter\ntop\nhistory nobody\nbrief loud\n")
	wantMatch(t, got, `Error: you have no finished round.*Error: you are not at a table.*Nobody has a rating.*Error: .*Error: usage: brief`)
}
