package access

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"

	"president/server/internal/sshtest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func newKey(t *testing.T) (line, fingerprint string) {
	key := sshtest.NewKey(t).PublicKey()
	return strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key))), ssh.FingerprintSHA256(key)
}

func newGuard(files Files) (*Guard, *strings.Builder, error) {
	logged := new(strings.Builder)
	log := slog.New(slog.NewTextHandler(logged, nil))
	g, err := NewGuard(files, log, NewRefusals(log))
	return g, logged, err
}

func TestKeyFilesAsPeopleKeepThem(t *testing.T) {
	line, key := newKey(t)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(line + "\r\n")
	must(t, err)
	for name, text := range map[string]string{
		"bare":       line,
		"comments":   "# friends\n\n  # ann\n" + line + " Ann's laptop # old\n\n",
		"options":    `restrict,environment="A=b c",from="10.*" ` + line + " ann\n",
		"Notepad":    "\ufeff" + line + "\r\n \r\n",
		"PowerShell": wide,
		"joined":     "# friends\r\ufeff" + line + "\r",
		"web page":   strings.ReplaceAll(line, " ", "\u00a0") + "\u200b\n",
		"Latin-1":    line + " ren\xe9e\n",
		"indented":   "\t" + strings.ReplaceAll(line, " ", "\t") + "  \n",
	} {
		g, logged, err := newGuard(Files{Allow: writeFile(t, text)})
		must(t, err)
		if !g.lists(key, home) || logged.Len() > 0 {
			t.Errorf("%s: listed is %t, and the log has %q", name, g.lists(key, home), logged)
		}
	}
}

func TestABadLineIsReportedAndTheRestCount(t *testing.T) {
	line, key := newKey(t)
	signer, authority := newKey(t)
	path := writeFile(t, "# admins\r\n"+line[:40]+"\r\ncert-authority "+signer+"\r\n"+line)
	g, logged, err := newGuard(Files{Admins: path})
	must(t, err)
	if !g.IsAdmin(key, home) || g.IsAdmin(authority, home) || g.IsAdmin("", home) {
		t.Errorf("the admins are %v, want only %s", g.policy.Load().admins, key)
	}
	if log := logged.String(); !strings.Contains(log, "file:2") || !strings.Contains(log, "file:3") || strings.Count(log, "\n") != 2 {
		t.Errorf("want lines 2 and 3 in the log, got:\n%s", log)
	}
}

func TestAnUnusableFileRefusesTheStart(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing")
	for files, want := range map[Files]string{
		{Allow: missing}:                           missing,
		{Admins: t.TempDir()}:                      "admins",
		{Admins: writeFile(t, "# me\nann\nbob\n")}: "can be used; line 2",
		{Allow: writeFile(t, "ann")}:               "can be used; line 1",
		{Password: missing}:                        missing,
		{Password: writeFile(t, "")}:               "is empty",
		{Password: writeFile(t, "\ufeff\r\n")}:     "is empty",
		{Password: writeFile(t, "one\ntwo\n")}:     "more than one line",
	} {
		if _, _, err := newGuard(files); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v, want %q", files, err, want)
		}
	}
}

func TestAFileThatCannotBeReloadedAdmitsNobody(t *testing.T) {
	line, key := newKey(t)
	files := Files{Allow: writeFile(t, line), Admins: writeFile(t, line), Password: writeFile(t, line)}
	g, logged, err := newGuard(files)
	must(t, err)
	admits := func() map[string]bool {
		_, allowed := g.policy.Load().allowed.find(key, home)
		return map[string]bool{files.Allow: allowed, files.Admins: g.IsAdmin(key, home), files.Password: g.isPassword([]byte(line))}
	}
	for broken := range admits() {
		must(t, os.Remove(broken))
		g.Reload()
		for file, in := range admits() {
			if in == (file == broken) {
				t.Errorf("without %s, %s admits: %t", broken, file, in)
			}
		}
		if g.ReloadFault() == nil || g.IsOpen() || g.isPassword(nil) || !strings.Contains(logged.String(), "cannot reload") {
			t.Errorf("without %s the fault is %v, and the log has %q", broken, g.ReloadFault(), logged)
		}
		must(t, os.WriteFile(broken, []byte(line), 0o600))
		g.Reload()
		must(t, g.ReloadFault())
	}
}

func TestAReloadThatWouldLockOutItsAdminSparesNobodyElse(t *testing.T) {
	annLine, ann := newKey(t)
	bobLine, bob := newKey(t)
	files := Files{Admins: writeFile(t, annLine+"\n"+bobLine)}
	g, _, err := newGuard(files)
	must(t, err)
	must(t, os.Remove(files.Admins))
	if err := g.ReloadFor(ann, home, slog.DiscardHandler); err == nil || !g.IsAdmin(ann, home) || g.IsAdmin(bob, home) {
		t.Errorf("got %v, and the admins are %v", err, g.policy.Load().admins)
	}
}
