package screen

import (
	"fmt"
	"time"

	"president/server/internal/screen/canvas"
)

// recallTime is what is left on a player's clock when they are brought back to
// the table from a page that hides it.
const recallTime = 7 * time.Second

// aside reports whether the player is busy with a page that hides their table.
// Help is not one: it may be needed for the very move that is due.
func (m *model) aside() bool {
	switch m.top().(type) {
	case *reviewPage, *settingsPage, *peoplePage, removePage:
		return m.view.Table != nil
	}
	return false
}

// recall brings the player back before their clock can run out unseen.
func (m *model) recall() {
	if t := m.view.Table; m.aside() && mustAct(t) && !t.Deadline.IsZero() && t.Deadline.Sub(m.now()) <= recallTime {
		m.closeFrom(1)
		m.recalled = m.now()
	}
}

// justRecalled reports whether an esc or a click was more likely meant for the
// page that has just gone than for the table.
func (m *model) justRecalled() bool { return m.now().Sub(m.recalled) < 2*time.Second }

// summons is what the hidden table wants of the player, or "".
func (m *model) summons() string {
	t := m.view.Table
	switch {
	case !m.aside():
		return ""
	case mustAct(t) && !t.Deadline.IsZero():
		return fmt.Sprintf("Your turn, %d s left", (t.Deadline.Sub(m.now())+time.Second-1)/time.Second)
	case mustAct(t):
		return "Your turn"
	case canFly(t):
		return "You can fly"
	}
	return ""
}

func (m *model) trouble() canvas.Line { return canvas.Bad.Text(" " + m.view.Trouble + " ") }

// holds reports whether a line can be written on the rule under the header.
func (f *frame) holds(line canvas.Line) bool { return line.Width() <= f.rule.W }

// talkHidden reports whether the page has no place of its own for a notice.
func (m *model) talkHidden() bool {
	switch m.top().(type) {
	case *lobbyPage, *tablePage, *chatPage, leavePage, removePage:
		return false
	}
	return true
}

// drawAlerts lays over any page what must not be missed.
func (m *model) drawAlerts(f *frame) {
	switch notice := canvas.Info.Text(" " + m.notice + " "); {
	case m.notice == "" || !m.talkHidden():
	case f.rule.H > 0:
		f.Centre(f.rule, notice)
	default:
		f.Fill(f.body.Row(0), canvas.Plain, " ")
		f.Centre(f.body, notice)
	}
	switch {
	case m.view.Trouble == "":
	case f.rule.H > 0:
		f.Centre(f.rule, m.trouble())
	default:
		f.Right(f.header, canvas.Bad.Text(" Not saving!"))
	}
	if summons := m.summons(); summons != "" {
		f.Fill(f.header, canvas.Badge, " ")
		f.Centre(f.header, canvas.Badge.Text(summons+" · esc to play"))
		f.onClick(f.header, func() { m.closeFrom(1) })
	}
}
