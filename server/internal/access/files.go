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
	password        digest // no password has the zero digest
	fault           error  // why some of the files admit nobody
}

// readPolicy reads the files. One that cannot be used admits nobody, as it may have
// been changed to keep someone out. The others still count.
func readPolicy(files Files, log *slog.Logger) *policy {
	var p policy
	var err error
	if p.allowed, err = readKeys(files.Allow, log); err != nil {
		p.fault = fmt.Errorf("read the allowed keys: %w", err)
	}
	if p.admins, err = readKeys(files.Admins, log); err != nil {
		p.fault = errors.Join(p.fault, fmt.Errorf("read the admins' keys: %w", err))
	}
	if p.password, err = readPassword(files.Password); err != nil {
		p.fault = errors.Join(p.fault, fmt.Errorf("read the password: %w", err))
	}
	return &p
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

func readText(path string) ([]byte, error) {
	raw, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return decode(raw)
}

// decode heeds a byte order mark, as Notepad and PowerShell write them.
func decode(raw []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	return text, err
}
