package board

import (
	"president/engine"
	"president/engine/message"
	"president/server/internal/screen/canvas"
	"president/table"
)

var planTags = map[table.Plan]message.Key{table.SitsOutNext: "felt.tag-sits-out", table.LeavesAfter: "felt.tag-leaving"}

// tags is what follows a seat's name: in full, and the least that must show.
func (b *board) tags(seat engine.Seat) (full, least canvas.Line) {
	s := b.Seats[seat]
	switch {
	case s.Unearned:
		full = b.Words.Tag(canvas.Bad, "felt.tag-away")
		return full, full
	case s.Left != "":
		return b.Words.Tag(canvas.Muted, "felt.tag-left"), nil
	case s.Bot:
		return b.Words.Tag(canvas.Muted, "felt.tag-bot"), nil
	}
	host := s.Name == b.Host
	switch {
	case host && seat == b.You:
		full = b.Words.Tag(canvas.Muted, "felt.tag-you-host")
	case host:
		full = b.Words.Tag(canvas.Muted, "felt.tag-host")
	case seat == b.You:
		full = b.Words.Tag(canvas.Muted, "felt.tag-you")
	}
	var state canvas.Line
	switch {
	case s.Away && seat != b.You:
		state = b.Words.Tag(canvas.Bad, "felt.tag-away")
	case s.Plan != table.PlaysOn:
		state = b.Words.Tag(canvas.Info, planTags[s.Plan])
	case s.Ready && b.Phase == table.Between:
		state = canvas.Good.Text(" ✓")
	}
	if s.Hinted {
		state = b.Words.Tag(canvas.Info, "felt.tag-hint").Join(state)
	}
	if host {
		least = canvas.Muted.Text(" ⌂")
	}
	return full.Join(state), least.Join(state)
}
