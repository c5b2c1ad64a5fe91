package main

import (
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

func TestEveryModuleInTheProgramHasItsNotice(t *testing.T) {
	t.Parallel()
	notices, err := exec.CommandContext(t.Context(), "packaging/notices.sh").Output()
	check(t, err)
	modules, err := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}", ".").Output()
	check(t, err)
	for _, name := range append(strings.Fields(string(modules)), runtime.Version()) {
		_, rest, _ := strings.Cut(string(notices), "==== "+name+" ")
		if text, _, _ := strings.Cut(rest, "\n==== "); !strings.Contains(strings.ToLower(text), "copyright") && !strings.Contains(text, "public domain") {
			t.Errorf("the notice of %s is %.200q", name, text)
		}
	}
	if !strings.Contains(readText(t, "packaging/nfpm.yaml"), "src: ${NOTICES}") {
		t.Error("the packages leave the notices out")
	}
}
