package server

import (
	"context"
	"sync/atomic"
	"time"
)

// keepAlive drops the client once it falls silent. The library's idle timeout
// cannot do that, as it counts the server's own writes as signs of life.
func (c *client) keepAlive() {
	due, cancel := context.WithTimeout(c.conn.open, c.conn.timeouts.keepalive)
	context.AfterFunc(due, func() { // also as the connection closes, so that nothing holds on to it
		defer cancel()
		if c.conn.open.Err() == nil {
			c.probe()
		}
	})
}

// probe waits for an answer for as long as the client sends anything. On a slow line the
// question waits behind the output, which the client acknowledges as it arrives.
func (c *client) probe() {
	answered := make(chan bool, 1)
	go func() { answered <- c.answers(c.conn.open) }()
	for {
		c.conn.heard.Store(false)
		late := make(chan struct{})
		stop := afterRunning(c.conn.timeouts.answer, func() { close(late) })
		select {
		case ok := <-answered:
			if stop(); ok {
				c.keepAlive()
			}
			return
		case <-late:
			if !c.conn.heard.Load() {
				c.drop("fell silent")
				return
			}
		}
	}
}

// answers reports whether the client replies to a keepalive before ctx ends.
func (c *client) answers(ctx context.Context) bool {
	replied := make(chan bool, 1)
	go func() {
		// A refusal is the usual reply. With none, this returns when the connection closes.
		_, _, err := c.sshConn().SendRequest("keepalive@openssh.com", true, nil)
		replied <- err == nil
	}()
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
