package screen

import (
	"time"

	"president/server/internal/narrate"
	"president/server/internal/screen/board"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/tournament"
	"president/table"
)

// tableCovered reports whether the player is at a table, with a page over the whole of it.
func (m *model) tableCovered() bool {
	_, coversClock := m.top().(clockCoverer)
	return m.tableHidden() || m.view.Table != nil && coversClock
}

// reportCover tells the table when a page comes over it or goes, as that can stop its clock (7.4).
func (m *model) reportCover() {
	if covered := m.tableCovered(); covered != m.atTable.covered {
		m.atTable.covered = covered
		_ = m.session.Act(table.Cover{Covered: covered})
		m.readNews()
	}
}

// clockStopped is false at a table that has no clock.
func clockStopped(t *table.View) bool { return t.Stopped && t.Timing.Turn > 0 }

func (m *model) warning() narrate.Words {
	if m.view.Table == nil {
		return narrate.Words{}
	}
	return m.words.Warning(m.view.Table, m.now())
}

// ringWarning rings once for a turn that is running out.
func (m *model) ringWarning() {
	warned := m.warning().Long != nil
	if warned && !m.atTable.warned && !m.view.Choices.Silent {
		m.ringing = true
	}
	m.atTable.warned = warned
}

// drawWarning takes the header of any page.
func (m *model) drawWarning(f *frame) {
	if words := m.warning(); words.Long != nil {
		f.Fill(f.header, canvas.Badge, " ")
		f.Centre(f.header, m.words.Fit(f.header.W, words))
		f.onClick(f.header, m.backToBottom)
	}
}

// untilTick is how long until a clock, the log or the coach's line next changes, or 0 if none will.
func (m *model) untilTick() time.Duration {
	if v := m.view.Tournament; v != nil && m.view.Table == nil {
		return tournament.UntilChange(v.TournamentBoard, m.now())
	}
	if m.view.Table == nil || !m.fits() {
		return 0
	}
	return sooner(m.untilClockOrLog(), m.atTable.coach.until().Sub(m.now()))
}

// sooner is the shorter wait, where one that is over counts as none.
func sooner(wait, other time.Duration) time.Duration {
	if other > 0 && (wait == 0 || other < wait) {
		return other
	}
	return wait
}

func (m *model) untilClockOrLog() time.Duration {
	t, now := m.view.Table, m.now()
	_, covered := m.top().(clockCoverer)
	switch left, warnsAt := t.Deadline.Sub(now), t.WarnsAt(); {
	case covered && warnsAt.IsZero():
		return 0
	case covered && now.Before(warnsAt):
		return warnsAt.Sub(now)
	case left > 0 && now.Before(board.CountdownStarts(t)):
		return sooner(board.CountdownStarts(t).Sub(now), m.talk.untilExpiry(now))
	case left > 0:
		return (left-1)%time.Second + 1
	}
	return m.talk.untilExpiry(now)
}
