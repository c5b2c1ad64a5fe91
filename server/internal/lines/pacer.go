package lines

import "time"

// Each line costs a connection some time. One that runs more than its credit ahead
// of the clock is not read from until the clock catches up, so nothing is lost.
const (
	lineCost  = time.Millisecond
	heavyCost = 100 * time.Millisecond // of what other people notice, or a bot must think about
	credit    = 5 * time.Second
)

// pacer keeps a flood of commands from taking the server's time.
type pacer struct{ paidAt time.Time }

func (p *pacer) charge(now time.Time, cost time.Duration) {
	if p.paidAt.Before(now) {
		p.paidAt = now
	}
	p.paidAt = p.paidAt.Add(cost)
}

// rest yields when the next line may be read. It is nil if that is now.
func (p *pacer) rest(now time.Time) <-chan time.Time {
	if ahead := p.paidAt.Sub(now); ahead > credit {
		return time.After(ahead - credit)
	}
	return nil
}
