package table

import (
	"errors"
	"time"

	"president/engine"
)

// Command is one thing that can happen to a table.
type Command interface{ apply(*Table) error }

type (
	// Join seats a player during the gathering, and otherwise queues them (8.2, 8.3).
	Join struct {
		Player Player
		Quick  bool // came by quick play, and so may be moved to a new table (8.9)
	}
	// Watch adds a watcher.
	Watch struct{ Player Player }
	// Leave gives up a seat, a place in the queue, or watching (8.6).
	Leave struct {
		Player PlayerID
		How    Departure
	}
	// Rename changes a player's name wherever the table has it.
	Rename struct {
		Player PlayerID
		Name   string
	}
	// Drop says that a player's connection is gone (8.6, 8.7).
	Drop struct{ Player PlayerID }
	// Return says that a player has connected again, which resumes them.
	Return struct{ Player PlayerID }
	// Resume takes a seat back from the bot (7.2), calls off a plan to give it up, or
	// ends sitting out (8.14).
	Resume struct{ Player PlayerID }
	// Attend is only the first of those, for a try at moving that never reached the table.
	Attend struct{ Player PlayerID }
	// SitOut gives up a seat at the next deal, or a place in the queue at once (8.14).
	SitOut struct{ Player PlayerID }
	// LeaveAfter leaves when the round ends, or at once if the player is in none (8.14).
	LeaveAfter struct{ Player PlayerID }
	// Ready says that a player has seen the results (8.16).
	Ready struct{ Player PlayerID }
	// Pause stops the clocks and the bots, and refuses moves (8.13).
	Pause struct{ Player PlayerID }
	// Unpause ends a pause.
	Unpause struct{ Player PlayerID }
	// Cover says whether a page hides the table from a player, which can stop it (7.4).
	Cover struct {
		Player  PlayerID
		Covered bool
	}
	// Set is the host's change of setup (8.12).
	Set struct {
		Player PlayerID
		Setup  Setup
	}
	// Keep makes this a standing table, or with no name an ordinary one again (8.18).
	Keep struct {
		Name   Name
		Keeper PlayerID
	}
	// Deal ends the gathering (8.2), or a hosted table's wait after a game (8.11).
	Deal struct{ Player PlayerID }
	// Play makes a move. No cards are a pass.
	Play struct {
		Player PlayerID
		Cards  engine.Cards
		At     Position
	}
	// AutoPass has the table pass for a player who can play nothing (7.5). It goes with
	// a connection, and so is not stored.
	AutoPass struct {
		Player PlayerID
		On     bool
	}
	// PassTrick passes for the rest of the trick that was open at a position (7.6).
	PassTrick struct {
		Player PlayerID
		At     Position
		Undo   bool
	}
	// Skip has the bots finish at once, and leaves out the results (8.21).
	Skip struct{ Player PlayerID }
	// Give makes a gift in the swap.
	Give struct {
		Player PlayerID
		Cards  engine.Cards
	}
	// Hint notes that a player is about to be given one (8.20).
	Hint struct{ Player PlayerID }
	// Say is a line of chat.
	Say struct {
		Player PlayerID
		Text   string
	}
	// BotMove answers a [Think]. A late one is dropped.
	BotMove struct {
		Seat  engine.Seat
		Cards engine.Cards
		At    Position
	}
	// Postpone moves every clock and hold on, by a time in which the table was not run.
	Postpone struct{ By time.Duration }
	// Tick carries out the next thing that is due, if anything is.
	Tick struct{}
)

// Departure is how someone comes to leave, which decides their [Placing] in a
// round that they still hold cards in.
type Departure uint8

// The ways to leave.
const (
	Chose   Departure = iota // a forfeit
	Removed                  // by another player: placed as the bot finishes, for worse but not for better
	Excused                  // by the server's host: not placed
)

// The reasons that a command is refused, besides the engine's.
var (
	ErrAlreadyHere = errors.New("you are at this table already")
	errNotHere     = errors.New("you are not at this table")
	ErrNotSeated   = errors.New("you have no seat at this table")
	errDealt       = errors.New("the cards are dealt already")
	ErrNotDealt    = errors.New("the cards are not dealt yet")
	ErrMovedOn     = errors.New("too late: the table has moved on")
)
