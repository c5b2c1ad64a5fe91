package terminal

import (
	"fmt"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
)

func admitAll() bool { return true }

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
		d := decoder{admit: admitAll, send: func(msg tea.Msg) {
			if paste, ok := msg.(tea.PasteMsg); ok {
				msg = fmt.Sprintf("%q", paste.Content)
			}
			got = append(got, fmt.Sprint(msg))
		}}
		for chunk := range strings.SplitSeq(c.chunks, "|") {
			d.feed([]byte(chunk))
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
		admitted := 0
		d := decoder{admit: func() bool { admitted++; return true }, send: func(msg tea.Msg) { got = append(got, msg) }}
		d.feed([]byte(start))
		for range 20 {
			d.feed([]byte(strings.Repeat("7", chunkSize)))
			if len(d.pending) > maxSequence || len(d.paste) > maxPaste || len(got) > admitted {
				t.Fatalf("%s: holds %d and %d bytes, sent %d keys", name, len(d.pending), len(d.paste), len(got))
			}
		}
		d.flush()
		d.feed([]byte("a"))
		if last := fmt.Sprint(got[len(got)-1]); last != "a" {
			t.Errorf("%s: deaf afterwards", name)
		}
	}
}
