package table

import (
	"strings"
	"testing"
)

func TestAMisspeltOptionGetsASuggestion(t *testing.T) {
	for words, want := range map[string]string{
		"pase=fast":         "try pace=fast",
		"classic PASE=slow": "try pace=slow",
		"bot=expert":        "try bots=expert",
		"trun=45s":          "try turn=45s",
		"rank=Boss,Clerk":   "try ranks=Boss,Clerk",
		"jack back privat":  "try private",
		"unratd":            "try unrated",
		"expert":            "try bots=expert",
		"pasing=lock":       "try passing",
		"clasic":            "try classic",
	} {
		if _, err := ParseSetup(words, Setup{}); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", words, err, want)
		}
	}
}
