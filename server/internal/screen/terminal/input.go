package terminal

import (
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"

	"president/server/internal/keyboard"
)

const maxPaste = 1024 // bytes kept of a paste

// followedMsg is input that came in one piece with more, and needs no frame of its own.
type followedMsg struct{ input tea.Msg }

// decodeInput sends the keys, clicks and pastes in a backlog, and passes on resizes, until
// either ends or admit refuses a key.
func decodeInput(input *backlog, resizes <-chan Size, send func(tea.Msg), resize func(Size), admit func() bool) {
	admitted := true
	var last tea.Msg // held until it is known whether more came with it
	decoder := keyboard.Decoder{MaxPaste: maxPaste, Emit: func(event uv.Event) bool {
		if last != nil {
			send(followedMsg{last})
			last = nil
		}
		if admitted = admitted && admit(); admitted && event != nil {
			last = message(event)
		}
		return admitted
	}}
	for admitted {
		var silence <-chan time.Time
		if wait := decoder.Patience(); wait > 0 {
			silence = time.After(wait)
		}
		select {
		case _, ok := <-input.grew:
			if !ok {
				return
			}
			decoder.Feed(input.take())
		case size, ok := <-resizes:
			if !ok {
				return
			}
			resize(size)
		case <-silence:
			decoder.Flush()
		}
		if last != nil {
			send(last)
			last = nil
		}
	}
}

func message(event uv.Event) tea.Msg {
	switch event := event.(type) {
	case uv.KeyPressEvent:
		return tea.KeyPressMsg(event)
	case uv.MouseClickEvent:
		return tea.MouseClickMsg(event)
	case uv.MouseWheelEvent:
		return tea.MouseWheelMsg(event)
	case uv.CursorPositionEvent:
		return tea.CursorPositionMsg(event)
	case uv.PasteEvent:
		return tea.PasteMsg(event)
	}
	return event
}
