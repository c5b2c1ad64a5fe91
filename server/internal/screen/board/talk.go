package board

import (
	"slices"
	"time"

	"president/server/internal/screen/canvas"
	"president/table"
)

// Remark is a line of chat, or with no From a notice.
type Remark struct {
	Event      table.Event // the chat or notice that it words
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

// How long chat and notices stay under the hand.
const chatTime, noticeTime = 20 * time.Second, 8 * time.Second

// Expiry is when the remark leaves the foot of the table. It still shows while the reader chats.
func (r Remark) Expiry() time.Time {
	if r.From == "" {
		return r.At.Add(noticeTime)
	}
	return r.At.Add(chatTime)
}

// current is the remarks that have not expired. Between rounds chat stays.
func (b *board) current() []Remark {
	var remarks []Remark
	for _, remark := range b.Talk {
		if b.Now.Before(remark.Expiry()) || remark.From != "" && !b.inRound() {
			remarks = append(remarks, remark)
		}
	}
	return remarks
}

// DrawTalk fills r from the bottom with the latest remarks.
func DrawTalk(c *canvas.Canvas, r canvas.Rect, remarks []Remark) {
	for _, remark := range slices.Backward(remarks) {
		if r.H <= 0 {
			return
		}
		lines := remark.lines(r.W, r.H)
		rows := r.CutBottom(len(lines))
		for i, line := range lines {
			c.Left(rows.Row(i), line)
		}
	}
}
