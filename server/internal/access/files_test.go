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
		"options":    `restrict,command="echo a b",from="10.*" ` + line + " ann\n",
		"Notepad":    "\ufeff" + line + "\r\n \r\n",
		"PowerShell": wide,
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
		{Allow: missing}:                       missing,
		{Admins: t.TempDir()}:                  "admins",
		{Password: missing}:                    missing,
		{Password: writeFile(t, "")}:           "is empty",
		{Password: writeFile(t, "\ufeff\r\n")}: "is empty",
		{Password: writeFile(t, "one\ntwo\n")}: "more than one line",
	} {
		if _, _, err := newGuard(files); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v, want %q", files, err, want)
		}
	}
}

func TestAReloadKeepsWhatItCannotRead(t *testing.T) {
	line, key := newKey(t)
	files := Files{Allow: writeFile(t, line), Admins: writeFile(t, line), Password: writeFile(t, " secret \n")}
	g, logged, err := newGuard(files)
	must(t, err)
	must(t, os.Remove(files.Allow))
	must(t, os.Truncate(files.Admins, 0))
	must(t, os.Truncate(files.Password, 0))
	g.Reload()
	if p := g.policy.Load(); p.allowed[key] == nil || p.admins[key] != nil || p.password != digestOf([]byte(" secret ")) {
		t.Errorf("got %+v, want the old allowed key and password, and no admin", p)
	}
	if !strings.Contains(logged.String(), "cannot reload") {
		t.Errorf("the log has %q", logged)
	}
}
