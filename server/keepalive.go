package server

import (
	"context"
	"sync/atomic"
	"time"
)

// keepAlive drops the client once it falls silent. The library's idle timeout
// cannot do that, as it counts the server's own writes as signs of life.
func (c *client) keepAlive() {
	lull := time.AfterFunc(c.conn.timeouts.keepalive, c.probe)
	c.conn.lull.Store(lull)
	c.conn.noteSignOfLife()                                // in case one came before the timer was there to be set again
	context.AfterFunc(c.conn.open, func() { lull.Stop() }) // so that nothing holds on to the client
}

// probe asks for a sign of life, and anything will do. On a slow line the question
// waits behind the output, which the client acknowledges as it arrives.
func (c *client) probe() {
	before := c.conn.signs.Load()
	stop := afterRunning(c.conn.timeouts.answer, func() {
		if c.conn.signs.Load() == before && c.conn.open.Err() == nil {
			c.drop("fell silent")
		}
	})
	if !c.asking.TryLock() {
		return // the last question still stands
	}
	answered := c.ask()
	c.asking.Unlock()
	if stop(); answered {
		c.conn.noteSignOfLife() // also for a probe that began after the answer was read, and asked nothing
	}
}

// ask waits for the answer to a keepalive, which is usually a refusal, or for the connection to close.
func (c *client) ask() (answered bool) {
	_, _, err := c.sshConn().SendRequest("keepalive@openssh.com", true, nil)
	return err == nil
}

// answers reports whether the client replies to a keepalive before ctx ends.
func (c *client) answers(ctx context.Context) bool {
	replied := make(chan bool, 1)
	go func() { replied <- c.ask() }()
	select {
	case ok := <-replied:
		return ok
	case <-ctx.Done():
		return false
	}
}

// maxLateness is how late a timer may fire before the server counts as having been suspended.
const maxLateness = time.Second

// afterRunning is [time.AfterFunc] for a client's deadline. If that passes while the
// server is suspended, the client gets its time again.
func afterRunning(wait time.Duration, f func()) (stop func()) {
	var stopped atomic.Bool
	due := time.Now().Add(wait)
	expire := func() {
		if !stopped.Load() {
			f()
		}
	}
	timer := time.AfterFunc(wait, func() {
		if time.Since(due) > maxLateness {
			time.AfterFunc(wait, expire)
		} else {
			expire()
		}
	})
	return func() {
		stopped.Store(true)
		timer.Stop()
	}
}
