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
	tourRoles(v)
	tourCardsThatGo(v)
	tourStandIn(v)
	tourDaily(v)
	tourTournament(v)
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
	eve = v.connect(v.dial("eve"))
	eve.ask("devices", "devices")
	eve.do("unlink 2")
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

// tourRoles is a short evening whose host hands over, and what the table remembers of it.
func tourRoles(v *visit) {
	jo, kit := v.connect(v.dial("jo")), v.connect(v.dial("kit"))
	jo.do("new german seats=auto hosted", "keep Sundays")
	kit.do("join Sundays")
	jo.do("remove kit", "admit kit")
	kit.do("join Sundays")
	jo.do("host kit")
	kit.do("deal", "finish", "finish off", "finish")
	playUntil(v.t, "the end of the evening", []*player{jo, kit}, func(p *player) bool { return p.state().AwaitsHost })
	jo.ask("evenings", "evenings")
	v.pageFor("jo", "evenings Sundays")
}

// tourCardsThatGo plays until a gift and a discard are in a state, a record and a hint.
func tourCardsThatGo(v *visit) {
	lu := v.connect(v.dial("lu"))
	lu.do("new classic sevens=give tens=discard skip-card=5 bots=casual unrated", "deal")
	playUntil(v.t, "a hint that parts with a card", []*player{lu}, func(p *player) bool {
		if onTurn(p) && !v.fields["hint.with[] string"] {
			p.ask("hint", "hint")
		}
		return v.fields["hint.with[] string"] && v.fields["state.moves[].give[] string"] && v.fields["state.moves[].discard[] string"] &&
			v.fields["result.record.moves[].give[] string"] && v.fields["result.record.moves[].discard[] string"]
	})
	lu.do("leave")
}

// tourStandIn has a bot play and give for someone whose connection has dropped.
func tourStandIn(v *visit) {
	line := v.dial("uli")
	stays, drops := v.connect(v.dial("tom")), v.connect(line)
	stays.do("new classic bots=casual unrated")
	drops.do("join " + stays.state().Table)
	stays.do("deal")
	check(v.t, line.Close())
	playUntil(v.t, "a stand-in's gift", []*player{stays}, func(*player) bool {
		return v.fields["result.record.covered.moves[] number"] && v.fields["result.record.covered.gifts[] number"]
	})
	stays.do("leave")
}

func tourDaily(v *visit) {
	may := v.connect(v.dial("may"))
	may.do("daily")
	v.typeIn("may", []exchange{{"trick", "pile"}, {"repeat", "pile"}, {"harder", "better bots"}})
	may = v.connect(v.dial("may"))
	playUntil(v.t, "the end of the daily deal", []*player{may}, func(p *player) bool { return p.latest["daily"].Type != "" })
	v.run("today")
	v.page("today")
	v.typeIn("may", []exchange{{"today", "may"}, {"compare", "ound 1"}, {"language fr", "français"}})
	v.dial("max").Start("daily").AwaitLine("daily deal")
	v.commands["ssh daily"] = true
}

func tourTournament(v *visit) {
	players := []*player{v.connect(v.dial("ned")), v.connect(v.dial("oz"))}
	code := openTournament(players)
	v.connect(v.dial("pat")).ask("tables", "tables")
	finishTournament(players)
	players[0].ask("standings", "standings")
	v.pageFor("ned", "standings "+code)
	v.typeIn("ned", []exchange{{"tournaments", code}})
}

// openTournament gathers the players for a short one, and returns its code.
func openTournament(players []*player) string {
	players[0].do("tournament public matches=1 rounds=1 bots=casual")
	code := players[0].state().Tournament.Code
	for _, p := range players[1:] {
		p.do("join " + code)
	}
	return code
}

func finishTournament(players []*player) {
	players[0].do("deal")
	playUntil(players[0].t, "a tournament's winner", players, func(p *player) bool { return p.state().Tournament.Stage == "over" })
}

// tourAlone is one person with bots, in json and then in text.
func tourAlone(v *visit) {
	ann := v.connect(v.dial("ann"))
	ann.do("learn", "new classic rounds=1 hosted bots=casual", "deal")
	playUntil(v.t, "the end of the game", []*player{ann}, func(p *player) bool { return p.state().AwaitsHost })
	ann.do("ready", "skip", "leave")

	v.typeIn("ann", []exchange{
		{"brief off", "is off"}, {"bell off", "is off"}, {"coach off", "is off"},
		{"top", "Rating"}, {"history", "Rounds"}, {"review", "ccuracy"}, {"again", "You have"}, {"counter", "Unseen"},
	})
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
