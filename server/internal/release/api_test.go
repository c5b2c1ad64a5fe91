package release

import (
	"bytes"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/gcexportdata"
	"golang.org/x/tools/go/packages"
)

const module = "president"

// exportedAPI is the packages that another module can import.
func exportedAPI(t *testing.T) *apidiff.Module {
	t.Helper()
	listed, err := packages.Load(&packages.Config{Mode: packages.NeedName}, module+"/...")
	check(t, err)
	var paths []string
	for _, pkg := range listed {
		if pkg.Name != "main" && !isInternal(pkg.PkgPath) {
			paths = append(paths, pkg.PkgPath)
		}
	}
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, paths...)
	if check(t, err); packages.PrintErrors(loaded) > 0 {
		t.Fatal("the packages do not compile")
	}
	api := &apidiff.Module{Path: module}
	for _, pkg := range loaded {
		api.Packages = append(api.Packages, pkg.Types)
	}
	return api
}

func isInternal(path string) bool { return slices.Contains(strings.Split(path, "/"), "internal") }

// adoptAliasedTypes treats an internal type that pkg exports by an alias as pkg's own.
// Moving a type behind an alias breaks no program, but apidiff would report the move
// and not compare the type's fields and methods.
func adoptAliasedTypes(pkg *types.Package) {
	for _, name := range pkg.Scope().Names() {
		alias, ok := pkg.Scope().Lookup(name).(*types.TypeName)
		if !ok || !alias.Exported() {
			continue
		}
		if named, ok := types.Unalias(alias.Type()).(*types.Named); ok && named.Obj().Pkg() != nil && isInternal(named.Obj().Pkg().Path()) {
			*named.Obj() = *types.NewTypeName(token.NoPos, pkg, name, named)
		}
	}
}

// apiFile is where a package's export data is kept: engine/bot in api/engine.bot.
func (b baseline) apiFile(pkg string) string {
	return filepath.Join(b.path(apiFolder), strings.ReplaceAll(strings.TrimPrefix(pkg, module+"/"), "/", "."))
}

func (b baseline) writeAPI(t *testing.T, api *apidiff.Module) {
	t.Helper()
	check(t, os.Mkdir(b.path(apiFolder), 0o755))
	for _, pkg := range api.Packages {
		var data bytes.Buffer
		check(t, gcexportdata.Write(&data, token.NewFileSet(), pkg)) // an empty set leaves out this checkout's paths
		check(t, os.WriteFile(b.apiFile(pkg.Path()), data.Bytes(), 0o644))
	}
}

func (b baseline) readAPI(t *testing.T) *apidiff.Module {
	t.Helper()
	files, err := os.ReadDir(b.path(apiFolder))
	check(t, err)
	api, imports := &apidiff.Module{Path: module}, map[string]*types.Package{}
	for _, file := range files {
		path := module + "/" + strings.ReplaceAll(file.Name(), ".", "/")
		data, err := os.ReadFile(b.apiFile(path))
		check(t, err)
		pkg, err := gcexportdata.Read(bytes.NewReader(data), token.NewFileSet(), imports, path)
		check(t, err)
		api.Packages = append(api.Packages, pkg)
	}
	return api
}

func testAPI(t *testing.T, today *apidiff.Module, b baseline) {
	released := b.readAPI(t)
	for _, pkg := range slices.Concat(released.Packages, today.Packages) {
		adoptAliasedTypes(pkg)
	}
	for _, change := range apidiff.ModuleChanges(released, today).Changes {
		if !change.Compatible {
			t.Error(change.Message)
		}
	}
}
