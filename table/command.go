package table

import (
	"time"

	"president/engine"
	"president/engine/message"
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
	// Connection says how a player is connected. It goes with the connection, and so is not stored.
	Connection struct {
		Player   PlayerID
		AutoPass bool // the table passes when they can play nothing (7.5)
		Reads    bool // they are a person and no program, so results can wait for them (7.8)
	}

	// Hint notes that a player is about to be given one (8.20).
	Hint struct{ Player PlayerID }
	// Say is a line of chat.
	Say struct {
		Player PlayerID
		Text   string
	}
	// BotMove answers a [Think]. An early one is kept until the bot's pause ends, and a late one is dropped.
	BotMove struct {
		Seat   engine.Seat
		Cards  engine.Cards
		With   engine.Cards // as in a [Play]
		At     Position
		Rushed bool // the expert could not finish its search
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
	Removed                  // by the table's host: not placed
	Excused                  // by the server's host: not placed
)

// The reasons that a command is refused, besides the engine's.
var (
	ErrAlreadyHere = message.New("refusal.already-here")
	errNotHere     = message.New("refusal.not-here")
	ErrNotSeated   = message.New("refusal.not-seated")
	errDealt       = message.New("refusal.dealt")
	ErrNotDealt    = message.New("refusal.not-dealt")
	ErrMovedOn     = message.New("refusal.moved-on")
)
