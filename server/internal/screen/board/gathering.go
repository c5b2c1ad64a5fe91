package board

import (
	"cmp"
	"fmt"
	"slices"

	"president/engine"
	"president/engine/message"
	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
)

// Invitation is the command that brings a friend to the table.
type Invitation struct {
	Command     string // empty where nobody can come
	Fingerprint string
	Copied      bool // by the last key
}

// seatsPerColumn is the most seats that the gathering lists under each other.
const seatsPerColumn = 6

// gathering shows who has a seat before the first deal, and how to invite more. Where
// rows are few the gaps go, then the box, and then the seats take more columns, so that
// the invitation stays whole.
func (b board) gathering(r canvas.Rect) {
	var invitation []canvas.Line
	if b.Invitation.Command != "" {
		invitation = slices.Insert(canvas.Info.Text(b.Invitation.Command).Wrap(r.W), 0, b.invitationCaption(r.W))
	}
	notes := b.gatheringNotes(r.W)
	spare := r.H - 1 - len(invitation) - len(notes)
	take := func(rows int) int {
		if rows > spare {
			return 0
		}
		spare -= rows
		return rows
	}
	clock := 0
	if !b.Deadline.IsZero() {
		clock = take(1)
	}
	seats := take(max(0, min(spare, ceilDiv(len(b.Seats), ceilDiv(len(b.Seats), seatsPerColumn)))))
	border := take(2) / 2
	gap := take(2) / 2
	if proof := b.Words.Say(canvas.Muted, message.New("felt.fingerprint").Text("fingerprint", b.Invitation.Fingerprint)); invitation != nil && proof.Width() <= r.W && take(1) > 0 {
		invitation = append(invitation, proof)
	}
	r = r.Middle(r.W, r.H-max(0, spare))

	b.c.Centre(r.CutTop(1), b.gatheringTitle())
	r.CutTop(gap)
	for _, line := range invitation {
		b.c.Centre(r.CutTop(1), line)
	}
	if seats > 0 {
		b.gathered(r.CutTop(seats+2*border), border)
	}
	r.CutTop(gap)
	b.clock(r.CutBottom(clock))
	for _, line := range notes {
		b.c.Centre(r.CutTop(1), line)
	}
}

func ceilDiv(n, by int) int { return (n + by - 1) / by }

func (b board) gatheringTitle() canvas.Line {
	title := message.New("felt.gathering").If(b.Private, "private")
	return b.Words.Stress(canvas.Strong, canvas.Badge, title.Text("table", cmp.Or(string(b.Name), string(b.Code))))
}

func (b board) invitationCaption(width int) canvas.Line {
	if b.Invitation.Copied {
		return b.Words.Word(canvas.Good, "felt.copied")
	}
	return b.Words.StressToFit(width, canvas.Muted, canvas.Strong, message.New("felt.invite").Text("key", "i"))
}

// gathered lists the seats in as many columns as r needs, inside a border of 0 or 1 rows.
func (b board) gathered(r canvas.Rect, border int) {
	rows := r.H - 2*border
	columns := ceilDiv(len(b.Seats), rows)
	list := r.Middle(4+32*columns, r.H)
	if border > 0 {
		b.c.Box(list, canvas.Solid, canvas.Muted)
		list = list.Inset(2, 1)
	}
	list.W /= columns
	for i := range b.Seats {
		row := list.Row(i % rows)
		row.X += i / rows * list.W
		b.c.Left(row, b.gatheredSeat(engine.Seat(i), row.W-1))
	}
}

func (b board) gatheredSeat(seat engine.Seat, width int) canvas.Line {
	s, line := b.Seats[seat], canvas.Muted.Text(fmt.Sprintf("%2d ", seat+1))
	if s.Bot {
		tag := b.Words.Tag(canvas.Muted, "felt.tag-bot")
		return canvas.Fit(width,
			line.Add(canvas.Muted, s.Name).Join(b.seatRating(seat)).Join(tag),
			line.Add(canvas.Muted, s.Name).Join(tag), line.Add(canvas.Muted, b.Words.Key("felt.bot")))
	}
	return line.Join(b.nameplate(seat, inList, width-line.Width()))
}

// gatheringNotes says what the first deal waits for, how to get a seat, and who sits out.
func (b board) gatheringNotes(width int) []canvas.Line {
	var notes []canvas.Line
	if b.Invitation.Command == "" && b.seated() && b.PausedBy == "" { // there is nobody to wait for
		notes = b.Words.Word(canvas.Accent, "felt.enter-deals").Balance(width)
	} else if dealer := b.awaited(); dealer.Width() > 0 {
		notes = dealer.Balance(width)
	}
	if !b.seated() {
		notes = append(notes, b.ownStanding().Balance(width)...)
	}
	if len(b.SittingOut) > 0 {
		notes = append(notes, b.Words.Stress(canvas.Muted, canvas.Plain, message.New("felt.sitting-out").With("names", phrase.Queued(b.SittingOut))))
	}
	return notes
}
