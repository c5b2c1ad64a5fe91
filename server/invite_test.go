package server

import (
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"

	"golang.org/x/crypto/ssh"

	"president/server/internal/sshtest"
)

func startByInvitation(t *testing.T, config Config) (*testServer, *member) {
	t.Helper()
	host := keyed(t, "host")
	config.AdminsFile = writeFile(t, keyLine(host.keys[0]))
	return startServerWith(t, config), host
}

func (s *testServer) invite(host *member, name string) (code string) {
	s.t.Helper()
	page := s.page(host, "admin invite "+name)
	found := regexp.MustCompile(`Invitation code: (\S+)`).FindStringSubmatch(page.Stdout)
	if found == nil || !strings.Contains(page.Stdout, s.config.HostKey.Fingerprint()) {
		s.t.Fatalf("got %+v, want a code and the fingerprint", page)
	}
	return found[1]
}

func (s *testServer) wantEntry(want string, ways ...ssh.AuthMethod) {
	s.t.Helper()
	if got := s.entry(ways...); got != want {
		s.t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnAdminAllowsAndDisallowsKeys(t *testing.T) {
	t.Parallel()
	filed, ann, bob := sshtest.NewKey(t), sshtest.NewKey(t), sshtest.NewKey(t)
	s, host := startByInvitation(t, Config{AllowFile: writeFile(t, keyLine(filed))})
	s.wantEntry("refused", ssh.PublicKeys(ann))

	s.wantPage(host, "admin allow "+strings.TrimSpace(keyLine(ann))+" Ann's \x1b[31mlaptop", "Allowed SHA256:.*\n")
	session := s.dial("host", host.keys...).Session()
	session.Stdin = strings.NewReader("\ufeff# friends\r\n" + keyLine(bob) + keyLine(filed))
	must(t, session.Run("admin allow"))
	must(t, os.WriteFile(s.config.AllowFile, []byte(keyLine(filed)+"a slip\n"), 0o600))
	s.wantPage(host, "admin reload", "WARN +skipped a line .*file:2.*\nReloaded.*\n")
	s.wantEntry(fingerprint(bob), ssh.PublicKeys(bob))
	s.wantPage(host, "admin allowed", `Key .*\n.* admins file *\n.* allow file *\n.* added \S+ +Ann's laptop\n(.* added .*\n){2}`)

	s.wantPage(host, "admin disallow ann's LAPTOP", "Disallowed .*\n")
	s.wantPage(host, "admin disallow "+keyLine(bob), "Disallowed .*\nann stays connected.*\n")
	s.wantPage(host, "admin disallow "+fingerprint(filed), ".*allow file too, and still gets in.\n")
	s.wantEntry("refused", ssh.PublicKeys(ann, bob))

	s.wantRefusal(host, "admin disallow "+fingerprint(filed), exitFailed, "allow file")
	s.wantRefusal(host, "admin disallow "+fingerprint(host.keys[0]), exitFailed, "admins file")
	s.wantRefusal(host, "admin disallow nobody", exitFailed, "admin allowed")
	for line, cause := range map[string]string{
		"":                                    "no key",
		"ssh-ed25519 AAAA":                    "no public key",
		`from="10.0.0.1" ` + keyLine(ann):     "options",
		keyLine(ann) + "ann " + keyLine(bob):  "more than one key",
		"-----BEGIN OPENSSH PRIVATE KEY-----": "private key",
	} {
		s.wantRefusal(host, "admin allow "+line, exitUsage, cause)
	}
}

func TestAnAdminSeesTheTermsOfTheFilesKeys(t *testing.T) {
	t.Parallel()
	ann, bob := sshtest.NewKey(t), sshtest.NewKey(t)
	s, host := startByInvitation(t, Config{AllowFile: writeFile(t,
		`expiry-time="20200101Z" `+strings.TrimSpace(keyLine(ann))+" ann@pc\n"+`from="10.*" `+strings.TrimSpace(keyLine(bob))+" bob@pc\n")})
	s.wantPage(host, "admin allowed", `(?s).* allow file \(until 2020-01-01 00:00 UTC\) \(expired\) +ann@pc\n.*`)
	s.wantPage(host, "admin allowed", `(?s).* allow file \(from 10\.\*\) +bob@pc\n.*`)
	s.wantPage(host, "admin reload", ".*has expired.*\nReloaded. Keys in the allow file: 1. .*\n")
	s.wantRefusal(host, "admin disallow Bob@PC", exitFailed, "allow file")

	s.wantPage(host, "admin allow "+keyLine(ann), "Allowed .*\n")
	s.wantPage(host, "admin disallow "+fingerprint(ann), "Disallowed .*\n")
	s.wantEntry("refused", ssh.PublicKeys(ann))
}

func TestTheListNeverShutsAnOpenServer(t *testing.T) {
	t.Parallel()
	s, host := startWithAdmin(t)
	s.wantPage(host, "admin allow "+keyLine(sshtest.NewKey(t)), "Allowed .*\n.*everyone who reaches it gets in.*\n")
	s.wantRefusal(host, "admin invite", exitFailed, "needs no code")
	s.wantEntry("guest", typed(""))
}

func TestAnAdminCannotReloadThemselvesOut(t *testing.T) {
	t.Parallel()
	s, host := startByInvitation(t, Config{AllowFile: writeFile(t, "")})
	friend := sshtest.NewKey(t)
	must(t, os.WriteFile(s.config.AdminsFile, nil, 0o600))
	must(t, os.WriteFile(s.config.AllowFile, []byte(keyLine(friend)), 0o600))
	s.wantRefusal(host, "admin reload", exitFailed, "lock you out")
	s.wantPage(host, "admin bans", "There are no bans.\n")
	s.wantEntry(fingerprint(friend), ssh.PublicKeys(friend))
}

func TestACodeLetsInOneKeyAndNothingElse(t *testing.T) {
	t.Parallel()
	for name, door := range map[string]Config{"list": {AllowFile: writeFile(t, "")}, "password": {PasswordFile: writeFile(t, password)}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, host := startByInvitation(t, door)
			ann, code := keyed(t, "ann"), s.invite(host, "Ann")
			key := ann.keys[0]
			s.wantEntry(fingerprint(host.keys[0]), ssh.PublicKeys(key, host.keys[0]))
			s.wantEntry(fingerprint(key), ssh.PublicKeys(key), typed(" "+strings.ToLower(code)+"\r"))
			s.wantPage(ann, "who", "(?s).*")
			s.wantRefusal(ann, "admin status", exitFailed, "admins file")
			s.wantEntry("refused", ssh.PublicKeys(sshtest.NewKey(t)), typed(code))
			s.stop()
			if log := strings.ToUpper(s.logged.String()); strings.Contains(log, code) || !strings.Contains(log, "INVITATION WAS USED") {
				t.Errorf("the log is\n%s", log)
			}
		})
	}
}

func TestACodeNeedsAProvenKeyThatIsNotBanned(t *testing.T) {
	t.Parallel()
	s, host := startByInvitation(t, Config{AllowFile: writeFile(t, "")})
	banned, code := sshtest.NewKey(t), s.invite(host, "")
	s.wantPage(host, "admin ban "+fingerprint(banned), "Banned.*\n")
	s.wantEntry("refused", typed(code))
	s.wantEntry("refused", ssh.PublicKeys(borrowedKey{sshtest.NewKey(t)}), typed(code))
	s.wantEntry("refused", ssh.PublicKeys(banned), typed(code))
	s.wantPage(host, "admin disallow friend-1", "Withdrew the invitation for friend-1.\n")
}

func TestThePasswordStillAdmitsWhileAnInvitationIsOpen(t *testing.T) {
	t.Parallel()
	s, host := startByInvitation(t, Config{PasswordFile: writeFile(t, password)})
	s.invite(host, "")
	key := sshtest.NewKey(t)
	s.wantEntry(fingerprint(key), ssh.PublicKeys(key), typed(password))
	s.wantEntry("refused", ssh.PublicKeys(key))
}

func TestOneOfTwoAtThePromptGetsIn(t *testing.T) {
	t.Parallel()
	s, host := startByInvitation(t, Config{AllowFile: writeFile(t, "")})
	code := s.invite(host, "")
	var asked, done sync.WaitGroup
	asked.Add(2)
	var errs [2]error
	for i := range errs {
		key := sshtest.NewKey(t)
		done.Go(func() {
			_, errs[i] = sshtest.LogIn(t, s.addr(), "ann", ssh.PublicKeys(key), ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) {
				asked.Done()
				asked.Wait()
				return []string{code}, nil
			}))
		})
	}
	done.Wait()
	if (errs[0] == nil) == (errs[1] == nil) {
		t.Errorf("got %v, want one refusal", errs)
	}
}
