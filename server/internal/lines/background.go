package lines

import (
	"fmt"
	"runtime/debug"
)

// inBackground does slow work, and yields what the work leaves for the connection's own
// goroutine to do. A panic is raised there too, where it ends only this connection.
func inBackground(work func() (then func())) <-chan func() {
	done := make(chan func(), 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				err := fmt.Errorf("in the background: %v\n%s", cause, debug.Stack())
				done <- func() { panic(err) }
			}
		}()
		done <- work()
	}()
	return done
}
