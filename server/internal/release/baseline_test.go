package release

import (
	"flag"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"president/server/internal/sshtest"
)

var newBaseline = flag.String("baseline", "", "the `name` of a new folder in testdata, such as release-3")

// config sets every key that a config file can have.
const config = `data = "` + dataFolder + `"
listen = "127.0.0.1:0"
public = false
allow = "allow"
password-file = "password"
admins = "admins"
local = ["127.0.0.0/8", "10.0.0.0/8"]
proxy-from = ["192.0.2.1"]
address = "127.0.0.1"
name = "The kitchen"
language = "en"
motd = "Fridays at eight"
max-sessions = 100
max-per-address = 50
max-tables = 10
rules = "` + quickRules + `"
bots = "casual"
turn-time = "1h"
swap-time = "1h"
gather-time = "1h"
seat-hold = "1h"
pace = 0
backups = 0
backup-every = "24h"
metrics = "127.0.0.1:0"
log-json = true
`

func TestWriteBaseline(t *testing.T) {
	if *newBaseline == "" {
		t.Skip("run at a release, with -baseline")
	}
	program, b := sshtest.Build(t), baseline(filepath.Join("testdata", *newBaseline))
	check(t, os.Mkdir(string(b), 0o755)) // fails rather than replace a baseline

	tour := takeTour(t, program)
	b.write(t, flagsFile, slices.Sorted(maps.Keys(flagsOf(t, program))))
	b.write(t, commandsFile, slices.Sorted(maps.Keys(commandsInHelp(tour))))
	b.write(t, fieldsFile, slices.Sorted(maps.Keys(tour.fields)))
	b.writeStored(t, program)
}

var commandInHelp = regexp.MustCompile(`(?m)^(?:admin )?([a-z]+)\b.*: `)

// commandsInHelp is all that the help pages list, so that the tour cannot leave one out.
func commandsInHelp(v *visit) names {
	v.t.Helper()
	sshHelp, lineHelp, found := strings.Cut(v.run("help"), "Once in text or json:")
	if !found {
		v.t.Fatalf("the help page has no line commands:\n%s", sshHelp)
	}
	commands := names{}
	for kind, page := range map[string]string{"ssh": sshHelp, "line": lineHelp, "admin": v.run("admin help")} {
		for _, match := range commandInHelp.FindAllStringSubmatch(page, -1) {
			commands[kind+" "+match[1]] = true
		}
	}
	return commands
}

// writeStored has the program play two rounds, and stops it in the middle of the third.
func (b baseline) writeStored(t *testing.T, program sshtest.Program) {
	t.Helper()
	dir := b.path(hostFolder)
	check(t, os.Mkdir(dir, 0o755))
	for name, text := range map[string][]byte{
		configFile: []byte(config),
		"allow":    authorizedKeys(t, "ann", "bob", "phone"),
		"admins":   authorizedKeys(t, "ann"),
		"password": []byte(password + "\n"),
	} {
		check(t, os.WriteFile(filepath.Join(dir, name), text, 0o644))
	}
	host := serveStored(t, program, dir)
	v := newVisit(t, host)
	v.run("admin ban " + bannedNetwork)

	first := v.connect(v.dial("ann"))
	first.do("name Ann B")
	first.ask("link", "link")
	v.connect(v.dial("phone")).do("link " + first.latest["link"].Code)

	b.writePast(v)

	players := regulars(v)
	for _, p := range players {
		p.do("queue")
	}
	players[0].do("deal")
	playUntil(t, "the third round", players, func(p *player) bool {
		return p.state().Round == 3 && len(p.state().Moves) >= 10 && onTurn(p)
	})
	b.write(t, statesFile, statesOf(t, players))
	b.write(t, recordsFile, v.page("history"))
	b.write(t, topFile, v.page("top"))
	if status := host.Stop(syscall.SIGTERM); status != 0 {
		t.Fatalf("the server stopped with status %d", status)
	}
	check(t, os.Remove(filepath.Join(dir, dataFolder, "president.lock")))
}

// writePast has ann and bob play an evening and a tournament, and bob the daily deal.
func (b baseline) writePast(v *visit) {
	v.t.Helper()
	ann, bob := v.connect(v.dial("ann")), v.connect(v.dial("bob"))
	both := []*player{ann, bob}
	ann.do("new spanish sevens=give tens=discard seats=auto rounds=2 hosted", "keep Fridays")
	bob.do("join Fridays")
	ann.do("deal")
	playUntil(v.t, "the end of the evening", both, func(p *player) bool { return p.state().AwaitsHost })
	ann.do("leave")
	bob.do("leave")

	code := openTournament(both)
	finishTournament(both)
	ann.do("leave")
	bob.do("leave", "daily")
	playUntil(v.t, "the end of the daily deal", []*player{bob}, func(p *player) bool { return p.latest["daily"].Type != "" })

	check(v.t, os.Mkdir(b.path(pagesFolder), 0o755))
	for _, page := range []string{"standings Fridays", "evenings Fridays", "standings " + code} {
		b.write(v.t, filepath.Join(pagesFolder, strings.ReplaceAll(page, " ", "-")+".jsonl"), v.page(page))
	}
}

func (b baseline) write(t *testing.T, file string, lines []string) {
	t.Helper()
	check(t, os.WriteFile(b.path(file), []byte(strings.Join(lines, "\n")+"\n"), 0o644))
}
