package lines

import (
	"bufio"
	"bytes"
	"io"
	"time"

	uv "github.com/charmbracelet/ultraviolet"

	"president/server/internal/keyboard"
)

const ctrlC = "\x03"

// The bytes by which the editing library knows each key. A dumb terminal has only the
// first kind, as it cannot show the cursor anywhere but at the end of the line.
var (
	keysAtTheEnd = map[string]string{
		"enter": "\r", "tab": " ", "backspace": "\x7f", "ctrl+d": "\x04", "ctrl+u": "\x15",
		"ctrl+w": "\x17", "alt+backspace": "\x17",
	}
	cursorKeys = map[string]string{
		"left": "\x02", "ctrl+b": "\x02", "right": "\x06", "ctrl+f": "\x06",
		"up": "\x10", "ctrl+p": "\x10", "down": "\x0e", "ctrl+n": "\x0e",
		"home": "\x01", "ctrl+a": "\x01", "end": "\x05", "ctrl+e": "\x05",
		"alt+left": "\x1b[1;3D", "ctrl+left": "\x1b[1;3D", "alt+b": "\x1b[1;3D",
		"alt+right": "\x1b[1;3C", "ctrl+right": "\x1b[1;3C", "alt+f": "\x1b[1;3C",
		"delete": "\x1b[3~", "ctrl+k": "\x0b", "ctrl+t": "\x14", "ctrl+l": "\x0c",
	}
)

// keys gives the editing library only whole keys that it knows, and no more than a line
// of them. By itself it swallows what is typed after an Esc, and spins on a sequence
// without end.
type keys struct {
	in      *bufio.Reader
	dumb    bool
	decoder keyboard.Decoder
	ready   bytes.Buffer
	typed   int // bytes in this line
}

func newKeys(in io.Reader, dumb bool) *keys {
	k := &keys{in: bufio.NewReader(in), dumb: dumb}
	k.decoder.Emit = k.translate
	return k
}

func (k *keys) Read(p []byte) (int, error) {
	for k.ready.Len() == 0 {
		chunk, err := k.nextChunk()
		switch {
		case err != nil && k.typed > 0:
			return copy(p, "\r"), io.EOF // the last line needs no Enter
		case err != nil, bytes.HasSuffix(chunk, []byte(ctrlC)):
			return 0, io.EOF
		}
		text := bytes.TrimRight(chunk, "\r\n")
		if k.typed += len(text); k.typed > maxLine { // only its end matters now
			k.decoder.Flush()
			chunk = chunk[len(text):]
		}
		k.decoder.Feed(chunk, time.Now())
	}
	return k.ready.Read(p)
}

// nextChunk is the bytes that have arrived, as far as the end of a line.
func (k *keys) nextChunk() ([]byte, error) {
	if _, err := k.in.Peek(1); err != nil {
		return nil, err
	}
	chunk, _ := k.in.Peek(k.in.Buffered()) // cannot fail
	if end := bytes.IndexAny(chunk, "\r\n"+ctrlC); end >= 0 {
		chunk = chunk[:end+1]
	}
	_, err := k.in.Discard(len(chunk))
	return chunk, err
}

func (k *keys) translate(event uv.Event) bool {
	switch key, ok := event.(uv.KeyPressEvent); {
	case !ok:
	case key.Text != "":
		k.ready.WriteString(key.Text)
	case k.dumb || keysAtTheEnd[key.String()] != "":
		k.ready.WriteString(keysAtTheEnd[key.String()])
	default:
		k.ready.WriteString(cursorKeys[key.String()])
	}
	return true
}
