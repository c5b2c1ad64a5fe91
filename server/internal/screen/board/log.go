package board

import (
	"slices"
	"time"

	"president/server/internal/screen/canvas"
	"president/server/internal/screen/phrase"
	"president/table"
)

// Remark is a line of chat, or with no From a notice.
type Remark struct {
	From, Text string
	At         time.Time
}

// continued starts each row of chat after its first, so that none can pass for another
// player's line or a notice.
const continued = "│ "

// lines is the remark wrapped to width. The last of its rows takes all that is left.
func (r Remark) lines(width, rows int) []canvas.Line {
	text := table.Unstyled(r.Text)
	if r.From == "" {
		return canvas.Within(rows, canvas.Muted.Text(text).Wrap(width))
	}
	line := canvas.Info.Text(r.From+": ").Add(canvas.Plain, text)
	if line.Width() <= width || rows == 1 {
		return []canvas.Line{line}
	}
	lines := canvas.Within(rows, line.Wrap(max(1, width-canvas.Width(continued))))
	for i := 1; i < len(lines); i++ {
		lines[i] = canvas.Info.Text(continued).Join(lines[i])
	}
	return lines
}

// A remark takes rows from the moves for this long.
const remarkTime = 20 * time.Second

// log shares r between the latest moves and the latest talk.
func (b board) log(r canvas.Rect) {
	rows := 0
	for _, remark := range b.Talk {
		if b.Now.Sub(remark.At) < remarkTime {
			rows += len(remark.lines(r.W, r.H))
		}
	}
	b.talk(r.CutBottom(min(rows, (r.H+1)/2)))

	steps := b.Round.Steps
	if swap := b.swapped(); swap != nil && len(steps) < r.H {
		b.c.Left(r.CutTop(1), canvas.Muted.Text("You ").Join(swap))
	}
	for i, step := range steps[max(0, len(steps)-r.H):] {
		b.c.Left(r.Row(i), phrase.Styled(b.cast.Move(step).Long))
	}
}

// talk fills r from the bottom with the latest remarks.
func (b board) talk(r canvas.Rect) {
	for _, remark := range slices.Backward(b.Talk) {
		if r.H <= 0 {
			return
		}
		lines := remark.lines(r.W, r.H)
		rows := r.CutBottom(len(lines))
		for i, line := range lines {
			b.c.Left(rows.Row(i), line)
		}
	}
}

// swapped is what the swap took and brought, for the length of the first trick.
func (b board) swapped() canvas.Line {
	if len(b.Round.LastTrick()) < len(b.Round.Steps) {
		return nil
	}
	var line canvas.Line
	for _, swap := range b.Round.Swaps {
		if line != nil {
			line = line.Add(canvas.Muted, ", ")
		}
		line = line.Join(phrase.Styled(b.cast.Swap(swap).Short))
	}
	return line
}
