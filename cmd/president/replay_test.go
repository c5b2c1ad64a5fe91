package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func sampleRecord(t *testing.T) string {
	t.Helper()
	data, err := os.ReadFile("../../engine/testdata/legal.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	line, _, _ := strings.Cut(string(data), "\n")
	return line
}

func TestReplayReadsFilesAsPeopleSaveThem(t *testing.T) {
	good := sampleRecord(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(good + "\r\n")
	if err != nil {
		t.Fatal(err)
	}
	longest := good + strings.Repeat(" ", maxRecord-len(good))
	for name, tc := range map[string]struct{ file, want string }{
		"empty":            {"", "<nil>"},
		"no last line end": {good, "line 1: ok\n<nil>"},
		"from Windows":     {"\ufeff" + good + "\r\n\r\n \r\n\ufeff" + strings.ToLower(good) + "\r\n", "line 1: ok\nline 4: ok\n<nil>"},
		"UTF-16":           {utf16, "line 1: ok\n<nil>"},
		"a broken line":    {"[]\n" + good, "line 1: expected a JSON object, and found array\nline 2: ok\nbad records: 1 of 2"},
		"at the limit":     {longest + "\r\n", "line 1: ok\n<nil>"},
		"past the limit": {
			longest + " \n" + strings.Repeat(longest, 3) + "\n" + good,
			"line 1: longer than 1 MB, which no record is\nline 2: longer than 1 MB, which no record is\nline 3: ok\nbad records: 2 of 3",
		},
	} {
		var out strings.Builder
		err := new(replayCommand).replay(strings.NewReader(tc.file), &out)
		if got := fmt.Sprint(out.String(), err); got != tc.want {
			t.Errorf("%s:\ngot  %q\nwant %q", name, got, tc.want)
		}
	}
}
