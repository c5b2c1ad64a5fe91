package narrate

import (
	"testing"

	"president/engine"
	"president/table"
)

func TestWhatATableWaitsFor(t *testing.T) {
	hosted := table.Setup{Options: table.Options{Hosted: true}}
	for want, v := range map[string]table.View{
		"Type deal to start the game.":                       {Setup: hosted, Host: "ann", Hosting: true, You: engine.NoSeat},
		"The host, bo, deals when everyone is here.":         {Setup: hosted, Host: "bo"},
		"The game has not started.":                          {Host: "bo", You: engine.NoSeat},
		"Type deal to start a new game.":                     {Phase: table.Between, AwaitsHost: true, Hosting: true},
		"The host, bo, deals the next game.":                 {Phase: table.Between, AwaitsHost: true, Host: "bo"},
		"bo paused the table. Type unpause to go on.":        {Phase: table.Playing, PausedBy: "bo"},
		"bo paused the table. Anyone seated can unpause it.": {Phase: table.Playing, PausedBy: "bo", You: engine.NoSeat},
	} {
		if got := Prompt(&v, nil).Spoken; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
