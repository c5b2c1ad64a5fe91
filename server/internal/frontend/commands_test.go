package frontend

import (
	"errors"
	"strings"
	"testing"

	"president/engine/message"
	"president/server/internal/narrate"
)

func TestParamsGiveTheArity(t *testing.T) {
	for _, c := range []struct {
		params         string
		freeText       bool
		takes, refuses []string
	}{
		{"", false, []string{""}, []string{"a", "--json"}},
		{"CODE", false, []string{"a"}, []string{"", "a b"}},
		{"KEY [NOTE]", false, []string{"a", "a b"}, []string{"", "a b c"}},
		{"CODE [--json]", false, []string{"a", "--JSON a"}, []string{"--json", "a b"}},
		{"[NAME...]", false, []string{"", "a b c"}, nil},
		{"", true, []string{""}, []string{"a"}},
		{"NAME to NEW", true, []string{"a", "a b to c d"}, []string{""}},
		{"[CODE]", true, []string{"", "a b"}, nil},
	} {
		table, cmd := Table[int]{FreeText: c.freeText}, Command[int]{Name: "do", Params: c.params}
		for _, line := range c.takes {
			if err := table.Check(cmd, strings.Fields(line)); err != nil {
				t.Errorf("%q refuses %q: %v", c.params, line, err)
			}
		}
		for _, line := range c.refuses {
			want := strings.TrimSpace("usage: do " + c.params)
			if err := table.Check(cmd, strings.Fields(line)); misuse(err) != want {
				t.Errorf("%q with %q gives %v, want %v", c.params, line, err, want)
			}
		}
	}
}

func TestATableFindsAndListsItsCommands(t *testing.T) {
	table := Table[int]{Prefix: "admin ", Advice: message.Just(message.Text("try help")), Commands: []Command[int]{
		{Action: 1},
		{Name: "kick", Params: "NAME", About: message.Just(message.Text("disconnect")), Action: 2},
		{Name: "bans", About: message.Just(message.Text("list")), Action: 3},
	}}
	if cmd, err := table.Find("KICK"); err != nil || cmd.Action != 2 {
		t.Errorf("KICK gives %+v, %v", cmd, err)
	}
	if _, err := table.Find("\x1bx"); misuse(err) != `there is no admin command "\x1bx"; try help` {
		t.Errorf("an unknown name gives %v", err)
	}
	if got, want := table.Help(narrate.English), "admin kick NAME: disconnect.\nadmin bans: list."; got != want {
		t.Errorf("help is %q, want %q", got, want)
	}
}

// misuse is the words of a usage error, and empty for any other.
func misuse(err error) string {
	if _, ok := errors.AsType[UsageError](err); !ok {
		return ""
	}
	return narrate.English.Error(err)
}
