package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

// layers is the top-level code folders. Each may import those after it.
var layers = []string{"cmd", "server", "lobby", "table", "engine"}

func TestImportsPointDownTheFiveFolders(t *testing.T) {
	t.Parallel()
	layerOf := func(path string) int {
		folder, _, _ := strings.Cut(path, "/")
		return slices.Index(layers, folder)
	}
	check(t, fs.WalkDir(os.DirFS("../.."), ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") {
			return err
		}
		if layerOf(path) < 0 {
			t.Errorf("%s is outside the five folders", path)
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../../"+path, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			if own, ok := strings.CutPrefix(spec.Path.Value, `"president/`); ok && layerOf(strings.TrimSuffix(own, `"`)) < layerOf(path) {
				t.Errorf("%s imports %s", path, spec.Path.Value)
			}
		}
		return nil
	}))
}
