package narrate

import (
	"strings"

	"president/engine"
	"president/engine/english"
	"president/table"
)

// maxAwaited is the most people that a short line names as not ready.
const maxAwaited = 3

// pause tells who paused the table, and how the pause ends.
func pause(v *table.View) Words {
	by := English.Text(v.Pause()) + ". "
	if v.You == engine.NoSeat && !v.Hosting {
		const how = "Anyone seated can unpause it."
		return Words{Long: Strong.text(by).add(Plain, how), Spoken: by + how}
	}
	return Words{Long: Strong.text(by).add(Accent, "Press z to unpause."), Spoken: by + "Type unpause to go on."}
}

// dealing tells who can start a game, before the first or after one that waits for the host.
func dealing(v *table.View) Words {
	switch {
	case v.AwaitsHost && v.Hosting:
		return Words{Long: Accent.text("Press d to deal ").add(Plain, "a new game."), Spoken: "Type deal to start a new game."}
	case v.AwaitsHost:
		return hostDeals(v, " deals the next game.")
	case v.Options.Hosted && v.Host != "" && !v.Hosting:
		return hostDeals(v, " deals when everyone is here.")
	case v.You == engine.NoSeat && !v.Hosting:
		return Words{Spoken: "The game has not started."}
	}
	line := Accent.text("Press enter to deal ").add(Plain, "when everyone is here.")
	if !v.Deadline.IsZero() {
		line = Accent.text("Press enter to deal, ").add(Plain, "or wait for more players.")
	}
	return Words{Long: line, Spoken: "Type deal to start the game."}
}

func hostDeals(v *table.View, when string) Words {
	line := Plain.text("The host, ").add(Strong, v.Host).add(Plain, ","+when)
	switch {
	case v.Host == "":
		line = Plain.text("The host" + when)
	case v.HostGone:
		line = Strong.text(v.Host).add(Plain, " is disconnected. A new host within "+english.Duration(v.Timing.SeatHold)+".")
	}
	return Words{Long: line, Spoken: line.String()}
}

// awaiting is the wait for a seat whose owner has not been seen since a restart.
func awaiting(v *table.View, seat engine.Seat) string {
	wait := "Waiting for " + v.Seats[seat].Name + " to reconnect"
	if v.Deadline.IsZero() {
		wait += ", for up to " + english.Duration(v.Timing.SeatHold)
	}
	return wait
}

// Readiness tells who has yet to say that they have seen the results, once somebody
// has: Long, and Short for a crowd.
func Readiness(v *table.View) Words {
	var ready, awaited []string
	for i, seat := range v.Seats {
		name := seat.Name
		if engine.Seat(i) == v.You {
			name = "you"
		}
		switch {
		case seat.Bot, seat.Away:
		case seat.Ready:
			ready = append(ready, name)
		default:
			awaited = append(awaited, name)
		}
	}
	if len(ready) == 0 || len(awaited) == 0 || v.AwaitsHost {
		return Words{}
	}
	waiting := Plain.text("Waiting for " + english.Series(awaited, "and"))
	w := Words{Long: Good.text("Ready: " + strings.Join(ready, ", ") + ". ").join(waiting), Short: waiting}
	if len(awaited) > maxAwaited {
		w.Short = Plain.text("Waiting for " + english.Plural(len(awaited), "player"))
	}
	return w
}
