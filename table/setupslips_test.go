package table

import (
	"strings"
	"testing"
)

func TestAMisspeltOptionGetsASuggestion(t *testing.T) {
	for words, want := range map[string]string{
		"pase=fast":         "pace=fast",
		"classic PASE=slow": "pace=slow",
		"bot=expert":        "bots=expert",
		"trun=45s":          "turn=45s",
		"rank=Boss,Clerk":   "ranks=Boss,Clerk",
		"jack back privat":  "private",
		"unratd":            "unrated",
		"expert":            "bots=expert",
		"pasing=lock":       "passing",
		"clasic":            "classic",
	} {
		if _, err := ParseSetup(words, Setup{}); err == nil || !strings.HasSuffix(strings.TrimRight(err.Error(), ")"), want) {
			t.Errorf("%s gave %v, want %q", words, err, want)
		}
	}
}
