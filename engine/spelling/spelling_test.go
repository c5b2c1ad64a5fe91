package spelling

import (
	"strings"
	"testing"
)

func TestNearest(t *testing.T) {
	known := []string{"pass", "pause", "max-tables", "revolution"}
	for word, want := range map[string]string{
		"PAUSE": "pause", "psas": "pass", "puase": "pause", "pas": "pass", "Max_Table": "max-tables",
		"révolte": "", "re\u0301volutoin": "revolution", "rev": "revolution",
		"": "", "p": "", "quit": "", strings.Repeat("pass", 10_000): "",
	} {
		if got := Nearest(word, known); got != want {
			t.Errorf("%.20q: got %q, want %q", word, got, want)
		}
	}
}
