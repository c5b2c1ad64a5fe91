package screen

import (
	"time"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"president/engine/message"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
	"president/server/internal/screen/review"
	"president/table"
)

// A page is one screenful, or a question laid over one. It holds only its own
// state, and is a pointer, so that the stack can tell it from others of its type.
//
// A page declares its traits by also implementing the interfaces below.
type page interface {
	draw(*env, *frame)
	bindings(*env) []binding
}

// A keyCatcher may hold a key back from its bindings.
type keyCatcher interface{ catches(*env, key) bool }

// A footerPinner has keys that go to the right edge, where they keep their places as
// the others come and go.
type footerPinner interface{ pins(key) bool }

// A tableHider keeps the player from seeing their table. While one is open the
// header says when they must act, and it is closed before their time runs out.
type tableHider interface{ hidesTable() }

// A clockCoverer shows no clock, so it is not redrawn every second.
type clockCoverer interface{ coversClock() }

// A talkShower has a place of its own for notices. Other pages get them under
// the header.
type talkShower interface{ showsTalk(lobby.View) bool }

// A textTaker gets printable keys and pastes as text, and only the other keys
// through its bindings.
type textTaker interface{ write(text string) }

// A typingHolder has a field. Only the player closes it, or the rest of what they
// type would be taken as commands.
type typingHolder interface{ enterCloses() bool }

// A bottomPage is the lobby, the table or a tournament's board, over which the other pages open.
type bottomPage interface {
	page
	// drawBackdrop draws what shows behind a question: no footer, and nothing to click.
	drawBackdrop(e *env, f *frame, chatting bool)
}

// env is what pages may use. The terminal, input and timers are the model's alone.
type env struct {
	stack
	words   *phrase.Printer
	problem string // why the last key did nothing; the page on top shows it
	pressed key    // the one being handled
	size    Size
	keyRoom []binding // see [env.bindingsOf]

	session   *frontend.Session
	archive   func() archive // charges for one look
	expert    expert
	view      lobby.View
	talk      talk
	now       func() time.Time
	terminal  canvas.Charset // what it says that it can show
	eastAsian bool           // by its locale
	symbols   symbolWidth
	tasks     []tea.Cmd // started while handling the current message
	quitting  bool
	nextTry   *table.Retry // starts once the player sits out
	dailyDue  *dailyPage   // opens once the player is back in the lobby
	reviews   review.Shelf

	venue     frontend.Venue
	clipboard string // the next frame asks the terminal to copy this
	copied    bool   // the last key copied the invitation, or the line to share
}

func (e *env) quit() { e.quitting = true }

func say(key message.Key) message.Message { return message.New(key) }

func (e *env) refuse(problem message.Message) { e.problem = e.words.Text(problem) }

// try shows why a command was refused, and reports whether it worked.
func (e *env) try(err error) bool {
	if err != nil {
		e.problem = e.sentence(err)
	}
	return err == nil
}

// send does something at the table, or shows why not.
func (e *env) send(action table.Action) bool { return e.try(e.session.Act(action)) }

// command is a binding's work, where that is one command to the lobby.
func command(c lobby.Command) func(*env) { return func(e *env) { e.try(e.session.Do(c)) } }

// sentence is a refusal with a capital, to stand alone.
func (e *env) sentence(err error) string {
	text := e.words.Error(err)
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// problemOr is why the last key did nothing, or else a page's own note.
func (e *env) problemOr(note canvas.Line) canvas.Line {
	if e.problem != "" {
		return canvas.Bad.Text(e.problem)
	}
	return note
}

// stress is a line with a key to press in it.
func (e *env) stress(style, emphasis canvas.Style, m message.Message, k key) canvas.Line {
	return e.words.Stress(style, emphasis, m.Text("key", string(k)))
}
