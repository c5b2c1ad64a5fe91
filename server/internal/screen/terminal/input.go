package terminal

import (
	"bytes"
	"strings"
	"time"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// The limits on input.
const (
	maxSequence = 256  // bytes of an unfinished escape sequence
	maxPaste    = 1024 // bytes kept of a paste

	escapeWait = 50 * time.Millisecond // for the rest of a sequence
	pasteWait  = time.Second           // for the rest of a paste
)

// decodeInput sends the keys, clicks and pastes in a backlog until the input ends
// or admit refuses one.
func decodeInput(input *backlog, send func(tea.Msg), admit func() bool) {
	d := decoder{send: send, admit: admit}
	var silence <-chan time.Time
	for !d.refused {
		select {
		case _, ok := <-input.grew:
			if !ok {
				return
			}
			d.feed(input.take())
		case <-silence:
			d.flush()
		}
		switch {
		case d.pasting:
			silence = time.After(pasteWait)
		case len(d.pending) > 0:
			silence = time.After(escapeWait)
		default:
			silence = nil
		}
	}
}

// decoder turns bytes into messages in bounded memory, which Bubble Tea's own
// reader does not.
type decoder struct {
	send    func(tea.Msg)
	admit   func() bool
	refused bool // by admit, so nothing more is sent
	events  uv.EventDecoder
	pending []byte

	pasting bool
	paste   []byte
}

// emit sends msg when it is admitted. A sequence that the game has no use for is a
// nil msg, which is paced all the same.
func (d *decoder) emit(msg tea.Msg) {
	if d.refused = d.refused || !d.admit(); !d.refused && msg != nil {
		d.send(msg)
	}
}

func (d *decoder) feed(chunk []byte) {
	d.pending = append(d.pending, chunk...)
	for len(d.pending) > 0 && !d.refused {
		n := d.next()
		if n == 0 {
			break
		}
		d.pending = d.pending[n:]
	}
	if len(d.pending) > maxSequence {
		d.pending = nil
	}
}

// next handles the start of the pending bytes, and returns how many it used:
// none if it must wait for more.
func (d *decoder) next() int {
	buf := d.pending
	switch {
	case d.pasting:
		return d.nextPasted()
	case !utf8.FullRune(buf):
		return 0
	case buf[0] == ansi.ESC && len(buf) > 1 && !strings.ContainsRune("[O]P_", rune(buf[1])):
		// The game has no Alt keys: this is Escape, and then a key.
		d.emit(tea.KeyPressMsg{Code: tea.KeyEscape})
		return 1
	case buf[0] == ansi.ESC && len(buf) <= 2:
		return 0
	}

	var msg tea.Msg
	n, event := d.events.Decode(buf)
	switch event := event.(type) {
	case uv.UnknownEvent:
		if n == len(buf) {
			return 0
		}
	case uv.PasteStartEvent:
		d.pasting = true
	case uv.KeyPressEvent:
		msg = tea.KeyPressMsg(event)
	case uv.MouseClickEvent:
		msg = tea.MouseClickMsg(event)
	}
	d.emit(msg)
	return n
}

func (d *decoder) nextPasted() int {
	const end = ansi.BracketedPasteEnd
	text, _, ended := bytes.Cut(d.pending, []byte(end))
	if !ended { // the last bytes may be the start of the end
		text = text[:max(0, len(text)-len(end)+1)]
	}
	d.paste = append(d.paste, text[:min(len(text), maxPaste-len(d.paste))]...)
	if !ended {
		return len(text)
	}
	d.endPaste()
	return len(text) + len(end)
}

func (d *decoder) endPaste() {
	d.emit(tea.PasteMsg{Content: strings.ToValidUTF8(string(d.paste), "")})
	d.pasting, d.paste = false, nil
}

// flush settles what silence has left unfinished.
func (d *decoder) flush() {
	switch {
	case d.pasting:
		d.endPaste()
	case string(d.pending) == "\x1b":
		d.emit(tea.KeyPressMsg{Code: tea.KeyEscape})
	}
	d.pending = nil
}
