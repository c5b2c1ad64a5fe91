package lines

import (
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"president/engine"
	"president/lobby"
	"president/server/internal/frontend"
	"president/server/internal/narrate"
	"president/table"
)

// exchange is a line, and a pattern for its answer.
type exchange struct{ line, want string }

// converse types each line on one connection, with no time between them.
func converse(t *testing.T, player *lobby.Session, json bool, script []exchange) {
	t.Helper()
	venue := frontend.Venue{Name: "The Den", Fingerprint: "SHA256:den", MOTD: "Pizza at nine!", Address: frontend.Address{Host: "den.example", Port: 22}}
	g := &game{player: frontend.NewSession(player), ctx: t.Context()}
	n := &narrator{printer: narrate.English, out: &g.said, venue: venue, present: player.Reader().Who()}
	if g.voice, g.dialect = n, textDialect(n); json {
		g.voice, g.dialect = &reporter{out: &g.said, venue: venue}, jsonDialect()
	}
	for _, step := range script {
		g.catchUp()
		g.take(step.line, nil)
		g.catchUp()
		if got := g.said.String(); !regexp.MustCompile("(?s)" + step.want).MatchString(got) {
			t.Errorf("%q gave\n%swant a match for %s", step.line, got, step.want)
		}
		g.said.Reset()
	}
}

func TestAnEveningInText(t *testing.T) {
	games := newLobby(t, "proletario", slow)
	connect(t, games, "bob")
	converse(t, connect(t, games, "ann"), false, []exchange{
		{"", `^Welcome to The Den, ann.\nPizza at nine!\nAlso here: bob.\n`},
		{"invite", `^Error: you are not at a table`},
		{"standings", `^Error: you are not at a table`},
		{"new Hosted turn=45 ranks=Boss,Deputy,Clerk,Intern", `You are the host.\nOptions: turn=45s hosted ranks=Boss,.*: ssh -t den.example join [A-Z]{4}\n`},
		{"keep Fridays", `kept as Fridays`},
		{"invite", `join Fridays-[A-Z]{10}\nThe server's fingerprint is SHA256:den\n$`},
		{"who", `^The Den has 2 players.\nPizza at nine!\nYou: seated at table [A-Z]{4}.\nbob: in the lobby.\n$`},
		{"ready", `^Error: there is nothing to be ready for`},
		{"deal", `Round 1`},
		{"resume", `^You are playing.\n$`},
		{"set classic seats=5", `from the next deal: classic`},
		{"pause", `^You paused the table. Type unpause to go on.\n$`},
		{"play 9 9 9 9 9", `^Error: the table is paused`},
		{"table", `kept as Fridays.*From the next deal: classic.*paused`},
		{"unpause", `^You unpaused`},
		{"sitout", `sit out from the next deal`},
		{"play nonsense", `^Error: [^\n]*\n$`},
		{"sitout", `^You are playing, and sit out from the next deal`},
		{"leave soon", `^Error: usage: leave \[after\]`},
		{"leave AFTER", `leave after this round`},
		{"standings", `You: 0 points this game.*\(bot\)`},
		{"leave", `^Leaving now counts as last place`},
		{"yes", `^You forfeited the round: your rating goes from 1000 to \d+.\nYou are in the lobby`},
		{"tables", `^Standing table Fridays, kept by you: classic`},
		{"join FRIDAYS", `Rules: classic, 5 seats.*kept as Fridays`},
		{"leave", `lobby`},
		{"unkeep fridays", `^You no longer keep fridays`},
		{"standings fridays", `^Error: there is no table`},
	})
}

func TestAnEveningInJSON(t *testing.T) {
	converse(t, connect(t, newLobby(t, "proletario", slow), "ann"), true, []exchange{
		{"", `^{"type":"state","seq":1,"name":"ann","phase":"lobby","daily":null,"tournament":null}\n$`},
		{"who", `^{"type":"who","server":"The Den","motd":"Pizza at nine!","players":\[{"name":"ann",`},
		{"new unrated ranks=A,B,C,D", `"host":"ann","paused":false,"rated":false,"next_rules":null,.*"titles":\["A","B","C","D"\]`},
		{"keep Fridays", `"kept_as":"Fridays"`},
		{"invite", `^{"type":"invite","command":"ssh -t den.example join Fridays-[A-Z]{10}","fingerprint":"SHA256:den"}\n$`},
		{"deal", `"phase":"play"`},
		{"set rated", `"rated":false,"next_rules":null,.*"next_options":{`},
		{"set classic", `"rules":"proletario".*"next_rules":"classic"`},
		{"pause", `"ms_left":null,"legal":\[\],.*"paused":true`},
		{"sitout", `"plan":"sitout"`},
		{"standings", `^{"type":"standings","players":\[{"name":"ann","points":0,"total":0,"rounds":0,"firsts":0,"games":0,"away":0}\]}\n$`},
		{"leave", `"phase":"lobby"`},
		{"tables", `^{"type":"tables","tables":\[\],"standing":\[{"name":"Fridays","keeper":"ann","rules":"classic",`},
	})
}

func TestAGameEndsOnItsFinalStandings(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann := listen(connect(t, newLobby(t, "proletario", table.Timing{SeatHold: time.Hour, Pace: 1}), "ann"))
		setup, err := table.ParseSetup("classic seats=3 target=3 hosted bots=casual ranks=Boss,Clerk,Intern", table.Setup{})
		must(t, err)
		must(t, ann.player.Do(lobby.SetUp{Setup: setup}))
		must(t, ann.player.Act(table.Deal{}))
		for ann.hear(); !ann.view.GameOver; ann.hear() {
			switch round := ann.view.Round; {
			case round.Give > 0:
				must(t, ann.player.Act(table.Give{Cards: round.Smallest()}))
			case len(round.Legal) > 0 && round.Turn == ann.view.You:
				must(t, ann.player.Act(table.Play{Cards: round.Smallest(), At: table.AnyPosition}))
			default:
				<-ann.player.Changed()
			}
		}
		must(t, ann.player.Act(table.Ready{}))
		ann.hear()

		text := ann.text.String()
		ending := regexp.MustCompile(`Final standings:\n(\d\. .*: \d+ points?\. Places: \d..(, \d..)+\.\n){3}Type deal to start a new game.\n$`)
		if !ending.MatchString(text) || strings.Count(text, "Final standings") != 1 {
			t.Errorf("want the final standings once, at the end of\n%s", text)
		}
		if !strings.Contains(text, "as Boss") || strings.Contains(text, "as President") {
			t.Errorf("want only the group's titles in\n%s", text)
		}
	})
}

func TestAnOpenStandingTableIsListedOnce(t *testing.T) {
	games := newLobby(t, "proletario", slow)
	ann, bob := connect(t, games, "ann"), connect(t, games, "bob")
	converse(t, ann, false, []exchange{{"new classic", ``}, {"keep Fridays", `kept as`}})
	converse(t, bob, false, []exchange{{"join Fridays", `kept as`}})
	converse(t, ann, false, []exchange{
		{"leave", `lobby`},
		{"tables", `^Table [A-Z]{4}, spelt [^\n]*, kept as Fridays: [^\n]*\n$`},
	})
}

func TestPlacesCountTheRoundsBeforeAPlayerCame(t *testing.T) {
	late := table.Standing{Score: table.Score{Places: []engine.Rank{2, engine.NoRank}}}
	if got := narrate.English.Text(places(late, 3)); got != "missed, 3rd, missed" {
		t.Errorf("got %q", got)
	}
}

func TestTheHostsCommandsInBothModes(t *testing.T) {
	for name, play := range map[string]mode{"text": Text, "json": JSON} {
		games := newLobby(t, "proletario", slow)
		ann, bob := connect(t, games, "ann"), connect(t, games, "bob")
		must(t, ann.Do(lobby.SetUp{Setup: table.Setup{Rules: engine.DefaultRules()}}))
		must(t, ann.Do(lobby.Keep{Name: "fridays"}))
		must(t, bob.Do(lobby.Join{Table: "fridays"}))
		must(t, connect(t, games, "cy").Do(lobby.Join{Table: "fridays"}))
		got := feed(t, play, ann, "set seats=auto\nset classic SEATS=AUTO\nfinish\nfinish off\nfinish now\nevenings\nremove cy\nadmit cy\nhost Bob\nadmit cy")
		for _, want := range []string{
			"exactly 4 seats", map[string]string{"text": "a seat for everyone who comes", "json": "classic seats=auto"}[name], "the next round the game's last", "called off the last round", "usage: finish [off]", "evenings",
			"cy may come to this table again", "bob is the host now", "only the table's host can admit",
		} {
			if !strings.Contains(got, want) {
				t.Errorf("%s: want %q in\n%s", name, want, got)
			}
		}
	}
}
