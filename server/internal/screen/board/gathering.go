package board

import (
	"fmt"

	"president/engine"
	"president/server/internal/screen/canvas"
)

// CopiedNote is all that can be said of a copy, as a terminal does not answer one.
const CopiedNote = "Copied, if your terminal allows it."

// Invitation is the command that brings a friend to the table.
type Invitation struct {
	Command string
	Copied  bool // by the last key
}

// gathering shows who has a seat before the first deal, and how to invite more.
func (b board) gathering(r canvas.Rect) {
	rows := len(b.Seats)
	if rows > 6 {
		rows = (rows + 1) / 2
	}
	gap := min(1, max(0, r.H-rows-9))
	r = r.Middle(r.W, rows+7+2*gap)

	kind := "Table "
	if b.Private {
		kind = "Private table "
	}
	b.c.Centre(r.CutTop(1), canvas.Strong.Text(kind).Add(canvas.Badge, " "+string(b.Code)+" "))
	r.CutTop(gap)
	invite := canvas.Muted.Text("Friends join with this code")
	b.c.Centre(r.CutTop(1), canvas.Fit(r.W, invite.Add(canvas.Muted, ", or with: ssh -t … join "+string(b.Code)), invite))

	width := 34
	if rows < len(b.Seats) {
		width = 60
	}
	box := r.CutTop(rows+2).Middle(width, rows+2)
	b.c.Box(box, canvas.Solid, canvas.Muted)
	list := box.Inset(2, 1)
	if rows < len(b.Seats) {
		list.W /= 2
	}
	for i, seat := range b.Seats {
		row := list.Row(i % rows)
		row.X += i / rows * list.W
		line := canvas.Muted.Text(fmt.Sprintf("%2d ", i+1))
		if seat.Bot {
			line = line.Add(canvas.Muted, seat.Name+" (bot)")
		} else {
			line = line.Join(b.nameplate(engine.Seat(i), inList, row.W-line.Width()))
		}
		b.c.Left(row, line)
	}

	r.CutTop(gap)
	b.clock(r.CutBottom(1))
	switch {
	case !b.seated():
		b.paragraph(r, b.ownStanding())
	case b.Deadline.IsZero():
		b.paragraph(r, canvas.Accent.Text("Press enter to deal ").Add(canvas.Plain, "when everyone is here."))
	default:
		b.paragraph(r, canvas.Accent.Text("Press enter to deal, ").Add(canvas.Plain, "or wait for more players."))
	}
}
