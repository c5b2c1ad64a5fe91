package terminal

import (
	"fmt"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
)

func TestDecoding(t *testing.T) {
	for name, c := range map[string]struct{ chunks, want string }{
		"keys":              {"q \r\x1b[C\x1bOD", "q space enter right left"},
		"split sequence":    {"\x1b|[|C", "right"},
		"split character":   {"\xc3|\xa9", "é"},
		"escape":            {"\x1b", "esc"},
		"escape then a key": {"\x1by\x1b\x1b", "esc y esc esc"},
		"query replies":     {"\x1b[?2026;2$y\x1b]11;rgb:28|28/2c2c/3434\x07\x1b[?62;4c\x1bP>xterm\x1b\\a", "a"},
		"click":             {"\x1b[<0;3;4M\x1b[<0;3;4m", "left"},
		"paste":             {"\x1b[200~q\r\x1b[2|01~a", `"q\r" a`},
	} {
		var got []string
		d := decoder{send: func(msg tea.Msg) {
			if paste, ok := msg.(tea.PasteMsg); ok {
				msg = fmt.Sprintf("%q", paste.Content)
			}
			got = append(got, fmt.Sprint(msg))
		}}
		for chunk := range strings.SplitSeq(c.chunks, "|") {
			d.feed([]byte(chunk), time.Unix(1, 0))
		}
		d.flush()
		if got := strings.Join(got, " "); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestEndlessInputIsBounded(t *testing.T) {
	for name, start := range map[string]string{"paste": "\x1b[200~", "sequence": "\x1b]", "mashing": ""} {
		var got []tea.Msg
		d := decoder{send: func(msg tea.Msg) { got = append(got, msg) }}
		now := time.Unix(1, 0)
		d.feed([]byte(start), now)
		for range 1000 {
			d.feed([]byte(strings.Repeat("7", chunkSize)), now)
			if len(d.pending) > maxSequence || len(d.paste) > maxPaste || len(got) > keysPerSecond {
				t.Fatalf("%s: holds %d and %d bytes, sent %d keys", name, len(d.pending), len(d.paste), len(got))
			}
		}
		d.flush()
		d.feed([]byte("a"), now.Add(time.Second))
		if last := fmt.Sprint(got[len(got)-1]); last != "a" {
			t.Errorf("%s: deaf afterwards", name)
		}
	}
}
