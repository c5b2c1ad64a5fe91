package screen

import (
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
	t.add(board.Remark{From: chat.From, Text: chat.Text, At: at})
}

func (t *talk) addNotice(notice table.Notice, at time.Time) {
	t.add(board.Remark{Text: string(notice), At: at})
	t.notice = string(notice)
}

func (t *talk) add(remark board.Remark) {
	t.remarks = append(t.remarks, remark)
	t.remarks = t.remarks[max(0, len(t.remarks)-maxTalk):]
}
