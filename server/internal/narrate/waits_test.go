package narrate

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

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
		if got := English.Prompt(&v, nil).Spoken; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAWaitForSomeoneWhoIsNotThereSaysHowLong(t *testing.T) {
	now := time.Now()
	setup, err := table.ParseSetup("classic seats=3 hosted", table.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	timing, rng := table.Timing{SeatHold: 2 * time.Minute, Pace: 1}, rand.New(rand.NewPCG(1, 1))
	tab := table.New(table.Config{Setup: setup, Timing: timing}, rng, now)
	do := func(commands ...table.Command) {
		for _, c := range commands {
			if _, err := tab.Do(now, c); err != nil {
				t.Fatal(err)
			}
		}
	}
	want := func(reader table.PlayerID, sentence string) {
		t.Helper()
		if w := English.Prompt(new(tab.View(reader)), nil); w.Spoken != sentence || !strings.HasPrefix(sentence, w.Long.String()) {
			t.Errorf("got %q and %q, want %q", w.Spoken, w.Long, sentence)
		}
	}
	for _, name := range []string{"ann", "bo", "cy"} {
		do(table.Join{Player: table.Player{ID: table.PlayerID(name), Name: name}})
	}
	do(table.Drop{Player: "ann"})
	want("bo", "ann is disconnected. A new host within 2 minutes.")

	do(table.Return{Player: "ann"}, table.By{Player: "ann", Action: table.Deal{}})
	if tab, err = tab.Snapshot().Restore(timing, rng, now); err != nil {
		t.Fatal(err)
	}
	owners, turn := tab.Owners(), tab.View("").Round.Turn
	other := owners[(turn+1)%3]
	do(table.Return{Player: other})
	want(other, "Waiting for "+string(owners[turn])+" to reconnect, for up to 2 minutes.")
}
