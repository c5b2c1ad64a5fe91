package server

import (
	"regexp"
	"testing"
)

func TestErasingSaysWhichKeysStillGetIn(t *testing.T) {
	t.Parallel()
	host, ann := keyed(t, "host"), keyed(t, "ann")
	s := startServerWith(t, Config{AdminsFile: writeFile(t, keyLine(host.keys[0])), AllowFile: writeFile(t, keyLine(ann.keys[0]))})
	session := s.dial("ann", ann.keys[0]).Start("text")
	session.Send("new private\nsay hello")
	session.AwaitLine("hello")
	s.wantPage(host, "admin erase ann", "Erased ann.\n"+regexp.QuoteMeta(fingerprint(ann.keys[0]))+" is in the allow file, .* still gets in.\n")
}
