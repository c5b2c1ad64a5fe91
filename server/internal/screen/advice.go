package screen

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"president/engine"
	"president/engine/bot"
)

// adviceMsg is the expert's answer to the hint key.
type adviceMsg struct {
	page   *tablePage   // the choice that was asked about
	raised engine.Cards // as it stood then
	advice bot.Advice
	err    error
}

// askAdvice asks the expert, who thinks while the screen goes on. One choice
// gets one answer, however often the key is pressed.
func (p *tablePage) askAdvice() {
	switch {
	case p.advice != nil:
		p.heed()
	case !p.asking:
		p.asking = true
		session, msg := p.session, adviceMsg{page: p, raised: p.picker.Cards()}
		p.errands = append(p.errands, func() tea.Msg {
			msg.advice, msg.err = session.Hint()
			return msg
		})
	}
}

// takeAdvice never moves the cards under a player who has chosen for themselves
// since asking.
func (m *model) takeAdvice(msg adviceMsg) {
	p := msg.page
	p.asking = false
	if m.pages[0] != p || !m.try(msg.err) {
		return
	}
	p.advice = &msg.advice
	if slices.Equal(p.picker.Cards(), msg.raised) {
		p.heed()
	}
}

// heed raises what the expert advises, so that enter follows the advice.
func (p *tablePage) heed() { p.heeding = p.picker.Raise(p.advice.Cards) }

// heeded is the advice, until the player goes on to choose something else.
func (p *tablePage) heeded() *bot.Advice {
	if !p.heeding {
		return nil
	}
	return p.advice
}
