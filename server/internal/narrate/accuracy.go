package narrate

import (
	"president/engine/message"
)

// leastTrend is how many rounds it takes to compare the later ones with the earlier.
const leastTrend = 4

// AccuracyTrend tells of some rounds' accuracies, oldest first: the mean of the later
// half, against that of the earlier. There must be at least one.
func (p *Printer) AccuracyTrend(percents []int) Words {
	var earlier []int
	if len(percents) >= leastTrend {
		earlier, percents = percents[:len(percents)/2], percents[len(percents)/2:]
	}
	now := mean(percents)
	m, role := message.New("trend.latest"), Muted
	if earlier != nil {
		was := mean(earlier)
		switch {
		case now > was:
			m, role = message.New("trend.up"), Good
		case now < was:
			m, role = message.New("trend.down"), Bad
		default:
			m = message.New("trend.level")
		}
		m = m.Int("was", was).Int("by", max(now-was, was-now))
	}
	m = m.Count(len(percents)).With("now", p.Line(message.New("trend.percent").Count(now), Strong, Strong))
	return Words{Long: p.Line(m, Muted, role), Short: p.Line(Short(m), Muted, role), Spoken: p.Text(m)}
}

func mean(percents []int) int {
	sum := 0
	for _, p := range percents {
		sum += p
	}
	return (sum + len(percents)/2) / len(percents)
}
