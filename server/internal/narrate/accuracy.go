package narrate

import (
	"fmt"

	"president/engine/english"
)

// leastTrend is how many rounds it takes to compare the later ones with the earlier.
const leastTrend = 4

// AccuracyTrend tells of some rounds' accuracies, oldest first: the mean of the later
// half, against that of the earlier. There must be at least one.
func AccuracyTrend(percents []int) Words {
	var earlier []int
	if len(percents) >= leastTrend {
		earlier, percents = percents[:len(percents)/2], percents[len(percents)/2:]
	}
	now, span := mean(percents), " in the last round"
	if len(percents) > 1 {
		span = " in the last " + english.Plural(len(percents), "round")
	}
	short := Strong.text(fmt.Sprintf("%d%%", now))
	long := short.add(Muted, span)
	if earlier != nil {
		switch was := mean(earlier); {
		case now > was:
			long, short = long.add(Good, fmt.Sprintf(", up from %d%%", was)), short.add(Good, fmt.Sprintf(" ↑%d", now-was))
		case now < was:
			long, short = long.add(Bad, fmt.Sprintf(", down from %d%%", was)), short.add(Bad, fmt.Sprintf(" ↓%d", was-now))
		default:
			long = long.add(Muted, ", as before")
		}
	}
	return Words{Long: long, Short: short, Spoken: long.String()}
}

func mean(percents []int) int {
	sum := 0
	for _, p := range percents {
		sum += p
	}
	return (sum + len(percents)/2) / len(percents)
}
