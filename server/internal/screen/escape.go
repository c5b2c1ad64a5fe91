package screen

// lastEscape is what the last key did to the stack, if it was Esc. On a slow line that
// may turn out to be the first byte of an arrow.
type lastEscape struct {
	opened, closed page
}

// escape presses Esc in a way that can be undone.
func (m *model) escape() {
	top, depth := m.top(), len(m.layers)
	switch m.press("esc"); {
	case len(m.layers) > depth:
		m.escaped = lastEscape{opened: m.top()}
	case len(m.layers) < depth:
		m.escaped = lastEscape{closed: top}
	}
}

// undoEscape closes the question that Esc asked, or opens the page that it closed.
func (m *model) undoEscape() {
	if m.closePage(m.escaped.opened); m.escaped.closed != nil {
		m.open(m.escaped.closed)
	}
	m.escaped = lastEscape{}
}
