package narrate

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"president/engine/message"
)

// keyLiteral matches a key in the source, or the start of some that the code completes.
var keyLiteral = regexp.MustCompile(`^"([a-z][a-z0-9-]*)\.[a-zA-Z0-9-]*"$`)

// keysInSource is the string literals outside tests that begin with a section of the catalogue.
func keysInSource(t *testing.T) map[string]bool {
	t.Helper()
	sections, keys := map[string]bool{}, map[string]bool{}
	for key := range English.words {
		section, _, _ := strings.Cut(string(key), ".")
		sections[section] = true
	}
	project := os.DirFS("../../..")
	err := fs.WalkDir(project, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(project, path)
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile(path, -1, len(source)), source, nil, 0)
		for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
			if m := keyLiteral.FindStringSubmatch(text); m != nil && sections[m[1]] {
				keys[strings.Trim(text, `"`)] = true
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return keys
}

func isPrefix(literal string) bool {
	return strings.HasSuffix(literal, ".") || strings.HasSuffix(literal, "-")
}

func TestTheCatalogueHasExactlyTheKeysThatTheCodeUses(t *testing.T) {
	used := slices.Collect(maps.Keys(keysInSource(t)))
	for _, key := range used {
		if !isPrefix(key) && English.words[message.Key(key)] == nil {
			t.Errorf("%s is not in the catalogue", key)
		}
	}
	for key, wordings := range English.words {
		if !slices.ContainsFunc(used, func(u string) bool { return u == string(key) || isPrefix(u) && strings.HasPrefix(string(key), u) }) {
			t.Errorf("nothing says %s", key)
		}
		if len(wordings[len(wordings)-1].forms) > 0 {
			t.Errorf("%s has no plain wording to fall back on", key)
		}
	}
}
