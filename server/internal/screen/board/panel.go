package board

import (
	"cmp"
	"slices"
	"strconv"

	"president/engine"
	"president/engine/message"
	"president/server/internal/screen/canvas"
	"president/table"
)

// panelWidth is the least that the panel takes.
const panelWidth = 36

// panel is the right of a wide window: the score, the card counter, earlier tricks and the talk.
func (b *board) panel(r canvas.Rect) {
	if b.Daily != nil {
		b.dailyPlaces(b.box(r.CutTop(b.Daily.Rounds+3), "felt.score"))
	} else if b.Phase != table.Gathering {
		b.score(b.box(r.CutTop(len(b.Seats)+2), "felt.score"))
	}
	if b.Counting && b.inRound() {
		lines := b.counterLines(r.W-2, 3)
		b.counter(b.box(r.CutTop(len(lines)+2), "felt.counter").Inset(-1, 0), lines)
	}
	if b.Phase != table.Gathering && r.H >= 18 {
		b.tricks(b.box(r.CutTop(r.H/2), "felt.tricks"))
	}
	DrawTalk(b.c, b.box(r, "felt.talk"), b.Talk)
}

// tricks is who took each earlier trick of the round and with what, the latest first.
func (b *board) tricks(r canvas.Rect) {
	steps, taker := b.Round.Steps, engine.NoSeat
	if b.inRound() {
		steps = steps[:len(steps)-len(b.Round.LastTrick())]
	}
	for _, step := range slices.Backward(steps) {
		if step.Taker != engine.NoSeat {
			taker = step.Taker
		}
		if taker != engine.NoSeat && !step.Play.IsPass() && r.H > 0 {
			row := r.CutTop(1)
			b.c.Left(row.CutLeft(r.W/2), canvas.Muted.Text(b.Memo.cast.Names[taker]))
			b.c.Left(row, b.Words.Faces.Brief(step.Cards, row.W))
			taker = engine.NoSeat
		}
	}
}

// box draws a border with a heading, and returns its inside.
func (b *board) box(r canvas.Rect, heading message.Key) canvas.Rect {
	b.c.Box(r, canvas.Muted)
	b.inlay(r.Inset(1, 0), b.Words.Word(canvas.Strong, heading), nil)
	return r.Inset(2, 1)
}

// score is the seats by their points, each with a bar.
func (b *board) score(r canvas.Rect) {
	seats := make([]engine.Seat, len(b.Seats))
	for i := range seats {
		seats[i] = engine.Seat(i)
	}
	slices.SortStableFunc(seats, func(x, y engine.Seat) int { return cmp.Compare(b.points(y), b.points(x)) })
	most := max(b.Rules.Target, b.points(seats[0]), 10)
	for i, seat := range seats {
		row, name, bar := r.Row(i), b.Memo.cast.Names[seat], canvas.Muted
		if seat == b.You {
			bar = canvas.Info
		}
		b.c.Left(row.CutLeft(r.W/2), canvas.Plain.Text(name))
		b.c.Right(row.CutRight(4), canvas.Strong.Text(strconv.Itoa(b.points(seat))))
		b.c.Fill(row.CutLeft(ceilDiv(row.W*b.points(seat), most)), bar, "━")
	}
}
