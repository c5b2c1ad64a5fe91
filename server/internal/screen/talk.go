package screen

import (
	"slices"
	"time"

	"president/server/internal/screen/board"
	"president/table"
)

// maxTalk is how many lines of chat and notices are kept.
const maxTalk = 50

// talk is the chat and notices since the player came to the lobby or the table.
type talk struct {
	remarks []board.Remark
	notice  string // the latest, until the next key
}

func (t *talk) addChat(chat table.Chat, at time.Time) {
	t.add(board.Remark{Event: chat, From: chat.From, Text: chat.Text, At: at})
}

func (t *talk) addNotice(event table.Event, text string, at time.Time) {
	t.notice = text
	t.add(board.Remark{Event: event, Text: t.notice, At: at})
}

// untilExpiry is how long until a remark next expires, or 0 if none will.
func (t *talk) untilExpiry(now time.Time) (wait time.Duration) {
	for _, remark := range t.remarks {
		wait = sooner(wait, remark.Expiry().Sub(now))
	}
	return wait
}

// retract takes chat and notices back.
func (t *talk) retract(events []table.Event) {
	t.remarks = slices.DeleteFunc(t.remarks, func(r board.Remark) bool { return slices.Contains(events, r.Event) })
}

func (t *talk) add(remark board.Remark) {
	t.remarks = append(t.remarks, remark)
	t.remarks = t.remarks[max(0, len(t.remarks)-maxTalk):]
}
