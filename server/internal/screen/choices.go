package screen

import (
	"president/lobby"
	"president/server/internal/screen/canvas"
)

// amend changes the player's choices. They show at once, ahead of the next view.
func (m *model) amend(change func(*lobby.Choices)) {
	change(&m.view.Choices)
	m.session.SetChoices(m.view.Choices)
}

func (m *model) switchBell() { m.amend(func(c *lobby.Choices) { c.Silent = !c.Silent }) }

func (m *model) switchCounter() { m.amend(func(c *lobby.Choices) { c.Counter = !c.Counter }) }

func (m *model) switchSuits() { m.amend(func(c *lobby.Choices) { c.FourColour = !c.FourColour }) }

// switchASCII stores a choice only where it goes against the terminal, so that
// switching twice leaves the player's other devices to decide for themselves.
func (m *model) switchASCII() {
	glyphs := lobby.AutoGlyphs
	switch ascii := !m.ascii(); {
	case ascii && m.utf8:
		glyphs = lobby.ASCIIGlyphs
	case !ascii && !m.utf8:
		glyphs = lobby.UnicodeGlyphs
	}
	m.amend(func(c *lobby.Choices) { c.Glyphs = glyphs })
}

func (m *model) ascii() bool {
	glyphs := m.view.Choices.Glyphs
	return glyphs == lobby.ASCIIGlyphs || glyphs == lobby.AutoGlyphs && !m.utf8
}

func (m *model) colours() *canvas.Palette {
	if m.view.Choices.FourColour {
		return m.palette
	}
	return m.palette.RedAndBlack()
}
