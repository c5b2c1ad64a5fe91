package screen

import (
	"context"

	tea "charm.land/bubbletea/v2"
)

// A lifetime lasts until its page closes, and bounds that page's errands.
type lifetime struct {
	alive  context.Context
	cancel context.CancelFunc
}

func (m *model) newLifetime() lifetime {
	alive, cancel := context.WithCancel(m.ctx)
	return lifetime{alive, cancel}
}

func (l lifetime) stop() { l.cancel() }

// replyMsg brings the outcome of an errand back to the screen's own goroutine.
type replyMsg struct {
	page lifetime
	take func()
}

func (r replyMsg) deliver() {
	if r.page.alive.Err() == nil {
		r.take()
	}
}

// fetch does slow work while the screen goes on, and hands what it brings to
// take, unless the page has closed by then. Work must not touch the model.
func fetch[T any](m *model, page lifetime, work func(context.Context) (T, error), take func(T, error)) {
	m.errands = append(m.errands, func() tea.Msg {
		found, err := work(page.alive)
		return replyMsg{page, func() { take(found, err) }}
	})
}
