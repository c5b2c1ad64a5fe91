package screen

import "president/server/internal/frontend"

// PutOff stands in for Paint in a burst of input, whose keys must each act as they
// would with a frame between them.
func (m *model) PutOff() {
	m.undrawn = true
	m.noteSight()
}

// noteSight starts the time in which a key cannot be an answer to what is new.
func (m *model) noteSight() {
	tableOnTop := len(m.layers) == 1 && m.fits()
	m.atTable.stray.paint(tableOnTop, m.now())
	if _, inMenu := m.top().(*menuPage); tableOnTop || inMenu {
		m.atTable.toggles.paint(m.now())
	}
}

var scrollKeys = map[key]bool{"up": true, "down": true, "pgup": true, "pgdown": true}

// catchUpToScroll draws a frame that was put off, for a key that scrolls. Only drawing tells a
// page how many rows it shows, and where its lines end.
func (m *model) catchUpToScroll(k key) {
	if _, scrolls := m.top().(swipeTaker); scrolls && scrollKeys[k] && m.undrawn {
		m.charge(frontend.DrawCost)
		spareFrames.Put(m.draw())
	}
}
