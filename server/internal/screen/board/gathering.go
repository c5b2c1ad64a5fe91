package board

import (
	"cmp"
	"slices"

	"president/engine/message"
	"president/server/internal/narrate"
	"president/server/internal/screen/canvas"
)

// Invitation is the command that brings a friend to the table.
type Invitation struct {
	Command     string // empty where nobody can come
	Fingerprint string
	Copied      bool // by the last key
}

// gathering is the table before the first deal, with the invitation where the hand will be.
func (b *board) gathering(r canvas.Rect) {
	r = r.Middle(r.W, 32)
	b.ownSeat(r.CutBottom(1))
	lines := b.gatheringNotes(r.W)
	if b.Invitation.Command != "" {
		lines = append(append(lines, nil, b.invitationCaption(r.W)), canvas.Info.Text(b.Invitation.Command).Wrap(r.W)...)
		proof := b.Words.Say(canvas.Muted, message.New("felt.fingerprint").Text("fingerprint", b.Invitation.Fingerprint))
		if proof.Width() <= r.W {
			lines = append(lines, proof)
		}
	}
	if lines = slices.Concat([]canvas.Line{nil}, lines, []canvas.Line{nil}); r.H-len(lines) < b.ringHeight() {
		lines = slices.DeleteFunc(lines, func(line canvas.Line) bool { return line == nil })
	}
	lines = lines[max(0, len(lines)-r.H):] // the invitation stays whole
	rows := r.CutBottom(len(lines))
	for i, line := range lines {
		b.c.Centre(rows.Row(i), line)
	}
	if r.H > 1 {
		b.table(r)
	}
}

func ceilDiv(n, by int) int { return (n + by - 1) / by }

// gatheringTitle lies on the felt.
func (b *board) gatheringTitle() narrate.Words {
	name := cmp.Or(string(b.Name), string(b.Code))
	title := message.New("felt.gathering").If(b.Private, "private").Text("table", name)
	return narrate.Words{Long: b.Words.Line(title, narrate.Plain, narrate.Plain), Short: narrate.Line{{Text: name}}}
}

func (b *board) invitationCaption(width int) canvas.Line {
	if b.Invitation.Copied {
		return b.Words.Word(canvas.Good, "felt.copied")
	}
	return b.Words.StressToFit(width, canvas.Muted, canvas.Strong, message.New("felt.invite").Text("key", narrate.InviteKey))
}

// gatheringNotes says what the first deal waits for, how to get a seat, and who won last time.
func (b *board) gatheringNotes(width int) []canvas.Line {
	var notes []canvas.Line
	if b.Problem != "" {
		notes = canvas.Bad.Text(b.Problem).Balance(width)
	} else if b.Invitation.Command == "" && b.seated() && b.PausedBy == "" { // there is nobody to wait for
		notes = b.Words.Word(canvas.Accent, "felt.enter-deals").Balance(width)
	} else if dealer := b.awaited(); dealer.Width() > 0 {
		notes = dealer.Balance(width)
	}
	if !b.seated() {
		notes = append(notes, b.ownStanding().Balance(width)...)
	}
	if b.LastEvening != nil {
		notes = append(notes, b.Words.Say(canvas.Good, b.LastEvening.Recall()).Balance(width)...)
	}
	return notes
}
