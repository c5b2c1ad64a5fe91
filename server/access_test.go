package server

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"president/server/internal/sshtest"
)

const password = "open sesame"

func writeFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func keyLine(key ssh.Signer) string { return string(ssh.MarshalAuthorizedKey(key.PublicKey())) }

func typed(answer string) ssh.AuthMethod {
	return ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return []string{answer}, nil })
}

// entry is how ann fares: "refused", "guest", or the fingerprint that she is known by.
func (s *testServer) entry(ways ...ssh.AuthMethod) string {
	s.t.Helper()
	client, err := sshtest.LogIn(s.t, s.addr(), "ann", ways...)
	if err != nil {
		return "refused"
	}
	term := client.Open(sshtest.Options{Command: "sit"})
	term.AwaitText("guest=")
	name, _, _ := strings.Cut(strings.TrimPrefix(term.Received(), "name="), " ")
	for _, p := range s.config.Lobby.Admin().Players() {
		if p.Name == name && !p.Guest {
			return p.Key
		}
	}
	return "guest"
}

func fingerprint(key ssh.Signer) string { return ssh.FingerprintSHA256(key.PublicKey()) }

func TestWhoGetsIn(t *testing.T) {
	t.Parallel()
	friend, host, other := sshtest.NewKey(t), sshtest.NewKey(t), sshtest.NewKey(t)
	allow, admins, secret := writeFile(t, keyLine(friend)), writeFile(t, keyLine(host)), writeFile(t, password+"\r\n")
	byList, byPassword := Config{AllowFile: allow, AdminsFile: admins}, Config{PasswordFile: secret, AdminsFile: admins}
	byEither := Config{AllowFile: allow, PasswordFile: secret}
	var keyring []ssh.Signer
	for range 30 {
		keyring = append(keyring, sshtest.NewKey(t))
	}

	type ways = []ssh.AuthMethod
	keys := ssh.PublicKeys
	for name, c := range map[string]struct {
		door Config
		ways ways
		want string
	}{
		"a listed key":                 {byList, ways{keys(friend)}, fingerprint(friend)},
		"an admin's key":               {byList, ways{keys(host)}, fingerprint(host)},
		"the last key of many":         {byList, ways{keys(append(keyring, friend)...)}, fingerprint(friend)},
		"an unlisted key":              {byList, ways{keys(other), typed(""), ssh.Password("")}, "refused"},
		"a listed key, only offered":   {byList, ways{keys(borrowedKey{friend}), typed("")}, "refused"},
		"an empty list":                {Config{AllowFile: writeFile(t, "# nobody\n")}, ways{keys(other), typed("")}, "refused"},
		"admins alone close nothing":   {Config{AdminsFile: admins}, ways{typed("")}, "guest"},
		"the password":                 {byPassword, ways{ssh.Password(password)}, "guest"},
		"the password at a prompt":     {byPassword, ways{typed(password)}, "guest"},
		"a key and the password":       {byPassword, ways{keys(other, friend), ssh.Password(password)}, fingerprint(other)},
		"a key and a prompt":           {byPassword, ways{keys(other), typed(password)}, fingerprint(other)},
		"a key and a second try":       {byPassword, ways{keys(other), typed("oops"), ssh.Password(password)}, fingerprint(other)},
		"a key without the password":   {byPassword, ways{keys(other)}, "refused"},
		"a wrong password":             {byPassword, ways{keys(other), ssh.Password(password + "\n")}, "refused"},
		"an offer and the password":    {byPassword, ways{keys(borrowedKey{other}), typed(password)}, "guest"},
		"an admin without a password":  {byPassword, ways{keys(host)}, fingerprint(host)},
		"either: the key":              {byEither, ways{keys(friend)}, fingerprint(friend)},
		"either: the password":         {byEither, ways{typed(password)}, "guest"},
		"either: the listed key later": {byEither, ways{keys(other, friend)}, fingerprint(friend)},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got := startServerWith(t, c.door).entry(c.ways...); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestTheFilesNeverWidenTheAddressRule(t *testing.T) {
	t.Parallel()
	key := sshtest.NewKey(t)
	list := writeFile(t, keyLine(key))
	s := startServerWith(t, Config{AllowFile: list, AdminsFile: list, PasswordFile: writeFile(t, password)}, fromAfar)
	if got := s.entry(ssh.PublicKeys(key), ssh.Password(password)); got != "refused" {
		t.Errorf("a stranger got in as %s", got)
	}
}

func TestAReloadChangesWhoGetsInAndDisconnectsNobody(t *testing.T) {
	t.Parallel()
	before, after := sshtest.NewKey(t), sshtest.NewKey(t)
	allow := writeFile(t, keyLine(before))
	s := startServerWith(t, Config{AllowFile: allow})
	playing := s.sit("bob", before)

	must(t, os.WriteFile(allow, []byte(keyLine(after)), 0o600))
	s.Reload()
	if got := s.entry(ssh.PublicKeys(before, after)); got != fingerprint(after) {
		t.Errorf("got %s, want the new key", got)
	}
	wantConnected(t, playing.Client)
}

func TestAFailedReloadShutsOutTheFilesKeysAndShowsInTheStatus(t *testing.T) {
	t.Parallel()
	host, revoked := keyed(t, "host"), sshtest.NewKey(t)
	allow := writeFile(t, keyLine(revoked))
	s := startServerWith(t, Config{AllowFile: allow, AdminsFile: writeFile(t, keyLine(host.keys[0]))})
	must(t, os.Remove(allow))
	s.Reload()
	if got := s.entry(ssh.PublicKeys(revoked)); got != "refused" {
		t.Errorf("the revoked key got in as %s", got)
	}
	s.wantPage(host, "admin status", `(?s).*\nReload +failed: read the allowed keys: .*`)

	must(t, os.WriteFile(allow, nil, 0o600))
	s.Reload()
	s.wantPage(host, "admin status", `(?s).*\nReload +nothing has failed\n.*`)
}

func TestAnAdminWhomAFailedReloadShutOutLearnsWhy(t *testing.T) {
	t.Parallel()
	host := keyed(t, "host")
	admins := writeFile(t, keyLine(host.keys[0]))
	s := startServerWith(t, Config{AdminsFile: admins})
	must(t, os.Remove(admins))
	s.Reload()
	s.wantRefusal(host, "admin status", exitFailed, "the last reload failed")
}

func TestTheLogHoldsNoSecret(t *testing.T) {
	t.Parallel()
	host, ann := keyed(t, "host"), keyed(t, "ann")
	s := startServerWith(t, Config{
		AdminsFile: writeFile(t, keyLine(host.keys[0])), AllowFile: writeFile(t, keyLine(ann.keys[0])+password), PasswordFile: writeFile(t, password),
	})
	s.entry(typed("open barley"), ssh.Password(password))
	p := gather(t, s.addr(), ann)
	ann.send("new private\ndeal")
	p.await("a hand", func() bool { return len(ann.now.Hand) > 0 })
	code, hand := string(ann.now.Table), ann.now.Hand
	s.page(ann, "admin close "+code)
	s.wantPage(host, "admin close "+code, "Closed table "+code+".\n")
	s.stop()

	log := strings.NewReplacer("INFO ", "", "WARN ", "").Replace(s.logged.String()) // a level looks like a code
	for _, event := range []string{"wrong password", "admin closed a table"} {
		if !strings.Contains(log, event) {
			t.Errorf("the log lacks %q:\n%s", event, log)
		}
	}
	for _, secret := range []string{"sesame", "barley", code, cardList(hand[:2])} {
		if strings.Contains(log, secret) {
			t.Errorf("the log holds %q:\n%s", secret, log)
		}
	}
}
