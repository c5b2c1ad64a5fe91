package screen

import (
	"context"

	tea "charm.land/bubbletea/v2"
)

// taskDoneMsg hands a task's result to its page, on the screen's own goroutine.
type taskDoneMsg func()

// startTask runs slow work in the background for an open page, and passes the
// result to done. Closing the page cancels the work, and done is then not called.
// The work must touch neither the page nor e.
func startTask[T any](e *env, owner page, work func(context.Context) (T, error), done func(T, error)) {
	depth := e.depthOf(owner)
	if depth < 0 {
		return
	}
	ctx := e.layers[depth].ctx
	e.tasks = append(e.tasks, func() tea.Msg {
		result, err := work(ctx)
		return taskDoneMsg(func() {
			if ctx.Err() == nil {
				done(result, err)
			}
		})
	})
}
