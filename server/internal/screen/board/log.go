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

// How long chat and notices take rows from the moves.
const chatTime, noticeTime = 20 * time.Second, 8 * time.Second

// Expiry is when the remark leaves the log. It still shows while the reader chats.
func (r Remark) Expiry() time.Time {
	if r.From == "" {
		return r.At.Add(noticeTime)
	}
	return r.At.Add(chatTime)
}

// current is the remarks that have not expired. Between rounds no moves need the
// room, so chat stays.
func (b board) current() []Remark {
	playing := b.Phase == table.Swapping || b.Phase == table.Playing
	var remarks []Remark
	for _, remark := range b.Talk {
		if b.Now.Before(remark.Expiry()) || remark.From != "" && !playing {
			remarks = append(remarks, remark)
		}
	}
	return remarks
}

// rowsFor is how many of r's rows the remarks would fill.
func rowsFor(remarks []Remark, r canvas.Rect) int {
	rows := 0
	for _, remark := range remarks {
		rows += len(remark.lines(r.W, r.H))
	}
	return min(rows, r.H)
}

// showsAllTalk reports whether the talk, however old, takes room from the rest.
func (b board) showsAllTalk() bool { return b.Chatting && len(b.Talk) > 0 }

// log shares r between the latest moves and the latest talk.
func (b board) log(r canvas.Rect) {
	if remarks := b.current(); !b.showsAllTalk() {
		b.talk(r.CutBottom(min(rowsFor(remarks, r), (r.H+1)/2)), remarks)
	}

	steps := b.Round.Steps
	if swap := b.swapped(); swap != nil && len(steps) < r.H {
		b.c.Left(r.CutTop(1), b.Words.Word(canvas.Muted, "felt.your-swap").Add(canvas.Muted, " ").Join(swap))
	}
	shown := min(len(steps), r.H)
	for back := range shown {
		if back == len(b.Memo.log) {
			b.Memo.log = append(b.Memo.log, b.Words.Styled(b.cast.Move(steps[len(steps)-1-back]).Long))
		}
		b.c.Left(r.Row(shown-1-back), b.Memo.log[back])
	}
}

// talk fills r from the bottom with the latest remarks.
func (b board) talk(r canvas.Rect, remarks []Remark) {
	for _, remark := range slices.Backward(remarks) {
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
	if b.Memo.swap != nil {
		return b.Memo.swap
	}
	var line canvas.Line
	for _, swap := range b.Round.Swaps {
		if line != nil {
			line = line.Add(canvas.Muted, ", ")
		}
		line = line.Join(b.Words.Styled(b.cast.Swap(swap).Short))
	}
	b.Memo.swap = line
	return line
}
