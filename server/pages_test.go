package server

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"president/engine"
	"president/server/internal/sshtest"
)

func (s *testServer) page(m *member, command string) sshtest.Result {
	s.t.Helper()
	return s.dial(m.name, m.keys...).Run(command)
}

// wantPage wants the whole of a page to match a pattern.
func (s *testServer) wantPage(m *member, command, pattern string) {
	s.t.Helper()
	got := s.page(m, command)
	if !regexp.MustCompile(`\A`+pattern+`\z`).MatchString(got.Stdout) || got.Stderr != "" || got.Status != exitDone {
		s.t.Errorf("%q gave %s %+v, want a match for %s", command, m.name, got, pattern)
	}
}

func TestPagesOfAnEmptyServer(t *testing.T) {
	t.Parallel()
	s, ann := startServer(t), keyed(t, "ann")
	s.wantPage(ann, "who", "Nobody is here.\n")
	s.wantPage(ann, "top", "Nobody has a rating yet.*\n")
	s.wantPage(ann, "history", "ann has not finished a round yet.\n")
	for _, command := range []string{"who --json", "top --JSON", "history --json"} {
		s.wantPage(ann, command, "")
	}
	for _, command := range []string{"history", "history --json", "history nobody", "history --json nobody"} {
		if got := s.page(&member{name: "guest"}, command); got.Stdout != "" || got.Stderr == "" || got.Status != exitFailed {
			t.Errorf("%q gave a guest %+v, want only an error", command, got)
		}
	}
}

func TestWhoKeepsAPrivateCodeToThoseAtTheTable(t *testing.T) {
	t.Parallel()
	s, ann, bob, cat := startServer(t), keyed(t, "ann"), &member{name: "bob"}, keyed(t, "猫")
	p := gather(t, s.addr(), ann, bob, cat)
	ann.send("new private")
	bob.send("new")
	p.settle()

	const page = `Player       Doing   Table
ann          seated  %s\(private\)
bob \(guest\)  seated  %s
猫           lobby
`
	s.wantPage(cat, "who", fmt.Sprintf(page, "", bob.now.Table))
	s.wantPage(ann, "who", fmt.Sprintf(page, ann.now.Table+" ", bob.now.Table))
	s.wantPage(cat, "who --json", fmt.Sprintf(`{"name":"ann","guest":false,"doing":"seated","private":true}
{"name":"bob","guest":true,"doing":"seated","table":"%s","private":false}
{"name":"猫","guest":false,"doing":"lobby","private":false}
`, bob.now.Table))
}

// playRounds plays at a table without bots, and returns its results, newest first.
func (p *party) playRounds(setup string, rounds int) []received {
	p.t.Helper()
	var results []received
	p.witness = func(m *member, msg received) {
		if m == p.members[0] && msg.Type == "result" {
			results = slices.Insert(results, 0, msg)
		}
	}
	p.seat(fmt.Sprintf("classic seats=%d %s", len(p.members), setup), p.members...)
	p.playUntil("the last result", func() bool { return len(results) == rounds })
	return results
}

func TestHistoryAndTopShowWhatWasPlayed(t *testing.T) {
	t.Parallel()
	s, ann, stranger := startServer(t), keyed(t, "ann lee"), &member{name: "zed"}
	results := gather(t, s.addr(), ann, &member{name: "bob"}, &member{name: "cat"}).playRounds("", 3)

	rounds, rating := "", 0
	for _, r := range slices.Backward(results) {
		seat := engine.Seat(slices.Index(r.Record.Players, ann.name))
		rating = r.Ratings[seat].After
		change := regexp.QuoteMeta(fmt.Sprintf("%+d", rating-r.Ratings[seat].Before))
		rounds = fmt.Sprintf(".* %s +%d +%d.. of 3 +%d +%s +played only guests or the same key\n", ann.now.Table, r.Round, slices.Index(r.Record.Finish, seat)+1, rating, change) + rounds
	}
	s.wantPage(ann, "history", fmt.Sprintf(`Player +ann lee\nRating +%d \(provisional\)\nRounds +3 .*\nGames won +0\n(.+\n){3}\nEnded.*\n%s`, rating, rounds))
	s.wantPage(stranger, "top", fmt.Sprintf(`#.*\n1 +ann lee +3 +0 +%d \(provisional\)\n`, rating))

	var best struct {
		Name           string
		Rating, Rounds int
	}
	must(t, json.Unmarshal([]byte(s.page(stranger, "top --json").Stdout), &best))
	if best.Name != ann.name || best.Rating != rating || best.Rounds != 3 {
		t.Errorf("the best player is %+v, want %s with %d after 3 rounds", best, ann.name, rating)
	}
}

func TestHistoryInJSONIsEveryRecord(t *testing.T) {
	t.Parallel()
	const rounds = 21 // more than is read at a time
	s := startServer(t)
	var want strings.Builder
	for _, r := range gather(t, s.addr(), keyed(t, "ann lee"), &member{name: "bob"}, &member{name: "cat"}).playRounds("", rounds) {
		want.WriteString(recordLine(t, r.Record))
	}
	for _, command := range []string{"history ann lee --json", "history --json ANN  Lee", "history ann --json lee"} {
		if got := s.page(&member{name: "zed"}, command); got != (sshtest.Result{Stdout: want.String()}) {
			t.Errorf("%q gave %d lines and %q, want the records of the %d results", command, strings.Count(got.Stdout, "\n"), got.Stderr, rounds)
		}
	}
}

func TestAPrivateRoundIsShownOnlyToThoseWhoWereThere(t *testing.T) {
	t.Parallel()
	s, ann, bob := startServer(t), keyed(t, "ann"), keyed(t, "bob")
	gather(t, s.addr(), ann, bob, &member{name: "cat"}).playRounds("private", 1)
	s.wantPage(bob, "history ann --json", "{.*}\n")
	s.wantPage(keyed(t, "zed"), "history ann --json", "")
	s.wantPage(keyed(t, "zed"), "history ann", "(.+\n){7}\n1 round was private.*\n")
}
