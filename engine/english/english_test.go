package english

import (
	"testing"
	"time"
)

func TestGrammar(t *testing.T) {
	for want, got := range map[string]string{
		"0 cards": Plural(0, "card"), "1 card": Plural(1, "card"),
		"1st": Ordinal(1), "3rd": Ordinal(3), "4th": Ordinal(4), "12th": Ordinal(12), "22nd": Ordinal(22), "111th": Ordinal(111),
		"2 minutes": Duration(2 * time.Minute), "90 seconds": Duration(90 * time.Second), "1 second": Duration(time.Millisecond),
		"": Series(nil, "or"), "a": Series([]string{"a"}, "or"), "a, b or c": Series([]string{"a", "b", "c"}, "or"),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
