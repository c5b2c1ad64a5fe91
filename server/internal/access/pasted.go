package access

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/crypto/ssh"
)

// PastedKey is a public key that an admin has sent.
type PastedKey struct{ Fingerprint, Comment string }

// ParsePasted reads public keys as a key file has them, but takes all or none. Its
// errors never quote the text, which may be a private key.
func ParsePasted(text string) ([]PastedKey, error) {
	text = spacing.Replace(encodingMarks.Replace(text))
	if strings.Contains(text, "PRIVATE KEY-----") {
		return nil, errors.New("that is a private key, which its owner should keep secret; send the .pub file beside it")
	}
	var keys []PastedKey
	for i, line := range strings.Split(text, "\n") {
		entries, whole := splitEntries(strings.TrimSpace(line))
		if !whole {
			return nil, fmt.Errorf("line %d has more than one key, or a key in a comment; give each a line of its own", i+1)
		}
		for _, entry := range entries {
			key, comment, options, _, err := ssh.ParseAuthorizedKey([]byte(entry))
			switch {
			case err != nil:
				return nil, fmt.Errorf("line %d is no public key, such as ssh-ed25519 AAAA...; paste what a .pub file holds", i+1)
			case len(options) > 0:
				return nil, fmt.Errorf("line %d has something before its key; options such as from= work only in the --allow file", i+1)
			}
			keys = append(keys, PastedKey{proofOf(key).Key, comment})
		}
	}
	if len(keys) == 0 {
		return nil, errors.New("there is no key; paste one after the command, or send a .pub file as standard input")
	}
	return keys, nil
}
