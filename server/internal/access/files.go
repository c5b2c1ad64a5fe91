package access

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Files is the paths of the host's files. An empty path is no file.
type Files struct{ Allow, Admins, Password string }

// digest stands for a password, so that comparing two gives away not even a length.
type digest [sha256.Size]byte

func digestOf(password []byte) digest { return sha256.Sum256(password) }

// policy is what the files said when they were last read.
type policy struct {
	allowed, admins keySet
	password        digest
}

// reread is p as the files have it now. What a file that cannot be used said
// before stays in force, and the others still count.
func (p policy) reread(files Files, log *slog.Logger) (policy, error) {
	var faults []error
	if allowed, err := readKeys(files.Allow, players, log); err != nil {
		faults = append(faults, fmt.Errorf("read the allowed keys: %w", err))
	} else {
		p.allowed = allowed
	}
	if listed, err := readKeys(files.Admins, admins, log); err != nil {
		faults = append(faults, fmt.Errorf("read the admins' keys: %w", err))
	} else {
		p.admins = listed
	}
	if password, err := readPassword(files.Password); err != nil {
		faults = append(faults, fmt.Errorf("read the password: %w", err))
	} else {
		p.password = password
	}
	return p, errors.Join(faults...)
}

func readPassword(path string) (digest, error) {
	if path == "" {
		return digest{}, nil
	}
	text, err := readText(path)
	if err != nil {
		return digest{}, err
	}
	switch password := bytes.TrimRight(text, "\r\n"); {
	case len(bytes.TrimSpace(password)) == 0:
		return digest{}, fmt.Errorf("%s is empty", path)
	case bytes.ContainsAny(password, "\r\n"):
		return digest{}, fmt.Errorf("%s has more than one line", path)
	default:
		return digestOf(password), nil
	}
}

// readText heeds a byte order mark, as Notepad and PowerShell write them.
func readText(path string) ([]byte, error) {
	raw, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	return text, err
}
