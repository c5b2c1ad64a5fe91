package access

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"log/slog"
	"net/netip"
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

// spacing undoes what editors and web pages do to line ends and spaces.
var spacing = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u200b", "", "\ufeff", "")

var errNoKey = errors.New("it is no public key, such as ssh-ed25519 AAAA; give each key a line of its own, in UTF-8")

// keyLines is the lines of text that are neither blank nor comments, by their numbers.
func keyLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for i, line := range strings.Split(spacing.Replace(text), "\n") {
			if line = strings.TrimSpace(line); line != "" && line[0] != '#' && !yield(i+1, line) {
				return
			}
		}
	}
}

// holdsKey reports a key in a comment, where cat puts it after a file with no final newline.
func holdsKey(comment string) bool { return strings.Contains(comment, " AAAA") }

// readKeys reads a file in the format of authorized_keys, and logs what it skips. A
// file may be empty, but one whose every line is skipped cannot be what the host meant.
func readKeys(path string, log *slog.Logger) (keySet, error) {
	if path == "" {
		return nil, nil
	}
	text, err := readText(path)
	if err != nil {
		return nil, err
	}
	keys := keySet{}
	var firstFault error
	for number, line := range keyLines(string(text)) {
		log := log.With("line", fmt.Sprintf("%s:%d", path, number))
		if err := keys.add(line, log); err != nil {
			log.Warn("skipped a line", "why", err)
			firstFault = cmp.Or(firstFault, fmt.Errorf("line %d: %w", number, err))
		}
	}
	switch {
	case len(keys) == 0 && firstFault != nil:
		return nil, fmt.Errorf("no line of %s can be used; %w", path, firstFault)
	case len(keys) == 0:
		log.Warn("a key file has no keys, so it admits nobody", "file", path)
	}
	return keys, nil
}

func (s keySet) add(line string, log *slog.Logger) error {
	key, comment, options, _, err := ssh.ParseAuthorizedKey([]byte(line))
	if err != nil {
		return errNoKey // err can quote the line, which may be part of a private key
	}
	t, err := readTerms(options, key)
	switch {
	case err != nil:
		return err
	case holdsKey(comment):
		log.Warn("only the first key on a line counts; give each key a line of its own")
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
