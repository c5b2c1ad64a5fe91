package board

import (
	"strings"
	"testing"
)

func TestWrappedChatCannotPassForAnotherLine(t *testing.T) {
	const width = 20
	lines := Remark{From: "ann", Text: strings.Repeat("x", 13) + " bob: I give up 👍\U0001f3fd now"}.lines(width, 5)
	if len(lines) < 2 {
		t.Fatalf("it takes %d rows", len(lines))
	}
	for i, line := range lines {
		if line.Width() > width || (line[0].Text == continued) != (i > 0) {
			t.Errorf("row %d is %v", i, line)
		}
	}
}
