// Package lines is the game in plain lines: sentences for a screen reader, or JSON
// for a program. Both take the same commands, which docs/protocol.md describes.
package lines

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"time"

	"president/engine"
	"president/engine/bot"
	"president/engine/message"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/internal/narrate"
	"president/server/protocol"
	"president/table"
)

// Stream is a player's connection.
type Stream struct {
	In  io.Reader
	Out io.Writer

	// Width is nil unless the player has a terminal, which sends keys and not lines.
	Width func() int
	Dumb  bool // the terminal knows no escape sequences
}

// Text plays in sentences until the player quits, the input ends or the lobby ends
// the session. It may leave a read of s.In behind, which closing the connection ends.
func Text(ctx context.Context, player *frontend.Session, s Stream) error {
	_ = player.Do(lobby.UseChoices{}) // fails only once the session has ended
	in, out := s.open(s.Out)
	g := &game{player: player, out: out, late: &lateGuard{}}
	n := &narrator{out: &g.said, printer: player.Printer, locale: player.Locale, venue: player.Venue, present: player.Session.Reader().Who()} // not charged, as it is no input
	g.voice, g.dialect = n, textDialect(n)
	return g.run(ctx, in)
}

// JSON is [Text] for programs. It echoes nothing, so that every line is JSON.
func JSON(ctx context.Context, player *frontend.Session, s Stream) error {
	in, _ := s.open(io.Discard)
	g := &game{player: player, out: s.Out}
	g.voice = &reporter{out: &g.said, venue: player.Venue}
	g.dialect = jsonDialect()
	return g.run(ctx, in)
}

// dialect is what one mode understands.
type dialect struct {
	commands  frontend.Table[action]
	printer   *narrate.Printer
	help      string
	forPeople bool
	long      []string // the commands whose answers take a while to read
}

func textDialect(n *narrator) dialect {
	return dialect{commands: textCommands(n), printer: n.printer, help: HelpPage(n.printer), forPeople: true, long: []string{"help", "rules", "review"}}
}

func jsonDialect() dialect {
	return dialect{commands: commands(), printer: narrate.English, help: helpPage(narrate.English, commands())}
}

// voice is how one mode says things.
type voice interface {
	update(lobby.Update)
	refusal(error)
	hint(bot.Advice)
	help(text string)
	tables(*lobby.View)
	standings(lobby.Standings)
	evenings([]table.Evening)
	who([]lobby.Presence)
	linkCode(code string, goodFor time.Duration)
	devices([]lobby.Device)
	coached() engine.Tips // the rules that it has explained since it was last asked

	// These are only for a player at a table.
	recall(topic)
	invitation()
	moved()     // the table took a move or a gift, which the next update has
	warn()      // their time is running out
	unchanged() // a command asked for what was so already
}

// topic is something that a player can ask to hear again.
type topic uint8

const (
	theHand topic = iota
	theTable
	theQueue
)

// game is one player's run of commands.
type game struct {
	player *frontend.Session
	view   lobby.View // the newest that was told
	late   *lateGuard
	voice  voice
	said   bytes.Buffer // by the voice, and not yet sent
	out    io.Writer
	over   bool

	dialect dialect
	ctx     context.Context // ends with the run
	pending <-chan func()   // the answer to a slow command; nil while there is none

	asked, answering protocol.Verb // the command that waits for a yes, and that of the line being run
	lately, earlier  []byte        // what has been sent since the last command, and before it
	friend           string        // whom the daily deal was last compared with; empty for the expert
	reading          bool          // the table has been asked to wait for the next line
	backAt           time.Time     // when a try last gave way to the player's own table
	warnedAt         time.Time     // the last warning that came due
}

// run reads a line only when all that came of the one before has been sent, but for
// a pending answer: a turn may come first.
func (g *game) run(ctx context.Context, in lineReader) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	g.ctx = ctx
	_, piped := in.(*pipe) // whose writer may close it and still read the answers
	var next <-chan func() // nil while no line is being read
	for {
		g.catchUp()
		if err := g.send(); err != nil || g.over && (g.pending == nil || !piped) {
			return err
		}
		delay := g.player.Pacer.Delay()
		if next == nil && delay == nil && !g.over {
			next = inBackground(func() func() {
				line, err := in.readLine()
				return func() { g.take(line, err) }
			})
		}
		select {
		case take := <-next:
			next = nil
			g.catchUp()
			take()
		case answer := <-g.pending:
			g.pending = nil
			answer()
		case <-g.warningDue():
			g.warn()
		case <-delay:
		case <-g.player.Changed():
		case <-g.player.Done():
			g.over, g.pending = true, nil
		case <-ctx.Done():
			return nil
		}
	}
}

// catchUp says what has happened since it last did.
func (g *game) catchUp() { g.tell(g.player.Next()) }

func (g *game) tell(update lobby.Update) {
	trouble := g.view.CannotSave
	if update.View != nil {
		g.late.update(g.view.Table, update.View.Table)
		g.noteReturn(update.View.Table)
		g.view = *update.View
	}
	g.voice.update(update)
	if !isStopped(g.view.Table) {
		g.waitForReader(false) // or it would stop out of the blue when the others leave
	}
	if told := g.voice.coached(); told != 0 {
		_ = g.player.Do(lobby.Coached{Told: told}) // fails only once the session has ended
	}
	switch g.view.CannotSave {
	case trouble:
	case false:
		g.notify(message.New("confirmed.saving"))
	default:
		g.notify(message.New("notice.cannot-save"))
	}
}

// notify tells this player alone, in the way that a table tells everyone.
func (g *game) notify(m message.Message) {
	g.voice.update(lobby.Update{Events: []table.Event{table.Notice{Message: m}}})
}

func (g *game) send() error {
	g.remember(g.said.Bytes())
	_, err := g.said.WriteTo(g.out)
	return err
}

func (g *game) take(line string, err error) {
	g.player.Pacer.Charge(frontend.LineCost)
	switch {
	case err == nil:
		err = g.runLine(line)
	case !errors.Is(err, errTooLong):
		g.over, err = true, nil // however the input ends, it is a dropped connection
	}
	g.refuse(err)
}

func (g *game) refuse(err error) {
	if err != nil && g.player.Err() == nil { // why a session ended is told once, by the caller
		g.voice.refusal(err)
	}
}

func (g *game) runLine(line string) error {
	long := false
	defer func() { g.waitForReader(long) }()
	if g.dialect.forPeople {
		line = inFull(g.dialect.printer, g.answered(line), g.view.Table)
	}
	c, err := protocol.ParseCommand(line)
	switch {
	case err != nil:
		return g.rejectMove(c, err)
	case c.Verb == "":
		return nil
	}
	all := g.dialect.commands
	cmd, err := all.Find(string(c.Verb))
	if err != nil {
		return err
	}
	if err := all.Check(cmd, strings.Fields(c.Args)); err != nil {
		return err
	}
	g.player.Pacer.Charge(cmd.Cost)
	g.earlier, g.lately = g.lately, nil
	err = cmd.Action(g, c)
	long = err == nil && slices.Contains(g.dialect.long, cmd.Name)
	return err
}
