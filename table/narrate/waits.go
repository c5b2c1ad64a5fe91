package narrate

import (
	"president/engine"
	"president/table"
)

// pause tells who paused the table, and how the pause ends.
func pause(v *table.View) Words {
	by := v.PausedBy + " paused the table. "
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
	if v.Host == "" {
		line = Plain.text("The host" + when)
	}
	return Words{Long: line, Spoken: line.String()}
}
