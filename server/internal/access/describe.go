package access

import (
	"log/slog"
	"maps"
	"slices"
	"strings"
	"time"

	"president/table"
)

// Listing is a line of a key file, for people to read.
type Listing struct {
	Key, Comment string
	Terms        string // each in brackets, after a space
	Expired      bool
}

func (s keySet) listings() []Listing {
	var all []Listing
	for _, key := range slices.Sorted(maps.Keys(s)) {
		for _, t := range s[key] {
			all = append(all, Listing{key, table.Clean(t.comment), t.String(), t.expired(time.Now())})
		}
	}
	return slices.Compact(all)
}

// Describe reads the files, and has a line for each of their keys that has not expired.
func Describe(files Files, log *slog.Logger) (allowed, admins []string, err error) {
	p := readPolicy(files, log)
	return InForce(p.allowed.listings()), InForce(p.admins.listings()), p.fault
}

// InForce has one line for each key, with all of its listings that have not expired.
func InForce(listings []Listing) []string {
	var lines []string
	var previous string
	for _, l := range listings {
		switch {
		case l.Expired:
			continue
		case l.Key == previous:
			lines[len(lines)-1] += "; " + l.Comment + l.Terms
		default:
			lines = append(lines, table.Clean(l.Key+" "+l.Comment+l.Terms))
		}
		previous = l.Key
	}
	return lines
}

func (t terms) String() string {
	var text string
	if t.from != nil {
		var list []string
		for _, p := range t.from {
			list = append(list, table.Clean(p.typed))
		}
		text += " (from " + strings.Join(list, ", ") + ")"
	}
	if !t.expires.IsZero() {
		text += " (until " + t.expires.Format("2006-01-02 15:04 MST") + ")"
	}
	return text
}
