package screen

import (
	"time"

	"president/engine/message"
	"president/server/internal/screen/canvas"
)

// recallTime is what is left on a player's clock when they are brought back to
// the table from a page that hides it.
const recallTime = 7 * time.Second

// recallGrace is how long after a recall an esc or a click is ignored, since it
// was more likely meant for the page that has just closed than for the table.
const recallGrace = 2 * time.Second

// recall is when the player was last brought back to the table.
type recall struct{ at time.Time }

func (r recall) recent(now time.Time) bool { return now.Sub(r.at) < recallGrace }

func (m *model) tableHidden() bool { return m.view.Table != nil && m.hasTableHider() }

// recallIfDue brings the player back before their clock can run out unseen. One who
// is typing has only the alert.
func (m *model) recallIfDue() {
	if _, typing := m.top().(typingHolder); typing {
		return
	}
	if t := m.view.Table; m.tableHidden() && mustAct(t) && !t.Deadline.IsZero() && t.Deadline.Sub(m.now()) <= recallTime {
		m.backToBottom()
		m.atTable.recall = recall{m.now()}
		m.atTable.stray.startle("keyrefusal.recalled", m.now())
	}
}

// refuseLatePage says why a page that a key has just opened does not stay.
func (m *model) refuseLatePage() {
	hidden := m.tableHidden()
	if m.recallIfDue(); hidden && !m.tableHidden() {
		m.refuse(say("keyrefusal.nearly-up"))
	}
}

// turnAlert says what the player can do at a hidden table, if anything.
func (m *model) turnAlert() message.Message {
	t := m.view.Table
	switch {
	case !m.tableHidden():
	case mustAct(t) && !t.Deadline.IsZero():
		return say("header.turn-left").Count(int((t.Deadline.Sub(m.now()) + time.Second - 1) / time.Second))
	case mustAct(t) && clockStopped(t):
		return say("header.clock-stopped")
	case mustAct(t):
		return say("header.your-turn")
	case canFly(t):
		return say("header.can-fly")
	}
	return message.Message{}
}

// wayBack names the keys that close the page on top.
func (m *model) wayBack(f *frame) message.Message {
	switch typed, typing := m.top().(typingHolder); {
	case f.standIns:
		return say("header.key-plays").Text("key", either(f.Bounds().W < phoneWidth, "0", "esc"))
	case typing && typed.enterCloses():
		return say("header.key-goes-back").Text("key", "enter")
	case typing && f.Bounds().W < phoneWidth:
		return say("header.erase-first").Text("key", "enter")
	}
	return say("header.key-goes-back").Text("key", "esc")
}

func (e *env) troubleLine() canvas.Line {
	return canvas.Bad.Text(" " + e.words.Key("notice.cannot-save") + " ")
}

// fitsRule reports whether a line can be written on the rule under the header.
func (f *frame) fitsRule(line canvas.Line) bool { return line.Width() <= f.rule.W }

func (m *model) topShowsTalk() bool {
	p, ok := m.top().(talkShower)
	return ok && p.showsTalk(m.view)
}

// drawAlerts draws the coach, notices, trouble with saving and the turn's alerts over any page.
func (m *model) drawAlerts(f *frame) {
	m.drawTip(f)
	switch notice := canvas.Info.Text(" " + m.talk.notice + " "); {
	case m.talk.notice == "" || m.topShowsTalk():
	case f.rule.H > 0:
		f.Centre(f.rule, notice)
	default:
		f.Fill(f.body.Row(0), canvas.Plain, " ")
		f.Centre(f.body, notice)
	}
	switch {
	case !m.view.CannotSave:
	case f.rule.H > 0:
		f.Centre(f.rule, m.troubleLine())
	default:
		f.Right(f.header, m.words.Word(canvas.Bad, "header.not-saving"))
	}
	if alert := m.turnAlert(); !alert.IsZero() {
		f.Fill(f.header, canvas.Badge, " ")
		f.Centre(f.header, canvas.Badge.Text(m.words.Text(alert)+" · "+m.words.Text(m.wayBack(f))))
		f.onClick(f.header, m.backToBottom)
	}
	m.drawWarning(f)
}
