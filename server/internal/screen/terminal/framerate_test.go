package terminal

import (
	"context"
	"io"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
)

// tally counts keys and frames, and paints frames of one size.
type tally struct {
	frameBytes          int
	keys, frames, shown atomic.Int64 // shown is the keys up to the last frame
}

func (*tally) Init() tea.Cmd { return nil }
func (*tally) PutOff()       {}

func (c *tally) Update(msg tea.Msg) tea.Cmd {
	if _, ok := msg.(tea.KeyPressMsg); ok {
		c.keys.Add(1)
	}
	return nil
}

func (c *tally) Paint(out []byte) []byte {
	c.frames.Add(1)
	c.shown.Store(c.keys.Load())
	return append(out, make([]byte, c.frameBytes)...)
}

// typeAt runs a tally on a fake clock. Each call of send returns once it has had its effect.
func typeAt(t *testing.T, frameBytes int, typist func(c *tally, send func(string))) {
	synctest.Test(t, func(t *testing.T) {
		c, done := &tally{frameBytes: frameBytes}, make(chan error)
		in, keys := io.Pipe()
		terminal := Terminal{In: in, Out: io.Discard, AdmitKey: func(context.Context) error { return nil }}
		go func() { done <- terminal.Run(t.Context(), c) }()
		time.Sleep(time.Second)
		c.frames.Store(0)
		typist(c, func(text string) {
			_, _ = io.WriteString(keys, text)
			synctest.Wait()
		})
		_ = keys.Close()
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
}

func TestEachRepeatOfAHeldKeyIsPaintedAtOnce(t *testing.T) {
	typeAt(t, 1000, func(c *tally, send func(string)) {
		for sent := range int64(300) {
			if send("a"); c.shown.Load() != sent+1 {
				t.Errorf("key %d was not painted", sent+1)
				return
			}
			time.Sleep(time.Second / 30)
		}
	})
}

func TestKeysThatComeTogetherShareAFrame(t *testing.T) {
	typeAt(t, 100, func(c *tally, send func(string)) {
		if send(strings.Repeat("a", 200)); c.shown.Load() != 200 {
			t.Errorf("%d keys were painted at once", c.shown.Load())
		}
		if time.Sleep(time.Second); c.frames.Load() != 1 {
			t.Errorf("%d frames", c.frames.Load())
		}
	})
}

func TestAFloodOfKeysGetsFewFramesAndLosesNoKey(t *testing.T) {
	const seconds, keysASecond = 4, 250
	for frameBytes, mostASecond := range map[int]int64{0: 70, 5000: 18} {
		typeAt(t, frameBytes, func(c *tally, send func(string)) {
			for range seconds * keysASecond {
				send("?")
				time.Sleep(time.Second / keysASecond)
			}
			time.Sleep(time.Second / 10)
			if got := c.shown.Load(); got != seconds*keysASecond {
				t.Errorf("the last frame shows %d keys", got)
			}
			if got := c.frames.Load() / seconds; got > mostASecond || got < mostASecond/2 {
				t.Errorf("%d frames a second of %d bytes", got, frameBytes)
			}
		})
	}
}
