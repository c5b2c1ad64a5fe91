package lines

import (
	"bytes"
	"regexp"
	"strings"
	"testing"

	"president/engine"
	"president/lobby"
	"president/server/internal/narrate"
	"president/table"
)

func TestANewNameIsToldInBothModes(t *testing.T) {
	games := newLobby(t, "proletario", slow)
	if got := feed(t, Text, connect(t, games, "ann"), "name Ann Lee"); !strings.HasSuffix(got, "Your name is Ann Lee.\n") {
		t.Errorf("text gave\n%s", got)
	}
	if got := feed(t, JSON, connect(t, games, "bob"), "name Rob"); !strings.Contains(got, `"seq":2,"name":"Rob"`) {
		t.Errorf("json gave\n%s", got)
	}
}

func TestALinkCodeWorksOnce(t *testing.T) {
	games := newLobby(t, "proletario", slow)
	for pattern, play := range map[string]mode{`type: link (.+)\n`: Text, `{"type":"link","code":"(.+)","ms_left":\d+}`: JSON} {
		given := feed(t, play, connect(t, games, "ann"), "link")
		code := regexp.MustCompile(pattern).FindStringSubmatch(given)
		if code == nil {
			t.Fatalf("link gave\n%swant a match for %s", given, pattern)
		}
		if got := feed(t, play, connect(t, games, "phone "+code[1]), "link "+code[1]); !strings.Contains(got, "This key now plays as ann") {
			t.Errorf("the code gave\n%s", got)
		}
		if got := feed(t, Text, connect(t, games, "late"), "link "+code[1]); !strings.Contains(got, "Error: ") {
			t.Errorf("the used code gave\n%s", got)
		}
	}
}

func TestOnlyAGuestIsToldOfKeys(t *testing.T) {
	games := newLobby(t, "proletario", slow)
	guest, err := games.Connect(t.Context(), lobby.Arrival{User: "bob"})
	must(t, err)
	defer guest.Close()
	for player, want := range map[*lobby.Session]int{guest: 1, connect(t, games, "ann"): 0} {
		if got := feed(t, Text, player, "new\nleave"); strings.Count(got, narrate.English.Key("notice.guest")) != want {
			t.Errorf("want the note %d times in\n%s", want, got)
		}
	}
}

func TestTroubleIsToldWhenItStartsAndEnds(t *testing.T) {
	g := &game{}
	g.voice = &reporter{out: &g.said}
	for _, trouble := range []bool{false, true, true, false, false} {
		g.tell(lobby.Update{View: &lobby.View{Name: "ann", CannotSave: trouble}})
	}
	const want = `{"type":"state","seq":1,"name":"ann","phase":"lobby","daily":null,"tournament":null}
{"type":"notice","text":"The server cannot save. Play goes on, but a restart would lose it."}
{"type":"notice","text":"The server is saving games again"}
`
	if got := g.said.String(); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestARatingChangeInWords(t *testing.T) {
	for change, want := range map[table.RatingChange]string{
		{Before: 1000, After: 1012}:                        "Your rating rises by 12 to 1012.\n",
		{Before: 1000, After: 1000}:                        "Your rating stays at 1000.\n",
		{Before: 1000, After: 960, Provisional: true}:      "Your provisional rating falls by 40 to 960.\n",
		{Before: 1000, After: 1000, Cause: table.TookHint}: "You took a hint, so this round cannot raise your rating.\nYour rating stays at 1000.\n",
		{Before: 1000, After: 991, Absent: true}:           "You were away for most of the round, so it counts as last place.\nYour rating falls by 9 to 991.\n",
	} {
		n := narrator{printer: narrate.English, out: new(bytes.Buffer)}
		if n.tellRating(change); n.out.String() != want {
			t.Errorf("%+v gave %q, want %q", change, n.out, want)
		}
	}
}

func TestAnUnratedSeatIsNull(t *testing.T) {
	got := string(encode(newResultMessage(table.Result{
		Record:  engine.Record{Rules: engine.DefaultRules()},
		Points:  []int{0, 1},
		Ratings: []table.RatingChange{{}, {Rated: true, Before: 1000, After: 1012}},
	})))
	if want := `"ratings":[null,{"before":1000,"after":1012,"provisional":false,"absent":false,"reason":null}]`; !strings.Contains(got, want) {
		t.Errorf("got %swant %s", got, want)
	}
}

func TestDevicesAreListedAndUnlinked(t *testing.T) {
	games := newLobby(t, "proletario", slow)
	code := regexp.MustCompile(`type: link (.+)\n`).FindStringSubmatch(feed(t, Text, connect(t, games, "ann"), "link"))[1]
	got := feed(t, Text, connect(t, games, "phone"), "link "+code+" YES\ndevices\nunlink 2\nunlink 3\nunlink 1")
	for _, want := range []string{"1. User name ann", "2. This device: user name phone", "unlink it from another", "none of your devices", "no longer plays as you"} {
		if !strings.Contains(got, want) {
			t.Errorf("want %q in\n%s", want, got)
		}
	}
	if got := feed(t, JSON, connect(t, games, "phone"), "devices"); !regexp.MustCompile(`"devices":\[{"key":"[^"]+","user":"phone","current":true}\]`).MatchString(got) {
		t.Errorf("json gave\n%s", got)
	}
}
