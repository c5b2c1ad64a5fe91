package server

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestAStandingTableOverSSH(t *testing.T) {
	t.Parallel()
	s, host := startWithAdmin(t)
	ann, stranger := keyed(t, "ann"), &member{name: "zed"}
	p := gather(t, s.addr(), ann, &member{name: "bob"}, &member{name: "cat"})
	p.playRounds("unrated private", 1)
	ann.send("keep Fridays")
	p.settle()

	s.wantRefusal(stranger, "standings fridays", exitFailed, "no table")
	s.wantRefusal(stranger, "join fridays", exitFailed, "you need the invitation")
	s.wantPage(ann, "standings FRIDAYS", `# +Player +This game +Total +Rounds +Firsts +Games won +Away\n1 +\w+ +2 +2 +1 +1 +0 +0\n(.+\n){2}`)
	s.wantPage(ann, "standings --json fridays", `{"name":"\w+","points":2,"total":2,"rounds":1,"firsts":1,"games":0,"away":0}\n({.*}\n){2}`)
	s.wantPage(ann, "history", `Player +ann\nRating +none yet\nRounds +1 unrated\nGames won +0\n\nEnded.*\n.* unrated\n`)
	s.wantPage(stranger, "top", "Nobody has a rating yet.*\n")
	var invitation struct{ Command, Fingerprint string }
	program := s.dial(ann.name, ann.keys...).Start("json")
	program.Send("invite")
	err := json.Unmarshal([]byte(program.AwaitLine(`"type":"invite"`)), &invitation)
	if err != nil || invitation.Fingerprint != s.config.HostKey.Fingerprint() {
		t.Fatalf("the invitation is %+v: %v", invitation, err)
	}
	_, word, _ := strings.Cut(invitation.Command, "join ")
	s.wantPage(stranger, "evenings "+word, `Date +Won +Came\n[-\d]+ +\w+ +\w+, \w+, \w+\n`)
	s.wantRefusal(stranger, "evenings fridays", exitFailed, "no table")
	s.wantPage(stranger, "join "+word, `(?s).*ann is the host.\nThis table is kept as Fridays.*in the queue.*`)

	s.wantPage(host, "admin standing", `Name .*\nFridays \(private\) +ann +open .*\n`)
	s.wantPage(host, "admin unkeep fridays", "Ended the standing table fridays.\n")
	s.wantPage(host, "admin standing", "There are no standing tables.\n")
	s.wantRefusal(host, "admin unkeep fridays", exitFailed, "no table")
	s.wantRefusal(stranger, "standings fridays --json", exitFailed, "no table")
}
