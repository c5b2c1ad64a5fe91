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
	decoded, err := decode([]byte(text))
	if err != nil {
		return nil, err
	}
	text = string(decoded)
	if strings.Contains(text, "PRIVATE KEY-----") {
		return nil, errors.New("that is a private key, which its owner should keep secret; send the .pub file beside it")
	}
	var keys []PastedKey
	for number, line := range keyLines(text) {
		key, comment, options, _, err := ssh.ParseAuthorizedKey([]byte(line))
		switch {
		case err != nil:
			return nil, fmt.Errorf("line %d is no public key, such as ssh-ed25519 AAAA...; paste what a .pub file holds", number)
		case holdsKey(comment):
			return nil, fmt.Errorf("line %d has more than one key; give each a line of its own", number)
		case len(options) > 0:
			return nil, fmt.Errorf("line %d has something before its key; options such as from= work only in the --allow file", number)
		}
		keys = append(keys, PastedKey{proofOf(key).Key, comment})
	}
	if len(keys) == 0 {
		return nil, errors.New("there is no key; paste one after the command, or send a .pub file as standard input")
	}
	return keys, nil
}
