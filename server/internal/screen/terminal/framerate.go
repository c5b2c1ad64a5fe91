package terminal

import "time"

// What a frame costs its connection, and how much may be spent at once. A held key
// stays well inside these, so each of its repeats is painted as it comes.
const (
	frameCost  = time.Second / 60
	byteCost   = time.Second / 100_000
	frameBurst = time.Second / 2
)

// frameRate keeps one connection's painting from taking the server's time. Frames
// that cost more than the time that passes are put off, and keys are not.
type frameRate struct {
	paidAt time.Time // when the clock will have caught up with the frames so far
}

func (r *frameRate) charge(bytes int, now time.Time) {
	if r.paidAt.Before(now) {
		r.paidAt = now
	}
	r.paidAt = r.paidAt.Add(frameCost + time.Duration(bytes)*byteCost)
}

// wait is how long until the next frame may be painted.
func (r *frameRate) wait(now time.Time) time.Duration {
	return max(0, r.paidAt.Sub(now.Add(frameBurst)))
}
