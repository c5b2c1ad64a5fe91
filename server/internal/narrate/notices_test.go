package narrate

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestANoticeAboutTheReaderSaysYou(t *testing.T) {
	for notice, want := range map[string]string{
		"ann is back":    "You are back",
		"ann b is back":  "ann b is back",
		"joann is back":  "joann is back",
		"ann takes time": "ann takes time",
		"ann ran out of time twice; a bot plays the seat":      "You ran out of time twice; a bot plays for you",
		"bo lost the connection; a bot plays the seat":         "bo lost the connection; a bot plays the seat",
		"ann came last and joins the queue; bo takes the seat": "You came last and join the queue; bo takes the seat",
		"ann was away too long; bo takes the seat":             "You were away too long; bo takes the seat",
		"bo sits out; ann takes the seat":                      "bo sits out; you take the seat",
		"ann takes the seat of bo, who was away too long":      "You take the seat of bo, who was away too long",
		"bo takes the seat of ann, who was away too long":      "bo takes your seat, as you were away too long",
	} {
		if got := Addressed(notice, "ann"); got != want {
			t.Errorf("%q became %q, want %q", notice, got, want)
		}
	}
}

// The table words its own notices, so a new or reworded one must be added to secondPerson.
func TestEveryNoticeInTheScenariosCanSayYou(t *testing.T) {
	aboutAPlayer := regexp.MustCompile(`(?m)^  ((ann|bob|cy|dee|eve) [a-z].*)$`)
	byTheRunner := regexp.MustCompile(`goes to the lobby:|wins without a seat`) // not notices
	files, _ := filepath.Glob("../../table/testdata/*.txt")
	found := 0
	for _, file := range files {
		scenario, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range aboutAPlayer.FindAllStringSubmatch(string(scenario), -1) {
			if byTheRunner.MatchString(match[1]) {
				continue
			}
			found++
			if got := Addressed(match[1], match[2]); !strings.HasPrefix(got, "You ") {
				t.Errorf("%s: %s reads %q", file, match[2], got)
			}
		}
	}
	if found == 0 {
		t.Error("the scenarios have no notices")
	}
}
