package lines

import (
	"bytes"
	"strings"
	"testing"

	"president/lobby"
	"president/table"
)

func TestSomeoneMovedToAnotherTableHearsWhy(t *testing.T) {
	games := newLobby(t, "", table.Timing{})
	viewOfOwnTable := func(name string) *lobby.View {
		player := connect(t, games, name)
		must(t, player.Open(player.Next().View.Defaults))
		return player.Next().View
	}
	var heard bytes.Buffer
	n := narrator{out: &heard}
	n.update(lobby.Update{View: viewOfOwnTable("ann"), Events: []table.Event{table.Notice("ann joined")}})
	n.update(lobby.Update{View: viewOfOwnTable("bo"), Events: []table.Event{table.Notice("the queue has moved")}})

	if text := heard.String(); strings.Contains(text, "joined") || !strings.Contains(text, "queue has moved") {
		t.Errorf("heard:\n%s", text)
	}
}
