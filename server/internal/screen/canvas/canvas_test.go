package canvas

import (
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

func TestWideAndCombiningCharactersKeepTheLayout(t *testing.T) {
	for _, c := range []struct {
		name, text, over string
		at               int
		want, ascii      string
	}{
		{"clipped", "ab大統領", "", 0, "ab大", "ab??"},
		{"left half covered", "大統", "x", 0, "x 統", "x ??"},
		{"right half covered", "大統", "x", 1, " x統", " x??"},
		{"combining", "e\u0301e\u0301", "x", 1, "e\u0301x", "ex"},
		{"control", "a\x1b\a\nb", "", 0, "ab", "ab"},
	} {
		var canvas Canvas
		canvas.Reset(5, 1)
		canvas.Put(0, 0, Plain, c.text)
		canvas.Put(c.at, 0, Plain, c.over)
		if got, ascii := canvas.Render(monoPalette, Unicode), canvas.Render(monoPalette, ASCII); got != c.want || ascii != c.ascii {
			t.Errorf("%s: got %q and %q, want %q and %q", c.name, got, ascii, c.want, c.ascii)
		}
	}
}

func text(line Line) (all string) {
	for _, span := range line {
		all += span.Text
	}
	return all
}

func TestCut(t *testing.T) {
	line := Plain.Text("ab").Add(Muted, "大統")
	for width, want := range []string{"", "…", "a…", "ab…", "ab…", "ab大…", "ab大統"} {
		if got := text(line.Cut(width)); got != want {
			t.Errorf("Cut(%d) = %q, want %q", width, got, want)
		}
	}
}

func TestCutKeepsPartOfAnOnlyWord(t *testing.T) {
	if got := text(Plain.Text("  Juniper").Cut(8)); got != "  Junip…" {
		t.Errorf("got %q", got)
	}
}

func TestWrap(t *testing.T) {
	var got []string
	for _, line := range Plain.Text("ab cd ").Add(Muted, "efghijk l").Wrap(5) {
		got = append(got, text(line))
	}
	if want := []string{"ab cd", "efghi", "jk l"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFrenchMarksStayWithTheirWord(t *testing.T) {
	var got []string
	for _, line := range Plain.Text("ab cd : e « fg » hi !").Wrap(6) {
		got = append(got, strings.TrimSpace(text(line)))
	}
	if want := []string{"ab", "cd : e", "« fg »", "hi !"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLinesThatRunOnKeepTheirSpaces(t *testing.T) {
	if got := text(Within(1, Plain.Text("ab cd ef gh i").Wrap(5))[0]); got != "ab cd ef gh i" {
		t.Errorf("got %q", got)
	}
}

func TestTheShortCutMeasuresAsTheUnicodeTablesDo(t *testing.T) {
	for r := range rune(0x3000) {
		if !solitary(r) {
			continue
		}
		for _, next := range []string{"", "a", "─", string(r), "\u0301", "\ufe0f", "\u200d♥"} {
			text := string(r) + next
			want, wantWidth := ansi.FirstGraphemeCluster(text, ansi.WcWidth)
			if got, width := first(text); got != want || width != wantWidth {
				t.Errorf("%q starts with %q of width %d, want %q of %d", text, got, width, want, wantWidth)
			}
		}
	}
}
