package access

import (
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"os"
	"regexp"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"
)

// keySet holds the terms of each line that lists a key, by its fingerprint.
type keySet map[string][]terms

// find is the first terms that let key in now from an address.
func (s keySet) find(key string, from netip.Addr) (terms, bool) {
	for _, t := range s[key] {
		if !t.expired(time.Now()) && t.from.match(from) {
			return t, true
		}
	}
	return terms{}, false
}

// role is what the keys of a file are listed as.
type role int

const (
	players role = iota
	admins
)

var (
	// Joined files may each have their own encoding. Keys are ASCII, which reads the
	// same in UTF-8 and UTF-16 once zero bytes and byte order marks are gone.
	encodingMarks = strings.NewReplacer("\x00", "", "\ufeff", "", "\xff\xfe", "", "\xfe\xff", "")
	spacing       = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u200b", "")

	keyStart = regexp.MustCompile(`(?:sk-)?(?:ssh-(?:ed25519|rsa|dss)|ecdsa-sha2-nistp\d+)(?:(?:-cert-v01)?@openssh\.com)?[ \t]+AAAA`)
	// runsOn matches a key and a comment that end where a file without a final newline would.
	runsOn = regexp.MustCompile(`^(?:\S+\s+\S+\s*|[^#]*[^#\s"])$`)
	// commentRunsOn matches a comment line that ends in the middle of a word.
	commentRunsOn = regexp.MustCompile(`^#.*[\pL\pN]$`)
)

var (
	errNoKey     = errors.New("it is no public key, such as ssh-ed25519 AAAA")
	errInComment = errors.New("it has a key in a comment; if that key should count, give it a line of its own")
	errForced    = errors.New("an admin's key cannot be held to command=")
)

// readKeys reads a file in the format of authorized_keys, and logs what it skips.
func readKeys(path string, as role, log *slog.Logger) (keySet, error) {
	if path == "" {
		return nil, nil
	}
	raw, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	keys := keySet{}
	for i, line := range strings.Split(spacing.Replace(encodingMarks.Replace(string(raw))), "\n") {
		log := log.With("line", fmt.Sprintf("%s:%d", path, i+1))
		entries, whole := splitEntries(strings.TrimSpace(line))
		for _, entry := range entries {
			if err := keys.add(entry, as, log); err != nil {
				log.Warn("skipped a line", "why", err)
			}
		}
		if !whole {
			log.Warn("skipped the end of a line", "why", errInComment)
		}
	}
	if len(keys) == 0 {
		log.Warn("a key file has no keys, so it admits nobody", "file", path)
	}
	return keys, nil
}

// splitEntries parts the keys that cat has run together. It stops short of a key that
// may have been commented out, or whose options cannot be told from the comment before it.
func splitEntries(line string) (entries []string, whole bool) {
	starts := keyStart.FindAllStringIndex(line, -1)
	if line == "" || line[0] == '#' {
		return nil, len(starts) == 0 || !commentRunsOn.MatchString(line[:starts[0][0]])
	}
	begin := 0
	for i := 1; i < len(starts); i++ {
		end := starts[i][0]
		if !runsOn.MatchString(line[starts[i-1][0]:end]) {
			return append(entries, line[begin:]), false
		}
		entries, begin = append(entries, line[begin:end]), end
	}
	return append(entries, line[begin:]), true
}

func (s keySet) add(entry string, as role, log *slog.Logger) error {
	key, comment, options, _, err := ssh.ParseAuthorizedKey([]byte(entry))
	if err != nil {
		return errNoKey // err can quote the line, which may be part of a private key
	}
	t, err := readTerms(options, key)
	switch {
	case err != nil:
		return err
	case t.forced && as == admins:
		return errForced
	case t.expired(time.Now()):
		log.Warn("a key has expired")
	case t.from.hasName():
		log.Warn("from= has a host name, which matches nobody; write addresses")
	}
	t.comment = comment
	fingerprint := proofOf(key).Key
	s[fingerprint] = append(s[fingerprint], t)
	return nil
}
