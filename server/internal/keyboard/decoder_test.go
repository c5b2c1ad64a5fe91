package keyboard

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
)

// decode feeds chunks with a gap between them, and names what comes out.
func decode(gap time.Duration, chunks ...string) string {
	var got []string
	d := Decoder{MaxPaste: 16, Emit: func(event uv.Event) bool {
		switch event := event.(type) {
		case nil:
		case FalseEscape:
			got = got[:len(got)-1]
		case uv.PasteEvent:
			got = append(got, fmt.Sprintf("%q", event.Content))
		default:
			got = append(got, fmt.Sprint(event))
		}
		return true
	}}
	now := time.Unix(1e9, 0)
	for _, chunk := range chunks {
		d.Feed([]byte(chunk), now)
		now = now.Add(gap)
	}
	d.Flush()
	return strings.Join(got, " ")
}

func TestKeysAreTheSameHoweverTheyAreSplit(t *testing.T) {
	for input, want := range map[string]string{
		"q \r\x1b[C\x1bOD":           "q space enter right left",
		"é":                          "é",
		"\r\n\r\x00\n\r\r":           "enter enter enter enter enter",
		"\x1bOM\x1bOy\b":             "enter 9 backspace",
		"\x1b[1~\x1b[4~\x1b[3~":      "home end delete",
		"\x1b[1;3D":                  "alt+left",
		"\x1b[I\x1b[O\x1b[[Aa":       "a",
		"\x1b[?2026;2$y\x1b[?62;4ca": "a",
		"\x1b[<0;3;4M\x1b[<0;3;4m":   "left",
		"\x1b[M yy":                  "left",
		"\x1b[200~q\r\x1b[201~a":     `"q\r" a`,
		"\x9b\xffa":                  "a",
	} {
		for _, gap := range []time.Duration{0, 120 * time.Millisecond, time.Second} {
			var single []string
			for i := range len(input) {
				single = append(single, input[i:i+1])
				if got := decode(gap, input[:i], input[i:]); got != want {
					t.Errorf("%q, %v, %q: got %s, want %s", input[:i], gap, input[i:], got, want)
				}
			}
			if got := decode(gap, single...); got != want {
				t.Errorf("%q, a byte every %v: got %s, want %s", input, gap, got, want)
			}
		}
	}
}

func TestEscapeAndAlt(t *testing.T) {
	for chunks, want := range map[string]string{
		"\x1b":                  "esc",
		"\x1b|y":                "esc y",
		"\x1b\x1b":              "esc esc",
		"\x1bb\x1by\x1b\r":      "alt+b alt+y alt+enter",
		"\x1b|b":                "alt+b",
		"\x1b\x1b[D":            "alt+left",
		"\x1b\x1b[1;|5D":        "ctrl+alt+left",
		"\x1b[200~no end":       `"no end"`,
		"\x1bP>xterm\x1b|\\a":   "a",
		"\x1b|]11;rgb:2|8\x07a": "a",
	} {
		if got := decode(120*time.Millisecond, strings.Split(chunks, "|")...); got != want {
			t.Errorf("%q: got %s, want %s", chunks, got, want)
		}
	}
	if got := decode(restWait, "\x1b", "[", "\x1b[", "a"); got != "esc [ a" {
		t.Errorf("after long silences: got %s", got)
	}
}

func TestEndlessInputIsBoundedAndIsNotKeys(t *testing.T) {
	for _, start := range []string{"\x1b[200~", "\x1b]", "\x1b["} {
		var keys []string
		d := Decoder{MaxPaste: 16, Emit: func(event uv.Event) bool {
			if key, ok := event.(uv.KeyPressEvent); ok {
				keys = append(keys, key.String())
			}
			return true
		}}
		now := time.Unix(1e9, 0)
		d.Feed([]byte(start), now)
		for range 20 {
			d.Feed([]byte(strings.Repeat("7", 1024)), now)
			if len(d.pending) > maxSequence || len(d.paste) > d.MaxPaste {
				t.Fatalf("%q: holds %d and %d bytes", start, len(d.pending), len(d.paste))
			}
		}
		if d.Feed([]byte("a"), now.Add(restWait)); strings.Join(keys, " ") != "a" {
			t.Errorf("%q: got the keys %q", start, keys)
		}
	}
}

func TestNoJumbleLeavesTheDecoderDeaf(t *testing.T) {
	parts := strings.Split("\x1b \x1b \x1b [ [ O ] P _ ^ X M < ; 1 ~ \\ \a \r \n \x00 \x9b \xc3 a $ \x1b[200~ \x1b[201~", " ")
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		var last uv.Event
		d := Decoder{MaxPaste: 16, Emit: func(event uv.Event) bool { last = event; return true }}
		chunks, now := make([]string, 3), time.Unix(1e9, 0)
		for i := range chunks {
			for range random.IntN(5) {
				chunks[i] += parts[random.IntN(len(parts))]
			}
			now = now.Add(time.Duration(random.IntN(3)) * 100 * time.Millisecond)
			d.Feed([]byte(chunks[i]), now)
		}
		if d.Feed([]byte("z"), now.Add(restWait)); fmt.Sprint(last) != "z" {
			t.Fatalf("after %q, z is %v", chunks, last)
		}
	}
}
