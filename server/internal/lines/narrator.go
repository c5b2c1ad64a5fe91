package lines

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"president/engine"
	"president/engine/bot"
	"president/engine/english"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/internal/narrate"
	"president/table"
)

// narrator is the voice of the text mode. It remembers what the listener has
// heard, so as to say only what has changed.
type narrator struct {
	out     *bytes.Buffer
	venue   frontend.Venue
	present []lobby.Presence // on connecting, for the greeting
	name    string           // empty until the greeting
	table   *table.View      // as last told; nil in the lobby
	id      table.PlayerID
	invited string // the command that brings a friend to it
	heard   progress
	prompt  string // the last one, until a move makes it stale

	choices lobby.Choices
	author  authorship
	rung    turn

	untold, told engine.Tips // by the coach
}

func (n *narrator) say(format string, args ...any) { fmt.Fprintf(n.out, format+"\n", args...) }

func (n *narrator) tell(w narrate.Words) {
	if text := n.wording(w); text != "" {
		n.say("%s", text)
	}
}

func (n *narrator) wording(w narrate.Words) string {
	if n.choices.Brief {
		return cmp.Or(w.Brief, w.Spoken)
	}
	return w.Spoken
}

// called is a name in the middle of a sentence.
func (n *narrator) called(name string) string {
	if name == n.name {
		return "you"
	}
	return name
}

// subject is a name at the start of one.
func (n *narrator) subject(name string) string {
	if name == n.name {
		return "You"
	}
	return name
}

func (n *narrator) moved() { n.author.sent = true }

func (n *narrator) update(u lobby.Update) {
	if u.View != nil {
		if n.name == "" {
			n.greet(u.View)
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
		n.moveTo(u.View.Table)
	}
}

func (n *narrator) event(event table.Event) {
	switch e := event.(type) {
	case table.Chat:
		if e.From == n.name {
			n.say("You say: %s", e.Text)
		} else {
			n.say("%s says: %s", e.From, e.Text)
		}
	case table.News:
		n.author.hear(e, n.id)
		n.event(table.Notice{Message: e.Message(n.id)})
	case table.Notice:
		n.say("%s", sentence(narrate.English.Text(e.Message)))
	case table.Result:
		n.result(e)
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
	case v == nil && was != nil:
		n.say("You are in the lobby.")
		return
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
		if now := narrate.Standing(v); now.Spoken != narrate.Standing(was).Spoken {
			n.tell(now)
		}
	}
	n.coach(narrate.CoachPosition(v.Round, n.untold))
	if promptOf(v) != n.prompt {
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
	n.tell(narrate.Standing(v))
	if len(v.Round.Hand) > 0 && !n.promptHasHand() {
		n.describeHand()
	}
}

func (n *narrator) refusal(why error) {
	if errors.Is(why, table.ErrOffScript) {
		text := sentence(narrate.English.Error(why))
		n.say("%s", strings.ToUpper(text[:1])+text[1:])
	} else {
		n.say("Error: %s", sentence(narrate.English.Error(why)))
	}
}

func (n *narrator) help(text string) { n.say("%s", text) }

func (n *narrator) linkCode(code string, goodFor time.Duration) {
	n.say("Your code is %s, spelt %s. It works once, for %s.", code, spelt(code), english.Duration(goodFor))
	n.say("On your other device, type: link %s", code)
}

func (n *narrator) hint(a bot.Advice) {
	if n.table != nil { // only a player at a table is given one
		n.tell(narrate.Hint(n.table, a))
	}
}

func (n *narrator) unchanged() { n.tell(narrate.Standing(n.table)) }

func (n *narrator) recall(t topic) {
	switch t {
	case theHand:
		n.describeHand()
	case theQueue:
		n.describeQueue()
	case theTable:
		n.describeTable()
		n.tell(narrate.Standing(n.table))
		n.ask()
	}
}
