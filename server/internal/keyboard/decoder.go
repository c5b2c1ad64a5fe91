// Package keyboard turns the bytes that a terminal sends into keys, clicks and pastes.
//
// Ultraviolet's decoder knows the sequences. This package adds what its reader lacks:
// a limit on memory, patience with a sequence that the network has split, and one name
// for a key that terminals send in several ways.
package keyboard

import (
	"bytes"
	"strings"
	"time"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

const (
	// escapeWait is how long an ESC waits for the rest of a sequence before it is the Esc key.
	escapeWait = 150 * time.Millisecond
	// restWait is how long the rest of a sequence or a paste may take.
	restWait = 2 * time.Second

	maxSequence = 256 // bytes kept of an unfinished sequence
)

const esc = "\x1b"

// FalseEscape says that the Esc just before it was the start of a sequence after all.
type FalseEscape struct{}

// Decoder decodes one terminal's input.
type Decoder struct {
	// Emit gets each uv.KeyPressEvent, uv.MouseClickEvent, uv.MouseWheelEvent, uv.PasteEvent
	// and FalseEscape, and nil for any other sequence, so that those can be paced too.
	// It returns false to drop the rest of the chunk.
	Emit     func(uv.Event) bool
	MaxPaste int // bytes kept of a paste; with 0, a paste comes as keys

	events  uv.EventDecoder
	pending []byte
	fedAt   time.Time
	escaped bool // the last byte was taken for Esc
	afterCR bool
	pasting bool
	paste   []byte
}

// Feed decodes bytes that arrived together.
func (d *Decoder) Feed(chunk []byte, now time.Time) {
	if len(chunk) == 0 {
		return
	}
	silence := now.Sub(d.fedAt)
	if silence >= d.Patience() {
		d.Flush()
	}
	switch {
	case d.escaped && silence < restWait && opensKey(chunk[0]):
		d.Emit(FalseEscape{})
		d.pending = []byte(esc)
	case !d.pasting && string(d.pending) == esc && !strings.ContainsRune("[O]P_bfd\x7f", rune(chunk[0])):
		d.Flush() // neither a sequence nor an Alt key that edits: a quick Esc, and then a key
	}
	d.pending, d.fedAt, d.escaped = append(d.pending, chunk...), now, false
	for len(d.pending) > 0 {
		n, event := d.next()
		if n == 0 {
			break
		}
		if d.pending = d.pending[n:]; event != (swallowed{}) && !d.Emit(event) {
			d.pending = nil
		}
	}
	if n := len(d.pending); n > maxSequence { // its kind and its last byte are enough to find its end
		d.pending = []byte{d.pending[0], d.pending[1], '0', d.pending[n-1]}
	}
}

// Patience is how much silence settles what is unfinished. It is 0 if nothing is.
func (d *Decoder) Patience() time.Duration {
	switch n := len(d.pending); {
	case d.pasting:
		return restWait
	case n == 0:
		return 0
	case d.pending[0] == ansi.ESC && (n == 1 || n == 2 && !opensKey(d.pending[1])):
		return escapeWait
	}
	return restWait
}

// Flush settles what is unfinished.
func (d *Decoder) Flush() {
	switch {
	case d.pasting:
		d.keepPasted(d.pending)
		d.Emit(d.endPaste())
	case string(d.pending) == esc, string(d.pending) == esc+esc:
		for range d.pending {
			d.Emit(uv.KeyPressEvent{Code: uv.KeyEscape})
		}
		d.escaped = true
	}
	d.pending = nil
}

// opensKey reports whether b, after an ESC, opens the sequence of a key.
func opensKey(b byte) bool { return b == '[' || b == 'O' }

// swallowed is bytes that belong to another event.
type swallowed struct{}

// next decodes the start of the pending bytes, and returns how many it used: none if
// it must wait for more.
func (d *Decoder) next() (int, uv.Event) {
	const linuxFunctionKey = esc + "[[" // and a letter, which the library would take as typed
	buf, afterCR := d.pending, d.afterCR
	d.afterCR = !d.pasting && buf[0] == ansi.CR
	switch r, size := utf8.DecodeRune(buf); {
	case d.pasting:
		return d.nextPasted()
	case afterCR && (r == ansi.LF || r == ansi.NUL):
		return 1, swallowed{}
	case unfinished(buf):
		return 0, nil
	case r == utf8.RuneError:
		return size, nil
	case r == ansi.ESC && buf[1] == ansi.ESC && !opensKey(buf[2]):
		return 1, uv.KeyPressEvent{Code: uv.KeyEscape}
	case bytes.HasPrefix(buf, []byte(linuxFunctionKey)):
		return len(linuxFunctionKey) + 1, nil
	}

	n, event := d.events.Decode(buf)
	switch event := event.(type) {
	case uv.KeyPressEvent:
		if event.Code == uv.KeyEscape && n == 1 { // before a sequence that is no key, or no key yet
			if m, _ := d.events.Decode(buf[1:]); m == len(buf)-1 {
				return 0, nil
			}
			return 1, nil
		}
		return n, usual(event)
	case uv.MouseClickEvent, uv.MouseWheelEvent, uv.CursorPositionEvent:
		return n, event
	case uv.PasteStartEvent:
		d.pasting = d.MaxPaste > 0
	case uv.UnknownEvent:
		if n == len(buf) {
			return 0, nil
		}
	}
	if n == len(buf) && buf[n-1] == ansi.ESC { // half of a reply's terminator
		return 0, nil
	}
	return n, nil
}

// unfinished picks out the beginnings that the library would take for something whole.
func unfinished(buf []byte) bool {
	rest, escaped := bytes.CutPrefix(buf, []byte(esc))
	switch {
	case !utf8.FullRune(rest):
		return true
	case !escaped:
		return false
	case bytes.HasPrefix(rest, []byte("[M")): // an old mouse report
		return len(rest) < len("[Mbxy")
	}
	switch string(rest) {
	case "[", "O", "]", "P", "_", "[[", esc, esc + "[", esc + "O":
		return true
	}
	return false
}

// usual is the main keyboard's key for one that terminals also send in other ways.
func usual(k uv.KeyPressEvent) uv.KeyPressEvent {
	switch {
	case k.Code == uv.KeyKpEnter, k.MatchString("ctrl+j"):
		return uv.KeyPressEvent{Code: uv.KeyEnter}
	case k.MatchString("ctrl+h"):
		return uv.KeyPressEvent{Code: uv.KeyBackspace}
	case k.Code >= uv.KeyKp0 && k.Code <= uv.KeyKp9:
		digit := '0' + k.Code - uv.KeyKp0
		return uv.KeyPressEvent{Code: digit, Text: string(digit)}
	}
	return k
}

func (d *Decoder) nextPasted() (int, uv.Event) {
	const end = ansi.BracketedPasteEnd
	text, _, ended := bytes.Cut(d.pending, []byte(end))
	if !ended { // the last bytes may be the start of the end
		text = text[:max(0, len(text)-len(end)+1)]
	}
	if d.keepPasted(text); !ended {
		return len(text), swallowed{}
	}
	return len(text) + len(end), d.endPaste()
}

func (d *Decoder) keepPasted(text []byte) {
	d.paste = append(d.paste, text[:min(len(text), d.MaxPaste-len(d.paste))]...)
}

func (d *Decoder) endPaste() uv.PasteEvent {
	text := strings.ToValidUTF8(string(d.paste), "")
	d.pasting, d.paste = false, nil
	return uv.PasteEvent{Content: text}
}
