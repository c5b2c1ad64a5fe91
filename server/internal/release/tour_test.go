package release

import (
	"os"
	"path/filepath"
	"testing"

	"president/server/internal/sshtest"
)

// takeTour uses every command on a new server, and makes it send every JSON field.
// A release that adds either adds it here; a step that is here never changes.
func takeTour(t *testing.T, program sshtest.Program) *visit {
	t.Helper()
	admins := filepath.Join(t.TempDir(), "admins")
	check(t, os.WriteFile(admins, authorizedKeys(t, "ann"), 0o600))
	v := newVisit(t, program.Serve(t, "--admins", admins, "--pace=0", "--turn-time=1h", "--swap-time=1h", "--gather-time=1h"))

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
	tourAdmin(v, code)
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
