package release

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"president/server/internal/sshtest"
)

// takeTour uses every command on a new server, and makes it send every JSON field.
// A release that adds either adds it here; a step that is here never changes.
func takeTour(t *testing.T, program sshtest.Program) *visit {
	t.Helper()
	admins := filepath.Join(t.TempDir(), "admins")
	check(t, os.WriteFile(admins, authorizedKeys(t, "ann"), 0o600))
	flags := []string{"--admins", admins, "--pace=0", "--turn-time=1h", "--swap-time=1h", "--gather-time=1h"}
	v := newVisit(t, program.Serve(t, flags...))

	ann, bob, cat := v.connect(v.dial("ann")), v.connect(v.dial("bob")), v.connect(v.dial("cat"))
	ann.do("new classic seats=3 target=5 bots=casual")
	code := ann.state().Table
	bob.do("join " + code)
	cat.ask("tables", "tables")
	cat.do("join " + code)
	if cat.state().Phase == "gather" {
		ann.do("deal")
	}
	tourTable(v, ann, code)
	tourGame(t, ann, bob, cat)
	tourPages(v)
	tourLobby(v)
	tourEvening(v)
	tourAdmin(v, code)

	// A second server lets in only the keys that it knows, and has no other rounds to judge.
	v.addr = program.Serve(t, append(flags, "--allow", admins)...).Addr
	tourAlone(v)
	tourDoor(v)
	return v
}

// tourTable brings others to a table that is full, and sends them away again.
func tourTable(v *visit, owner *player, code string) {
	for _, command := range []string{"join", "watch"} {
		conn := v.dial(command + "er").Start(command + " " + code)
		conn.AwaitLine(code)
		conn.Send("quit")
		if status := conn.AwaitExit(); status != 0 {
			v.t.Fatalf("%s and quit ended with status %d", command, status)
		}
		v.commands["ssh "+command], v.commands["line quit"] = true, true
	}
	dan := v.connect(v.dial("dan"))
	dan.do("watch "+code, "leave", "join "+code, "say hello")
	owner.do("hand", "table", "waiting", "resume", "mute dan", "unmute dan", "remove dan")
	owner.ask("rules", "help")
	owner.ask("rules classic seats=6", "help")
	owner.ask("play", "error")
}

func tourGame(t *testing.T, players ...*player) {
	playUntil(t, "a lead", players, onTurn).ask("hint", "hint")
	playUntil(t, "a winner", players, func(p *player) bool { return p.latest["result"].Winner != nil })
}

func tourPages(v *visit) {
	for _, name := range []string{"who", "top", "history"} {
		v.run(name)
		v.page(name)
	}
	for _, command := range []string{"history bob", "rules", "rules classic seats=6", "help"} {
		v.run(command)
	}
	text := v.dial("reader").Start("text")
	text.Send("rules classic")
	text.AwaitLine("classic")
	v.commands["ssh text"] = true
}

func tourLobby(v *visit) {
	eve := v.connect(v.dial("eve"))
	eve.do("name Eve B", "new private", "deal", "leave", "queue", "leave")
	eve.ask("link", "link")
	v.connect(v.dial("phone")).do("link " + eve.latest["link"].Code)
}

func tourAdmin(v *visit, code string) {
	for _, command := range []string{
		"help", "status", "tables", "players", "announce Last round", "mute bob", "unmute bob",
		"ban 192.0.2.0/24", "bans", "unban 192.0.2.0/24", "rename bob to Bob C", "close " + code, "kick cat", "erase Bob C",
	} {
		v.run("admin " + command)
	}
}

// tourEvening is a group's own table, under rules that fill every field of a state.
func tourEvening(v *visit) {
	host, gil, hal := v.connect(v.dial("fay")), v.connect(v.dial("gil")), v.connect(v.dial("hal"))
	players := []*player{host, gil, hal}
	host.do("new daifugo seats=3 first-card=must rounds=99 hosted turn=off", "keep Fridays")
	gil.do("join Fridays")
	hal.do("join Fridays")
	host.do("deal", "pause", "unpause", "set seats=4 private", "set seats=3 public", "autopass off")
	gil.do("sitout", "resume", "leave after", "resume")
	host.ask("invite", "invite")
	host.ask("who", "who")

	for _, p := range players { // so that whoever wins, a change of rating has a reason
		playUntil(v.t, "a turn", players, func(q *player) bool { return q == p && onTurn(q) }).ask("hint", "hint")
	}
	follower := playUntil(v.t, "a play to answer", players, func(p *player) bool { return onTurn(p) && len(p.state().Pile) > 0 })
	follower.do("yield")
	playUntil(v.t, "a lock and a demotion", players, func(*player) bool {
		return v.fields["state.lock[] string"] && v.fields["state.demoted[] number"] && host.latest["result"].Round > 0
	})
	host.ask("standings", "standings")
	v.page("standings Fridays")

	ivy := v.connect(v.dial("ivy"))
	ivy.do("join Fridays", "sitout", "leave")
	gil.do("leave")
	gil.ask("tables", "tables")
	v.run("admin standing")
	host.do("unkeep", "keep Mondays")
	v.run("admin unkeep Mondays")
}

// tourAlone is one person with bots, in json and then in text.
func tourAlone(v *visit) {
	ann := v.connect(v.dial("ann"))
	ann.do("learn", "new classic rounds=1 hosted bots=casual", "deal")
	playUntil(v.t, "the end of the game", []*player{ann}, func(p *player) bool { return p.state().AwaitsHost })
	ann.do("ready", "skip", "leave")

	text := v.dial("ann").Start("text")
	for _, step := range []struct{ command, answer string }{
		{"brief off", "is off"}, {"bell off", "is off"}, {"coach off", "is off"},
		{"top", "Rating"}, {"history", "Rounds"}, {"review", "ccuracy"}, {"again", "You have"}, {"counter", "Unseen"},
	} {
		text.Send(step.command)
		text.AwaitLine(step.answer)
		v.commands["line "+strings.Fields(step.command)[0]] = true
	}
	v.dial("ann").Start("learn").AwaitLine("lesson")
	v.commands["ssh learn"] = true
	ann = v.connect(v.dial("ann"))
	ann.do("leave")
	playUntil(v.t, "an accuracy on the top page", []*player{ann}, func(*player) bool {
		v.page("top")
		return v.fields["top.accuracy[] number"]
	})
}

func tourDoor(v *visit) {
	key := strings.TrimSpace(string(authorizedKeys(v.t, "bob")))
	for _, command := range []string{"allow " + key, "allowed", "disallow " + key, "invite cat", "reload", "backup", "download"} {
		v.run("admin " + command)
	}
}
