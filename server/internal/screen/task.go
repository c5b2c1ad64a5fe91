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
	if depth := e.depthOf(owner); depth >= 0 {
		runTask(e.layers[depth].ctx, e, work, done)
	}
}

// runTask is startTask for work that lasts as long as ctx.
func runTask[T any](ctx context.Context, e *env, work func(context.Context) (T, error), done func(T, error)) {
	e.tasks = append(e.tasks, func() tea.Msg {
		result, err := work(ctx)
		return taskDoneMsg(func() {
			if ctx.Err() == nil {
				done(result, err)
			}
		})
	})
}
