package lines

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"president/lobby"
	"president/server/protocol"
	"president/table"
)

func TestAReasonIsNamedInJSON(t *testing.T) {
	if got := protocol.RatingChanges([]table.RatingChange{{Rated: true, Cause: table.NoRivals}})[0].Reason; got == nil || *got != "no-rivals" {
		t.Errorf("got %v", got)
	}
}

func TestTheListHasRatingsAndMarksAnUnratedTable(t *testing.T) {
	games := newLobby(t, "proletario", slow)
	feed(t, Text, connect(t, games, "ann"), "new unrated")
	for want, play := range map[string]mode{"unrated. Playing: ann (rated 1000).": Text, `"ratings":[1000],"rated":false`: JSON} {
		if got := feed(t, play, connect(t, games, "bob"), "tables"); !strings.Contains(got, want) {
			t.Errorf("no %s in\n%s", want, got)
		}
	}
}

func TestTheCostOfAHintIsToldBeforeIt(t *testing.T) {
	for pattern, play := range map[string]mode{`Hint:`: Text, `"type":"hint"`: JSON} {
		games := newLobby(t, "proletario", slow)
		must(t, connect(t, games, "ann").Do(lobby.QuickPlay{}))
		got := ""
		for _, name := range []string{"bob", "cy", "di"} {
			must(t, connect(t, games, name).Do(lobby.QuickPlay{}))
		}
		for _, name := range []string{"ann", "bob", "cy", "di"} { // one of them is on turn
			got += feed(t, play, connect(t, games, name), "deal\nhint\nyes")
		}
		first := regexp.MustCompile(`cannot raise your rating|`+pattern).FindAllString(got, -1)
		if len(first) < 2 || slices.Index(first, pattern) != len(first)-1 {
			t.Errorf("found %q in\n%s", first, got)
		}
	}
}
