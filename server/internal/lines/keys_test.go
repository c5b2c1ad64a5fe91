package lines

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestATerminalsKeysMayComeInPieces(t *testing.T) {
	for pieces, want := range map[string]string{
		"ac\x1b|[|Db\r|\nd\r": "abc d",
		"\x1b|pass\rx\r":      "pass x",
		"a\x1b|\r\xc3|\xa9\r": "a é",
	} {
		for _, gap := range []time.Duration{120 * time.Millisecond, time.Second} {
			synctest.Test(t, func(t *testing.T) {
				in, keys := io.Pipe()
				go func() {
					for piece := range strings.SplitSeq(pieces, "|") {
						_, _ = io.WriteString(keys, piece) // a lost piece shows in the lines
						time.Sleep(gap)
					}
					_ = keys.Close()
				}()
				editor, _ := Stream{In: in, Width: func() int { return 80 }}.open(io.Discard)
				var got []string
				for line, err := editor.readLine(); err == nil; line, err = editor.readLine() {
					got = append(got, line)
				}
				if got := strings.Join(got, " "); got != want {
					t.Errorf("%q, %v apart: got %q, want %q", pieces, gap, got, want)
				}
			})
		}
	}
}

func TestADumbTerminalIsSentNoEscapeSequence(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var echo strings.Builder
		in, keys := io.Pipe()
		editor, out := Stream{In: in, Width: func() int { return 80 }, Dumb: true}.open(&echo)
		go func() {
			_, _ = io.WriteString(keys, "hax\x7f\x1b[D\x0c") // a failure shows in the echo
			synctest.Wait()
			_, _ = io.WriteString(out, "News.\n")
			_, _ = io.WriteString(keys, "nd\r")
		}()
		line, err := editor.readLine()
		must(t, err)
		if want := "hax\b \b\b\b\r\nNews.\r\nhand\r\n"; line != "hand" || echo.String() != want {
			t.Errorf("read %q and echoed %q, want %q", line, echo.String(), want)
		}
	})
}
