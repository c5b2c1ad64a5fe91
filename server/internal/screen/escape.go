package screen

import "president/server/internal/screen/picker"

// lastEscape is what the last key did, if it was Esc. On a slow line that
// may turn out to be the first byte of an arrow.
type lastEscape struct {
	opened, closed page

	table    *tablePage // if it was on top, with what Esc may have lowered or closed on it
	picker   picker.Picker
	question question
	ahead    choiceAhead
}

// escape presses Esc in a way that can be undone.
func (m *model) escape() {
	top, depth := m.top(), len(m.layers)
	if p, ok := top.(*tablePage); ok {
		m.escaped = lastEscape{table: p, picker: p.picker, question: m.atTable.question, ahead: m.atTable.ahead}
	}
	switch m.press("esc"); {
	case len(m.layers) > depth:
		m.escaped.opened = m.top()
	case len(m.layers) < depth:
		m.escaped.closed = top
	}
}

// undoEscape closes what Esc opened, and brings back what it closed or lowered.
func (m *model) undoEscape() {
	if m.closePage(m.escaped.opened); m.escaped.closed != nil {
		m.open(m.escaped.closed)
	}
	if p := m.escaped.table; p != nil && m.top() == p {
		p.picker, m.atTable.question, m.atTable.ahead = m.escaped.picker, m.escaped.question, m.escaped.ahead
	}
	m.escaped = lastEscape{}
}
