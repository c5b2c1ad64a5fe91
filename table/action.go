package table

import "president/engine"

// Action is something that a player does at a table, and that the table alone decides on.
// A front end sends it as it is, and the lobby says whose it is with [By].
type Action interface{ act(*Table, PlayerID) error }

// By is the [Command] for a player's action.
type By struct {
	Player PlayerID
	Action Action
}

func (c By) apply(t *Table) error {
	t.see(c.Player)
	return c.Action.act(t, c.Player)
}

type (
	// Resume takes a seat back from the bot (7.2), calls off a plan to give it up, or
	// ends sitting out (8.14).
	Resume struct{}

	// Attend is only the first of those, for a try at moving that never reached the table.
	Attend struct{}

	// SitOut gives up a seat at the next deal, or a place in the queue at once (8.14).
	SitOut struct{}

	// LeaveAfter leaves when the round ends, or at once if the player is in none (8.14).
	LeaveAfter struct{}

	// Ready says that a player has seen the results (8.16).
	Ready struct{}

	// Pause stops the clocks and the bots, and refuses moves (8.13).
	Pause struct{}

	// Unpause ends a pause.
	Unpause struct{}

	// Cover says whether a page hides the table from a player, which can stop it (7.4).
	Cover struct {
		Covered bool
	}

	// Finish makes the round in play the game's last, or calls that off (8.23).
	Finish struct{ Undo bool }

	// MakeHost hands the host's role to the player with a name, as typed (8.10).
	MakeHost struct{ Name string }

	// Challenge takes up the offer of better bots, and deals (8.26).
	Challenge struct{}

	// Deal ends the gathering (8.2), or a hosted table's wait after a game (8.11).
	Deal struct{}

	// Play makes a move. No cards are a pass.
	Play struct {
		Cards engine.Cards
		With  engine.Cards // the gift and then the discard (11.8); with none, the weakest go
		At    Position
	}

	// PassTrick passes for the rest of the trick that was open at a position (7.6).
	PassTrick struct {
		At   Position
		Undo bool
	}

	// Skip has the bots finish at once, and leaves out the results (8.21).
	Skip struct{}

	// Give makes a gift in the swap.
	Give struct {
		Cards engine.Cards
	}
)
