package table

import (
	"time"

	"president/engine"
	"president/engine/bot"
)

// Effects is what the driver of a table must do after a command.
type Effects struct {
	Changed   bool      // views are out of date
	Events    []Event   // for everyone at the table, in order
	Released  []Release // people whom the table has let go
	Placings  []Placing // rounds that are over for someone
	Champion  PlayerID  // has won a game
	SetUp     bool      // the setup to come, or the name, has changed
	Milestone bool      // cards were dealt or a round ended: save before anyone sees it
	Think     *Think    // a bot must think
	Wake      time.Time // when to send a Tick; zero for never
	Closed    bool      // the table is finished, and everyone still at it goes to the lobby
}

// Release sends someone to the lobby. Why is empty if they have just asked to go.
type Release struct {
	Player PlayerID
	Why    Notice
}

// Think asks for a bot's choice, to come back as a [BotMove].
type Think struct {
	Level    bot.Level
	View     engine.View
	Position Position
}

// Event is a [Chat], a [Notice] or a [Result]: news that no later view repeats.
type Event interface{ event() }

// Chat is a line that someone said, cleaned.
type Chat struct {
	From string
	Text string
}

// Notice is a sentence about who came, went or changed seats.
type Notice string

// Result announces a finished round. Points and Winner go by that round's seats.
type Result struct {
	Round  int
	Record engine.Record
	Points []int
	Winner engine.Seat // of the game, or NoSeat
	Titles Titles

	Champion string // who has won the game, if it is over; they have no seat if they missed this round

	Ratings []RatingChange // by seat; the table leaves these to its driver
}

func (Chat) event()   {}
func (Notice) event() {}
func (Result) event() {}

// announce tells everyone of a change.
func (t *Table) announce(sentence string) {
	t.effects.Events = append(t.effects.Events, Notice(sentence))
	t.effects.Changed = true
}

func (t *Table) release(p *person, why Notice) {
	t.effects.Released = append(t.effects.Released, Release{p.ID, why})
	t.effects.Changed = true
}
