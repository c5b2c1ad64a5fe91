package lines

import (
	"bytes"
	"strings"
	"testing"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/narrate"
	"president/table"
)

func TestSomeoneMovedToAnotherTableHearsWhy(t *testing.T) {
	games := newLobby(t, "", table.Timing{})
	viewOfOwnTable := func(name string) *lobby.View {
		player := connect(t, games, name)
		must(t, player.Do(lobby.SetUp{Setup: player.Next().View.Defaults}))
		return player.Next().View
	}
	var heard bytes.Buffer
	n := narrator{printer: narrate.English, out: &heard}
	n.update(lobby.Update{View: viewOfOwnTable("ann"), Events: []table.Event{table.Notice{Message: message.Just(message.Text("ann joined"))}}})
	n.update(lobby.Update{View: viewOfOwnTable("bo"), Events: []table.Event{table.Notice{Message: message.Just(message.Text("the queue has moved"))}}})

	if text := heard.String(); strings.Contains(text, "joined") || !strings.Contains(text, "queue has moved") {
		t.Errorf("heard:\n%s", text)
	}
}
