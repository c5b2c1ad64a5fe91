package access

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"

	"president/engine/spelling"
)

const noTouchRequired = "no-touch-required"

// The key options of sshd(8). Those that [readTerms] passes over govern a shell or
// forwarding, which the server does not have.
var (
	valuedOptions = []string{"from", "expiry-time", "command", "environment", "permitlisten", "permitopen", "principals", "tunnel"}
	plainOptions  = []string{
		"cert-authority", "restrict", noTouchRequired, "touch-required", "verify-required", "no-verify-required",
		"agent-forwarding", "no-agent-forwarding", "port-forwarding", "no-port-forwarding",
		"x11-forwarding", "no-x11-forwarding", "pty", "no-pty", "user-rc", "no-user-rc",
	}
)

// valueShapes is what sshd asks of the values that [readTerms] has no use for.
var valueShapes = map[string]*regexp.Regexp{
	"environment":  regexp.MustCompile(`^\w+=(?:[^"]|\\")*$`),
	"permitopen":   regexp.MustCompile(`^` + hostShape + portShape + `$`),
	"permitlisten": regexp.MustCompile(`^(?:` + hostShape + `)?` + portShape + `$`),
	"tunnel":       regexp.MustCompile(`^(?:(?i:any)|\d{1,9})$`),
}

const (
	hostShape = `(?:\[[^]"]+\]|[^:/"]+):`
	portShape = `(?:\*|[1-9]\d{0,3}|[1-5]\d{4}|6[0-4]\d{3}|65[0-4]\d\d|655[0-2]\d|6553[0-5])`
)

// terms is what a line's options ask of a key. The zero value asks nothing.
type terms struct {
	comment string
	from    patterns
	expires time.Time
	noTouch bool
}

func (t terms) expired(now time.Time) bool { return !t.expires.IsZero() && now.After(t.expires) }

// readTerms refuses what it cannot read or enforce, as a key without its terms would get too far.
func readTerms(options []string, key ssh.PublicKey) (terms, error) {
	var t terms
	for _, option := range options {
		name, value, err := splitOption(option)
		if err != nil {
			return terms{}, err
		}
		switch name {
		case "cert-authority":
			err = errors.New("it is a certificate authority; list each person's own key")
		case "from":
			if t.from != nil {
				return terms{}, errors.New("it has from= twice; write one, with commas between the addresses")
			}
			t.from, err = readPatterns(value)
		case "expiry-time":
			var expires time.Time
			if expires, err = readExpiry(value, time.Local); t.expires.IsZero() || expires.Before(t.expires) {
				t.expires = expires
			}
		case noTouchRequired, "touch-required":
			t.noTouch = name == noTouchRequired
		case "verify-required":
			if strings.HasPrefix(key.Type(), "sk-") { // it asks nothing of other keys
				err = errors.New("this server cannot enforce verify-required")
			}
		case "principals":
			err = errors.New("principals= is for a certificate authority; list each person's own key without it")
		case "command":
			err = errors.New("this server cannot hold a key to command=")
		default:
			if shape := valueShapes[name]; shape != nil && !shape.MatchString(value) {
				err = fmt.Errorf("%s= has a value that sshd would refuse; leave it out, as it does nothing here", name)
			}
		}
		if err != nil {
			return terms{}, err
		}
	}
	return t, nil
}

func splitOption(option string) (name, value string, err error) {
	name, quoted, hasValue := strings.Cut(option, "=")
	name = strings.ToLower(name)
	switch {
	case slices.Contains(plainOptions, name):
		if hasValue {
			return "", "", fmt.Errorf("%s takes no value", name)
		}
		return name, "", nil
	case slices.Contains(valuedOptions, name):
		if len(quoted) < 2 || quoted[0] != '"' || quoted[len(quoted)-1] != '"' {
			return "", "", fmt.Errorf("%s needs a value in double quotes", name)
		}
		return name, quoted[1 : len(quoted)-1], nil
	}
	// The word is not quoted, as it may be a password in the wrong file.
	if meant := spelling.Nearest(name, slices.Concat(valuedOptions, plainOptions)); meant != "" {
		return "", "", fmt.Errorf("it has an unknown option; try %s", meant)
	}
	return "", "", errors.New("it has an unknown option before the key; a name goes after it")
}

// readExpiry reads YYYYMMDD[HHMM[SS]], which is in zone unless Z or UTC follows.
func readExpiry(value string, zone *time.Location) (time.Time, error) {
	digits := strings.ToUpper(value)
	for _, suffix := range []string{"Z", "UTC"} {
		if before, found := strings.CutSuffix(digits, suffix); found {
			digits, zone = before, time.UTC
			break
		}
	}
	for _, layout := range []string{"20060102", "200601021504", "20060102150405"} {
		if at, err := time.ParseInLocation(layout, digits, zone); err == nil && len(digits) == len(layout) && at.Unix() > 0 {
			return at, nil
		}
	}
	return time.Time{}, fmt.Errorf("expiry-time %.40q is no YYYYMMDD or YYYYMMDDHHMM[SS], with Z for UTC", value)
}
