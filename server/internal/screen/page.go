package screen

import (
	"time"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"president/lobby"
	"president/server/internal/frontend"
	"president/server/internal/narrate"
	"president/server/internal/screen/review"
	"president/table"
)

// A page is one screenful, or a question laid over one. It holds only its own
// state, and is a pointer, so that the stack can tell it from others of its type.
//
// A page declares its traits by also implementing the interfaces below.
type page interface {
	draw(*env, *frame)
	press(*env, key)
}

// A tableHider keeps the player from seeing their table. While one is open the
// header says when they must act, and it is closed before their time runs out.
type tableHider interface{ hidesTable() }

// A clockCoverer shows no clock, so it is not redrawn every second.
type clockCoverer interface{ coversClock() }

// A talkShower has a place of its own for notices. Other pages get them under
// the header.
type talkShower interface{ showsTalk(lobby.View) bool }

// A textTaker gets printable keys and pastes as text, and only the other keys
// through press.
type textTaker interface{ write(text string) }

// A typingHolder has a field. Only the player closes it, or the rest of what they
// type would be taken as commands.
type typingHolder interface{ enterCloses() bool }

// A bottomPage is the lobby or the table, over which the other pages open.
type bottomPage interface {
	page
	// drawBackdrop draws what shows behind a question: no footer, and nothing to click.
	drawBackdrop(e *env, f *frame, chatting bool)
}

// A key is named as Bubble Tea names it, with letters in lower case.
type key string

// env is what pages may use. The terminal, input and timers are the model's alone.
type env struct {
	stack
	refusal

	session  session
	view     lobby.View
	talk     talk
	now      func() time.Time
	utf8     bool      // the terminal says that it can show Unicode
	tasks    []tea.Cmd // started while handling the current message
	quitting bool
	nextTry  *table.Retry // starts once the player sits out
	reviews  review.Shelf

	venue     frontend.Venue
	clipboard string // the next frame asks the terminal to copy this
	copied    bool   // the last key copied the invitation
}

func (e *env) quit() { e.quitting = true }

// refusal is why the last key did nothing. The page on top shows it.
type refusal struct{ problem string }

func (r *refusal) refuse(problem string) { r.problem = problem }

// try shows why a command was refused, and reports whether it worked.
func (r *refusal) try(err error) bool {
	if err != nil {
		r.refuse(sentence(err))
	}
	return err == nil
}

func sentence(err error) string {
	first, size := utf8.DecodeRuneInString(narrate.English.Error(err))
	return string(unicode.ToUpper(first)) + narrate.English.Error(err)[size:]
}
