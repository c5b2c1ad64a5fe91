package load

import (
	"context"
	"io"
	"sync/atomic"
	"testing"
	"time"
)

// A drummer holds down the key that opens and closes the help, in the largest window.
const (
	drummers              = 10
	drumGap               = time.Second / 250
	drumColumns, drumRows = 200, 60
	helpKey               = "?"
)

// BenchmarkBystander times one person's keys, first alone and then beside the drummers:
// at the game, and afterwards at the echo server.
func BenchmarkBystander(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	measureBystander(b, "", startGame(b, build(b)), inLobby)
	measureBystander(b, "floor-", startEcho(b), rowShows(0, echoGreeting))
}

func measureBystander(b *testing.B, prefix string, server process, first condition) {
	const span = 10 * time.Second
	var keys timings
	crowd := newCrowd(b)
	defer crowd.fail(nil)
	bystander := crowd.gather(1, server.addr, first)[0]
	crowd.repeat(func(ctx context.Context) error {
		pause(ctx, 30*time.Millisecond, 70*time.Millisecond)
		return keys.add(bystander.pressForAnything(ctx, helpKey))
	})
	crowd.pass(span)
	quiet := keys.report(b, prefix+"quiet")

	var pressed atomic.Int64
	for range drummers {
		crowd.repeat(func(ctx context.Context) error { return drum(ctx, server.addr, &pressed) })
	}
	crowd.pass(time.Second)
	keys.take()
	pressed.Store(0)
	cpu := server.meter(100) // as for 100 players, it gives the whole process's share
	crowd.pass(span)
	b.ReportMetric(keys.report(b, prefix+"busy").p50/quiet.p50, prefix+"busy-x-quiet")
	b.ReportMetric(cpu(), prefix+"busy-cpu-%")
	b.ReportMetric(float64(pressed.Load())/drummers/span.Seconds(), prefix+"drummer-keys/s")
}

// drum presses its key until ctx ends, and takes whatever it is sent.
func drum(ctx context.Context, addr string, pressed *atomic.Int64) error {
	conn, err := dial(addr)
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	keys, err := openSession(conn, "", drumColumns, drumRows, io.Discard)
	for next := time.Now(); err == nil && ctx.Err() == nil; next = next.Add(drumGap) {
		time.Sleep(time.Until(next)) // a late key is made up for
		_, err = io.WriteString(keys, helpKey)
		pressed.Add(1)
	}
	return err
}
