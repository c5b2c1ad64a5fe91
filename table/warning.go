package table

import "time"

// A warning comes with a third of the clock left, within these bounds (7.7).
const shortestWarning, longestWarning = 2 * time.Second, 10 * time.Second

// WarnsAt is when you are warned that your time is running out. It is zero unless the
// clock runs for you, and for long enough.
func (v *View) WarnsAt() time.Time {
	yours := v.Round.Give > 0 || len(v.Round.Legal) > 0 && v.Round.Turn == v.You
	if !yours || v.Passing || v.Deadline.IsZero() {
		return time.Time{}
	}
	left := min(v.Deadline.Sub(v.Since)/3, longestWarning).Truncate(time.Second)
	if left < shortestWarning {
		return time.Time{}
	}
	return v.Deadline.Add(-left)
}
