package terminal

import (
	"fmt"
	"runtime/debug"

	tea "charm.land/bubbletea/v2"
)

// guard is a Model as Bubble Tea runs it. It catches panics before Bubble Tea
// does, which would print the stack to the server's standard error and return
// none of it.
type guard struct {
	model Model
	out   *output
	fail  func(error)
	start func()
	sized bool // before that, a frame would only be painted over

	moreInput bool // is right behind the last message
}

// frameDueMsg says that a frame which was put off may be painted.
type frameDueMsg struct{}

// catch must be deferred.
func (g *guard) catch() {
	if cause := recover(); cause != nil {
		g.fail(fmt.Errorf("%w: %v\n%s", tea.ErrProgramPanic, cause, debug.Stack()))
	}
}

func (g *guard) Init() tea.Cmd {
	defer g.catch()
	g.start()
	return g.command(g.model.Init())
}

func (g *guard) Update(msg tea.Msg) (self tea.Model, cmd tea.Cmd) {
	self = g // also after a panic
	defer g.catch()
	g.moreInput = false
	switch m := msg.(type) {
	case tea.WindowSizeMsg:
		g.sized = true
	case followedMsg:
		msg, g.moreInput = m.input, true
	case frameDueMsg:
		g.out.forgetReminder()
		return self, nil
	}
	return self, g.command(g.model.Update(msg))
}

func (g *guard) View() tea.View {
	defer g.catch()
	if g.sized {
		g.out.show(g.model, g.moreInput)
	}
	return tea.View{}
}

// command guards cmd, and the commands of a batch that it returns.
func (g *guard) command(cmd tea.Cmd) tea.Cmd {
	if cmd == nil {
		return nil
	}
	return func() tea.Msg {
		defer g.catch()
		msg := cmd()
		if batch, ok := msg.(tea.BatchMsg); ok {
			for i := range batch {
				batch[i] = g.command(batch[i])
			}
		}
		return msg
	}
}
