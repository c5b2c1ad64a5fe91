package lobby

import (
	"slices"

	"president/engine/message"
	"president/lobby/internal/accounts"
	"president/lobby/internal/limit"
	"president/table"
)

// maxEvents is how many events may wait for a connection.
const maxEvents = 256

// mailbox is the news that a connection has yet to take. Putting news in never waits.
type mailbox struct {
	changed chan struct{}
	saved   <-chan struct{} // if not nil, nothing is taken out until this is closed
	events  []table.Event
	skipped int  // lines of chat that made room for later events
	stale   bool // the view has changed since it was last taken

	spoken    []spoken      // the latest events with a player's words, taken or not
	retracted []table.Event // those of them whose speaker has just been muted
}

// spoken is a line of chat or a notice, and whose words it carries.
type spoken struct {
	event table.Event
	by    accounts.Person
}

// attribute remembers whose words an event carries.
func (m *mailbox) attribute(event table.Event, by accounts.Person) {
	m.spoken = limit.Latest(append(m.spoken, spoken{event, by}), maxEvents)
}

// retract drops the waiting words of muted players, and lists their latest for the next update.
func (m *mailbox) retract(muted func(accounts.Person) bool) {
	m.spoken = slices.DeleteFunc(m.spoken, func(s spoken) bool {
		if !muted(s.by) {
			return false
		}
		m.retracted = limit.Latest(append(m.retracted, s.event), maxEvents)
		return true
	})
	m.events = slices.DeleteFunc(m.events, func(e table.Event) bool { return slices.Contains(m.retracted, e) })
}

// refresh marks the view as out of date.
func (m *mailbox) refresh() {
	m.stale = true
	m.signal()
}

// add reports whether there was room for an event. The oldest chat gives way first,
// and then the oldest notice, so that only unread results can fill a mailbox.
func (m *mailbox) add(event table.Event) bool {
	m.events = append(m.events, event)
	m.signal()
	if len(m.events) <= maxEvents {
		return true
	}
	if dropOldest[table.Chat](m) {
		m.skipped++
		return true
	}
	return dropOldest[table.News](m) || dropOldest[table.Notice](m)
}

func dropOldest[E table.Event](m *mailbox) bool {
	i := slices.IndexFunc(m.events, func(e table.Event) bool { _, ok := e.(E); return ok })
	if i >= 0 {
		m.events = slices.Delete(m.events, i, i+1)
	}
	return i >= 0
}

// take empties the mailbox.
func (m *mailbox) take() (events []table.Event, stale bool) {
	events, stale = m.events, m.stale
	if m.skipped > 0 {
		events = slices.Insert(events, 0, table.Event(table.Notice{Message: message.New("notice.chat-skipped").Count(m.skipped)}))
	}
	m.events, m.skipped, m.stale = nil, 0, false
	return events, stale
}

func (m *mailbox) signal() {
	select {
	case m.changed <- struct{}{}:
	default:
	}
}
