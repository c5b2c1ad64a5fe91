package board

import (
	"president/engine"
	"president/server/internal/screen/canvas"
	"president/table"
)

var planTags = map[table.Plan]string{table.SitsOutNext: " (sits out)", table.LeavesAfter: " (leaving)"}

// tags is what follows a seat's name: in full, and the least that must show.
func (b board) tags(seat engine.Seat) (full, least canvas.Line) {
	s := b.Seats[seat]
	switch {
	case s.Left != "":
		return canvas.Muted.Text(" (left)"), nil
	case s.Bot:
		return canvas.Muted.Text(" (bot)"), nil
	}
	host := s.Name == b.Host
	switch {
	case host && seat == b.You:
		full = canvas.Muted.Text(" (you, host)")
	case host:
		full = canvas.Muted.Text(" (host)")
	case seat == b.You:
		full = canvas.Muted.Text(" (you)")
	}
	var state canvas.Line
	switch {
	case s.Away && seat != b.You:
		state = canvas.Bad.Text(" (away)")
	case s.Plan != table.PlaysOn:
		state = canvas.Info.Text(planTags[s.Plan])
	case s.Ready && b.Phase == table.Between:
		state = canvas.Good.Text(" ✓")
	}
	if s.Hinted {
		state = canvas.Info.Text(" (hint)").Join(state)
	}
	if host {
		least = canvas.Muted.Text(" ⌂")
	}
	return full.Join(state), least.Join(state)
}
