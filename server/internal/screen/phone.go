package screen

import (
	tea "charm.land/bubbletea/v2"
)

// standIns are pressed for the keys that a phone lacks. They are digits because letters
// have other jobs: on the form, any letter starts a rule line.
var standIns = map[key]key{"1": "up", "2": "down", "3": "left", "4": "right", "9": "?", "0": "esc", "backspace": "esc"}

// takesStandIns is false where digits are cards or text.
func takesStandIns(p page) bool {
	switch p.(type) {
	case *formPage:
		return true
	case *tablePage, textTaker:
		return false
	}
	return true
}

// standIn handles a key that stands in for another, and reports whether k is one.
func (m *model) standIn(k key) bool {
	meant, ok := standIns[k]
	switch _, inLobby := m.top().(*lobbyPage); {
	case !ok, k == "backspace" && inLobby: // one too many must not ask to quit
		m.standingIn = false
	case takesStandIns(m.top()):
		m.standingIn = true
		m.press(meant)
	default: // it was meant for the page that a recall has just closed, and must raise no card
		m.standingIn = m.standingIn && m.atTable.recall.recent(m.now())
	}
	return m.standingIn
}

// A swipeTaker scrolls with the mouse wheel, which is what a phone sends for a swipe.
type swipeTaker interface{ takesSwipes() }

func (*scroller) takesSwipes()   {}
func (*listCursor) takesSwipes() {}

func (m *model) swipe(wheel tea.MouseButton) {
	switch _, takes := m.top().(swipeTaker); {
	case takes && wheel == tea.MouseWheelUp:
		m.press("up")
	case takes && wheel == tea.MouseWheelDown:
		m.press("down")
	}
}
