package table

import (
	"time"

	"president/engine"
	"president/engine/bot"
	"president/engine/message"
)

// Effects is what the driver of a table must do after a command.
type Effects struct {
	Changed   bool      // views are out of date
	Moved     bool      // cards have been dealt, given or played
	Events    []Event   // for everyone at the table, in order
	Released  []Release // people whom the table has let go
	Placings  []Placing // rounds that are over for someone
	Champion  PlayerID  // has won a game
	SetUp     bool      // the setup to come, or the name, has changed
	Milestone bool      // cards were dealt or a round ended: save before anyone sees it
	Think     *Think    // a bot must think
	Wake      time.Time // when to send a Tick; zero for never
	Paused    bool      // it has closed in a pause, so its round counts for nobody
	Closed    bool      // the table is finished, and everyone still at it goes to the lobby
}

// Release sends someone to the lobby. Why is zero if they have just asked to go.
type Release struct {
	Player PlayerID
	Why    message.Message
}

// Think asks for a bot's choice, to come back as a [BotMove].
type Think struct {
	Level    bot.Level
	View     engine.View
	Position Position
}

func (t *Table) release(p *person, why message.Message) {
	t.effects.Released = append(t.effects.Released, Release{p.ID, why})
	t.effects.Changed = true
}
