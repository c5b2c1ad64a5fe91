package lines

import (
	"bytes"
	"errors"
	"slices"
	"time"
	"unicode"
	"unicode/utf8"

	"president/engine"
	"president/engine/bot"
	"president/engine/message"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/internal/narrate"
	"president/table"
)

// narrator is the voice of the text mode. It remembers what the listener has
// heard, so as to say only what has changed.
type narrator struct {
	out        *bytes.Buffer
	printer    *narrate.Printer
	locale     frontend.Locale
	venue      frontend.Venue
	present    []lobby.Presence      // on connecting, for the greeting
	name       string                // empty until the greeting
	table      *table.View           // as last told; nil in the lobby
	daily      *lobby.DailyRound     // nil unless the latest table is the daily deal's
	tournament *lobby.TournamentView // as last told
	id         table.PlayerID
	invited    string // the command that brings a friend to it
	heard      progress
	prompt     string // the last one, until a move makes it stale

	choices lobby.Choices
	author  authorship
	rung    turn

	untold, told engine.Tips // by the coach
}

func (n *narrator) say(m message.Message) { n.print(n.printer.Text(m)) }

func (n *narrator) tell(w narrate.Words) { n.print(w.Spoken) }

// print writes a line, unless it is empty.
func (n *narrator) print(text string) {
	if text != "" {
		n.out.WriteString(text + "\n")
	}
}

// styled is the printer for what has a brief style.
func (n *narrator) styled() *narrate.Printer {
	if n.choices.Brief {
		return n.printer.Briefly()
	}
	return n.printer
}

func (n *narrator) person(name string) message.Person {
	return message.Person{Name: name, You: name == n.name}
}

// called is a name in a list, and subject one that starts a line.
func (n *narrator) called(name string) message.Message  { return narrate.Listed(n.person(name)) }
func (n *narrator) subject(name string) message.Message { return narrate.Subject(n.person(name)) }

func (n *narrator) moved() { n.author.sent = true }

func (n *narrator) update(u lobby.Update) {
	if u.View != nil {
		if n.name == "" {
			n.name = u.View.Name
			n.greet(u.View)
		}
		if u.View.Table != nil { // its last result may come with the lobby
			n.daily = u.View.Daily
		}
		n.name, n.choices, n.invited = u.View.Name, u.View.Choices, n.venue.Invitation(u.View)
		n.id = u.View.ID
		n.author.away = isAway(n.table) || isAway(u.View.Table)
		n.untold = u.View.Untold &^ n.told
	}
	if u.View != nil && n.table == nil && u.View.Table != nil {
		// The description of the table covers whatever these would say. Someone
		// who is moved from one table to another needs to hear why.
		u.Events = slices.DeleteFunc(u.Events, func(e table.Event) bool { _, chat := e.(table.Chat); return !chat })
	}
	for _, event := range u.Events {
		if u.View == nil || !n.promptRepeats(event, u.View.Table) {
			n.event(event)
		}
	}
	if u.View != nil {
		isNew, wasInLobby := n.isNew(u.View.Table), n.table == nil && n.tournament == nil
		n.followTournament(u.View.Tournament)
		if n.moveTo(u.View.Table); isNew && u.View.MayLearn {
			n.say(message.New("text-turn.may-learn"))
		}
		if !wasInLobby && inLobby(u.View) {
			n.say(message.New("text-lobby.back"))
		}
	}
}

func (n *narrator) event(event table.Event) {
	switch e := event.(type) {
	case table.Chat:
		n.say(message.New("text-table.chat").Who(n.person(e.From)).Text("text", e.Text))
	case table.News:
		n.author.hear(e, n.id)
		n.event(table.Notice{Message: narrate.News(e, n.id)})
	case table.Notice:
		n.print(n.printer.Sentence(n.printer.Text(e.Message)))
	case table.Result:
		n.result(e)
	case lobby.DailyResult:
		n.dailyResult(e)
	}
}

// isNew reports whether v is of a table that the listener has only now come to.
func (n *narrator) isNew(v *table.View) bool {
	return v != nil && (n.table == nil || n.table.Code != v.Code)
}

// moveTo tells the difference between the last view and v.
func (n *narrator) moveTo(v *table.View) {
	was, isNew := n.table, n.isNew(v)
	n.table = v
	switch {
	case v == nil:
		return
	case isNew:
		n.arrive()
	default:
		n.tellStop(was, v)
		n.follow()
		n.tellLesson(was, v)
		if !was.GameOver || was.Rounds != v.Rounds {
			n.describeFinalStandings()
		}
		if now := n.printer.Standing(v); now.Spoken != n.printer.Standing(was).Spoken {
			n.tell(now)
		}
	}
	n.coach(n.styled().CoachPosition(v.Round, n.untold))
	if n.promptOf(v) != n.prompt {
		n.ask()
	}
}

// arrive describes a table that the listener knows nothing of.
func (n *narrator) arrive() {
	v := n.table
	n.prompt, n.author = "", authorship{away: isAway(v)}
	n.heard = progress{round: v.Rounds, swaps: len(ownSwaps(v.Round.Swaps, v.You)), steps: len(v.Round.Steps)}
	if v.Guide != nil && len(v.Round.Steps) == 0 {
		n.nameTable()
	} else {
		n.describeTable()
	}
	if v.Hosting && v.Phase == table.Gathering {
		n.invitation()
	}
	n.tell(n.printer.Standing(v))
	if len(v.Round.Hand) > 0 && !n.promptHasHand() {
		n.describeHand()
	}
}

func (n *narrator) refusal(why error) {
	text := n.printer.Sentence(n.printer.Error(why))
	if errors.Is(why, table.ErrOffScript) { // a lesson's nudge is no error
		first, size := utf8.DecodeRuneInString(text)
		n.print(string(unicode.ToTitle(first)) + text[size:])
	} else {
		n.say(message.New("input.error").Text("why", text))
	}
}

func (n *narrator) help(text string) { n.print(text) }

func (n *narrator) linkCode(code string, goodFor time.Duration) {
	n.say(withCode(message.New("text-lobby.link-code"), code).With("wait", message.Wait(goodFor)))
	n.say(message.New("text-lobby.link-how").Text("code", code))
}

func (n *narrator) hint(a bot.Advice) {
	if n.table != nil { // only a player at a table is given one
		n.tell(n.printer.Hint(n.table, a))
	}
}

func (n *narrator) unchanged() { n.tell(n.printer.Standing(n.table)) }

func (n *narrator) recall(t topic) {
	if n.table == nil {
		n.describeTournament()
		return
	}
	switch t {
	case theHand:
		n.describeHand()
	case theQueue:
		n.describeQueue()
	case theTable:
		n.describeTable()
		n.tell(n.printer.Standing(n.table))
		n.ask()
	}
}
