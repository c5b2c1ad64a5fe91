package release

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/crypto/ssh"

	"president/server/internal/sshtest"
)

// What the stored server was given.
const (
	configFile    = "president.toml"
	dataFolder    = "data"
	hostKeyFile   = "data/host_ed25519"
	password      = "open sesame"
	bannedNetwork = "192.0.2.0/24"
	quickRules    = "proletario equal=skip"
)

func serveStored(t *testing.T, program sshtest.Program, dir string) *sshtest.Host {
	t.Helper()
	return program.ServeFrom(t, filepath.Join(dir, dataFolder), "--config", filepath.Join(dir, configFile))
}

// regulars connects those who share the stored table with a bot: two with keys that
// the config allows, and a guest who knows its password.
func regulars(v *visit) []*player {
	v.t.Helper()
	guest, err := sshtest.LogIn(v.t, v.addr, "gus", ssh.Password(password))
	check(v.t, err)
	return []*player{v.connect(v.dial("ann")), v.connect(v.dial("bob")), v.connect(guest)}
}

// statesOf is what each player sees, without the fields that a restart resets.
func statesOf(t *testing.T, players []*player) []string {
	t.Helper()
	var states []string
	for _, p := range players {
		p.do("table")
		state := parse[object](t, p.state().line)
		delete(state, "seq")
		delete(state, "ms_left")
		line, err := json.Marshal(state)
		check(t, err)
		states = append(states, string(line))
	}
	return states
}

func testRecords(t *testing.T, program sshtest.Program, b baseline) {
	report := output(t, "replay", program.Run(t, "", "replay", b.path(recordsFile)))
	if got, want := strings.Count(report, ": ok"), len(b.lines(t, recordsFile)); got != want {
		t.Errorf("%d records are good, want %d:\n%s", got, want, report)
	}
}

func testStored(t *testing.T, program sshtest.Program, b baseline) {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS(b.path(hostFolder))))
	check(t, os.Chmod(filepath.Join(dir, hostKeyFile), 0o600)) // git does not keep the mode
	host := serveStored(t, program, dir)
	wantHostKey(t, host, b)
	if _, err := sshtest.LogIn(t, host.Addr, "dan", ssh.PublicKeys(keyOf(t, "dan"))); err == nil {
		t.Error("a key that the config does not allow got in")
	}

	v := newVisit(t, host)
	records := b.lines(t, recordsFile)
	wantLines(t, "the history", v.page("history"), records)
	wantLines(t, "the top page", v.page("top"), b.lines(t, topFile))
	pages, err := filepath.Glob(b.path(pagesFolder + "/*.jsonl"))
	check(t, err)
	for _, path := range pages {
		file := filepath.Base(path)
		command := strings.ReplaceAll(strings.TrimSuffix(file, ".jsonl"), "-", " ")
		wantLines(t, command, v.page(command), b.lines(t, filepath.Join(pagesFolder, file)))
	}
	if bans := v.run("admin bans"); !strings.Contains(bans, bannedNetwork) {
		t.Errorf("%s is not among the bans:\n%s", bannedNetwork, bans)
	}
	if rules := v.run("rules"); rules != v.run("rules "+quickRules) {
		t.Errorf("the rules are not the config's, %s:\n%s", quickRules, rules)
	}
	linked := linesOf(output(t, "history", v.dial("phone").Run("history --json")))
	wantLines(t, "the history of ann's second key", linked, records)

	players := regulars(v)
	wantLines(t, "the states", statesOf(t, players), b.lines(t, statesFile))
	finishRound(t, players)
	if status := host.Stop(syscall.SIGTERM); status != 0 {
		t.Fatalf("the server stopped with status %d", status)
	}

	// The database now holds the work of both programs, and must open once more.
	history := newVisit(t, serveStored(t, program, dir)).page("history")
	if len(history) == 0 {
		t.Fatal("the history is empty after a restart")
	}
	wantLines(t, "the history before the finished round", history[1:], records)
}

func wantHostKey(t *testing.T, host *sshtest.Host, b baseline) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(b.path(hostFolder), hostKeyFile))
	check(t, err)
	key, err := ssh.ParsePrivateKey(text)
	check(t, err)
	client, err := ssh.Dial("tcp", host.Addr, &ssh.ClientConfig{
		User:            "ann",
		Auth:            []ssh.AuthMethod{ssh.PublicKeys(keyOf(t, "ann"))},
		HostKeyCallback: ssh.FixedHostKey(key.PublicKey()),
	})
	check(t, err)
	check(t, client.Close())
}

// finishRound plays the stored round out. Its record must start with the stored moves.
func finishRound(t *testing.T, players []*player) {
	t.Helper()
	stored := players[0].state()
	result := playUntil(t, "the end of the round", players, func(p *player) bool { return p.latest["result"].Round > 0 }).latest["result"]
	moves := result.Record.Moves
	if result.Round != stored.Round || len(moves) <= len(stored.Moves) || !reflect.DeepEqual(moves[:len(stored.Moves)], stored.Moves) {
		t.Errorf("the round that was at\n%sended as\n%s", stored.line, result.line)
	}
}
