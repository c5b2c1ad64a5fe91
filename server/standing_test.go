package server

import "testing"

func TestAStandingTableOverSSH(t *testing.T) {
	t.Parallel()
	s, host := startWithAdmin(t)
	ann, stranger := keyed(t, "ann"), &member{name: "zed"}
	p := gather(t, s.addr(), ann, &member{name: "bob"}, &member{name: "cat"})
	p.playRounds("unrated private", 1)
	ann.send("keep Fridays")
	p.settle()

	s.wantPage(stranger, "standings FRIDAYS", `# +Player +This game +Total +Rounds +Firsts +Games won\n1 +\w+ +2 +2 +1 +1 +0\n(.+\n){2}`)
	s.wantPage(stranger, "standings --json fridays", `{"name":"\w+","points":2,"total":2,"rounds":1,"firsts":1,"games":0}\n({.*}\n){2}`)
	s.wantPage(ann, "history", `Player +ann\nRating +none yet\nRounds +1 unrated\nGames won +0\n\nEnded.*\n.* unrated\n`)
	s.wantPage(stranger, "top", "Nobody has a rating yet.*\n")
	s.wantPage(stranger, "join fridays", `(?s).*ann is the host.\nThis table is kept as Fridays.*in the queue.*`)

	s.wantPage(host, "admin standing", `Name .*\nFridays \(private\) +ann +open .*\n`)
	s.wantPage(host, "admin unkeep fridays", "Ended the standing table fridays.\n")
	s.wantPage(host, "admin standing", "There are no standing tables.\n")
	s.wantRefusal(host, "admin unkeep fridays", exitFailed, "no table")
	s.wantRefusal(stranger, "standings fridays --json", exitFailed, "no table")
}
