package server

import (
	"regexp"
	"strings"
	"testing"

	"president/server/internal/sshtest"
)

func startWithAdmin(t *testing.T) (*testServer, *member) {
	t.Helper()
	host := keyed(t, "host")
	return startServerWith(t, Config{AdminsFile: writeFile(t, keyLine(host.keys[0]))}), host
}

func (s *testServer) wantRefusal(m *member, command string, status int, cause string) {
	s.t.Helper()
	if got := s.page(m, command); got.Status != status || got.Stdout != "" || !strings.Contains(got.Stderr, cause) {
		s.t.Errorf("%q gave %s %+v, want status %d and %q", command, m.name, got, status, cause)
	}
}

func TestOnlyAProvenAdminKeyAdministers(t *testing.T) {
	t.Parallel()
	s, host := startWithAdmin(t)
	borrower := keyed(t, "host")
	borrower.keys[0] = borrowedKey{host.keys[0]}
	for _, m := range []*member{{name: "host"}, keyed(t, "host"), borrower} {
		s.wantRefusal(m, "admin status", exitFailed, "admins file")
	}
	startServer(t).wantRefusal(&member{name: "host"}, "admin status", exitFailed, "admins file")
}

func TestAnAdminsEvening(t *testing.T) {
	t.Parallel()
	s, host := startWithAdmin(t)
	s.wantPage(host, "admin", `(admin .*\n){23}`)
	s.wantPage(host, "admin tables", "There are no tables.\n")
	key := sshtest.NewKey(t)
	ann := s.dial("ann", key).Start("text")
	ann.Send("name Up to Ann\nnew private")
	ann.Send("say hello")
	ann.AwaitLine("hello")
	code := string(s.config.Lobby.Admin().Tables()[0].Code)

	s.wantPage(host, "admin STATUS", `(?s)Up for .*Connected +1\nTables +1\n.*working\n`)
	s.wantPage(host, "admin tables", `Table .*\n`+code+` \(private\) .*Up to Ann +proletario\n`)
	s.wantPage(host, "admin rename up to ann to Ann Lee", "Renamed up to ann to Ann Lee.\n")
	s.wantPage(host, "admin mute ann lee", "Muted ann lee.\n")
	s.wantPage(host, "admin players", `Player .*\nAnn Lee \(muted\) +seated +`+code+` +127.0.0.1 +`+regexp.QuoteMeta(fingerprint(key))+`\n`)
	ann.Send("say anyone?")
	ann.AwaitLine("an admin has muted you")
	s.wantPage(host, "admin unmute Ann Lee", "Unmuted Ann Lee.\n")
	ann.Send("say at last")
	ann.AwaitLine("at last")
	s.wantPage(host, "admin announce back in five", "Announced to 1 connected.\n")
	ann.AwaitLine("The admin says: back in five")
	s.wantPage(host, "admin close "+code, "Closed table "+code+".\n")
	ann.AwaitLine("An admin has closed the table")
	s.wantPage(host, "admin erase Ann Lee", "Erased Ann Lee.\n")
	if got := ann.AwaitExit(); got != exitFailed {
		t.Errorf("exit status is %d, want %d", got, exitFailed)
	}
	s.wantRefusal(host, "history Ann Lee", exitFailed, "Ann Lee")
}

func TestAWrongAdminCommandSaysWhy(t *testing.T) {
	t.Parallel()
	s, host := startWithAdmin(t)
	s.wantRefusal(host, "admin reboot", exitUsage, "admin help lists them")
	s.wantRefusal(host, "admin kick", exitUsage, "usage: admin kick NAME")
	s.wantRefusal(host, "admin bans all", exitUsage, "usage: admin bans")
	s.wantRefusal(host, "admin rename ann to", exitUsage, "usage: admin rename NAME to NEW")
	s.wantRefusal(host, "admin rename ann bob", exitFailed, `called "ann"`)
	s.wantRefusal(host, "admin unban 10.0.0.1", exitFailed, "no ban")
}

func TestABanCoversAllButTheAdminCommands(t *testing.T) {
	t.Parallel()
	s, host := startWithAdmin(t)
	ann := &member{name: "ann"}
	playing := s.sit("ann")
	s.wantPage(host, "admin ban ann", "Banned 127.0.0.1.\n")
	playing.AwaitText("banned")
	for _, command := range []string{"", "who", "top --json", "history ann", "rules", "help"} {
		s.wantRefusal(ann, command, exitFailed, "banned")
	}
	s.wantRefusal(host, "who", exitFailed, "banned")
	s.wantPage(host, "admin bans", `Banned .*\n127.0.0.1 .* ann\n`)
	s.wantPage(host, "admin unban ann", "Unbanned 127.0.0.1.\n")
	s.wantPage(ann, "who", "Nobody is here.\n")
}

func TestPlayersMuteAndRemoveInTheLineModes(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ann, bob := s.dial("ann").Start("json"), s.dial("bob", sshtest.NewKey(t)).Start("text")
	ann.Send("new private")
	ann.AwaitLine(`"phase":"gather"`)
	code := string(s.config.Lobby.Admin().Tables()[0].Code)
	bob.Send("name Bob Ray\njoin " + code + "\nremove ann")
	bob.AwaitLine("only the table's host can remove someone")

	ann.Send("mute bob ray")
	ann.AwaitLine("You will not hear bob ray")
	bob.Send("say unheard")
	bob.AwaitLine("unheard")
	ann.Send("unmute bob ray")
	if line := ann.AwaitLine("hear"); !strings.Contains(line, "You will hear bob ray again") {
		t.Errorf("ann got %s", line)
	}
	bob.Send("say welcome back")
	ann.AwaitLine("welcome back")

	ann.Send("remove Bob Ray")
	bob.AwaitLine("ann has removed you")
	bob.Send("join " + code)
	bob.AwaitLine("you were removed")
}
