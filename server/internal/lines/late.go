package lines

import (
	"time"

	"president/engine/message"
	"president/server/protocol"
	"president/table"
)

// lateTime is how long after a turn runs out a typed move is taken to be meant for that
// turn. It is longer than the screen's, as the news may have to be read aloud.
const lateTime = 3 * time.Second

var errLate = message.New("input.late")

// lateGuard keeps a person's move for a turn that has run out from being made in the
// next. A nil one catches nothing: a program names the position that it answers.
type lateGuard struct{ until time.Time }

func hasChoice(v *table.View) bool {
	return v != nil && (v.Round.Give > 0 || len(v.Round.Legal) > 0 && v.Round.Turn == v.You)
}

func (l *lateGuard) update(before, after *table.View) {
	if l == nil || !hasChoice(before) || after == nil || before.Position == after.Position || before.Deadline.IsZero() {
		return
	}
	if now := time.Now(); !now.Before(before.Deadline) {
		l.until = now.Add(lateTime)
	}
}

// catches reports whether a move is late. It does so once.
func (l *lateGuard) catches(c protocol.Command, v *table.View) bool {
	if l == nil || c.At != table.AnyPosition || !hasChoice(v) || !time.Now().Before(l.until) {
		return false
	}
	l.until = time.Time{}
	return true
}
