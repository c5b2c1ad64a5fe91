package lines

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"president/lobby"
	"president/server/internal/frontend"
	"president/server/internal/narrate"
	"president/server/internal/pages"
	"president/table"
)

var (
	latinWord = regexp.MustCompile(`[A-Za-z]+`)

	// notWords matches what no catalogue has: a repeated mistake, a language in its own name, a rule line or table option, a
	// code, and a card as it is typed.
	notWords = regexp.MustCompile(`"[^"]*"|\S+: λανγυαγε [a-z]{2}|[\w-]+=[\w,-]+|\b[A-Z]{4}\b|\b(\d+|[JQKA])[CDHS]\b|\b[A-Z]\b|\bX[RB]\b|\b(colour )?joker\b`)
)

// inPseudo is a player of text mode who reads [narrate.Pseudo]. Every name is in Cyrillic,
// but for the bots'.
func inPseudo(t *testing.T) (s sitter, other *frontend.Session) {
	t.Helper()
	games := newLobby(t, "proletario", table.Timing{EvenAlone: true, Turn: time.Minute, Swap: time.Minute, SeatHold: time.Hour, Gather: time.Hour, Pace: 1})
	g := &game{player: frontend.NewSession(connect(t, games, "аня")), ctx: t.Context()}
	other = frontend.NewSession(connect(t, games, "боря"))
	n := &narrator{printer: narrate.Pseudo(), out: &g.said, present: g.player.Reader().Who()}
	g.voice, g.dialect = n, textDialect(n)
	return sitter{g, t}, other
}

// wantNoEnglish allows the names and presets that it is given, and a command only where it
// is shown as it is typed.
func wantNoEnglish(t *testing.T, heard string, allowed ...string) {
	t.Helper()
	all := textCommands(nil)
	var forms []string
	for _, cmd := range all.Commands {
		forms = append(forms, regexp.QuoteMeta(all.Usage(cmd)))
	}
	usage := strings.Join(forms, "|")
	typed := regexp.MustCompile(`^(` + usage + `): |: (` + usage + `)\.?$|: (play|give|pass|ready)\b| ssh -t .*`)
	for line := range strings.SplitSeq(heard, "\n") {
		rest := notWords.ReplaceAllString(typed.ReplaceAllString(line, ""), "")
		words := slices.DeleteFunc(latinWord.FindAllString(rest, -1), func(word string) bool { return slices.Contains(allowed, word) })
		if len(words) > 0 || strings.Contains(line, "{") {
			t.Errorf("%q went past the catalogue in: %s", words, line)
		}
	}
}

func (s sitter) enterAll(lines ...string) (heard string) {
	for _, line := range lines {
		heard += s.enter(line)
	}
	return heard
}

func (s sitter) names() (names []string) {
	for _, seat := range s.view.Table.Seats {
		names = append(names, seat.Name)
	}
	return names
}

func TestNoEnglishInTheLobbyOrItsRefusals(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, other := inPseudo(t)
		heard := s.heard() + s.enterAll("help", "rules", "tables", "who", "top", "history", "dance", "join", "join ZZZZ", "hand",
			"play", "pass 9", "play zz", "pass @x", "review", "coach", "coach x", "brief", "brief", "bell", "bell x", "autopass on",
			"name яна", "devices", "unlink 9", "new", "invite", "table", "waiting", "standings", "keep пятница", "tables", "say да")
		names := s.names()
		must(t, other.Do(lobby.Join{Table: string(s.view.Table.Code)}))
		heard += s.heard() + s.enterAll("who", "mute боря", "unmute боря", "deal", "pause", "unpause", "sitout", "resume", "leave after", "table")
		heard += s.enterAll("leave", "tables", "who")
		wantNoEnglish(t, heard, append(names, "proletario")...)
	})
}

func TestNoEnglishInTheLesson(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := inPseudo(t)
		heard := s.enterAll("learn", "play 7", "invite")
		for s.view.Table.Phase != table.Between {
			heard += s.await(func(v *table.View) bool { return hasChoice(v) && !v.Passing || v.Phase == table.Between })
			if v := s.view.Table; v.Guide.Asks {
				heard += s.enter(string(v.Guide.Command(v.Phase)))
			} else if hasChoice(v) {
				heard += s.enter(s.smallest())
			}
		}
		wantNoEnglish(t, heard, append(s.names(), "play", "pass", "give")...) // it names the commands to type
	})
}

func TestNoEnglishInAGame(t *testing.T) {
	if testing.Short() {
		t.Skip("a sweep of wordings")
	}
	for preset, style := range map[string]string{"proletario": "off", "classic": "on", "daifugo": "off", "tycoon": "on", "schoolyard": "off"} {
		synctest.Test(t, func(t *testing.T) {
			s, _ := inPseudo(t)
			heard := s.enterAll("coach on", "brief "+style, "new bots=casual "+preset, "rules", "deal")
			over := func(v *table.View) bool { return v.Rounds > 1 && v.Phase == table.Between }
			for turn := 0; ; turn++ {
				if heard += s.await(func(v *table.View) bool { return hasChoice(v) && !v.Passing || over(v) }); over(s.view.Table) {
					break
				}
				if turn%8 == 0 {
					heard += s.enterAll("hint", "table", "hand", "counter", "play 3 4", "play 9 9 9 9 9")
				}
				heard += s.enter(s.smallest())
			}
			heard += s.enterAll("standings", "history", "top", "table")
			if preset == "proletario" { // a review is slow
				for heard += s.enter("review"); s.pending != nil; {
					answer := <-s.pending
					s.pending = nil
					answer()
				}
			}
			p, reader := s.dialect.printer, s.player.Reader()
			must(t, pages.Who(&s.said, p, reader, pages.Text))
			must(t, pages.Standings(&s.said, p, reader, string(s.view.Table.Code), pages.Text))
			wantNoEnglish(t, heard+s.heard(), append(s.names(), preset)...)
		})
	}
}

func TestANameThatLooksLikeTwoIsToldAsOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		games := newLobby(t, "proletario", slow)
		g := &game{player: frontend.NewSession(connect(t, games, "ann"))}
		n := &narrator{printer: narrate.English, out: &g.said}
		g.voice, g.dialect = n, textDialect(n)
		ann := sitter{g, t}
		ann.heard() // the greeting
		ann.enter("new")
		other := frontend.NewSession(connect(t, games, "bo; ann"))
		must(t, other.Do(lobby.Join{Table: string(ann.view.Table.Code)}))
		ann.enter("deal")
		must(t, other.Do(lobby.Leave{}))
		wantMatch(t, ann.heard(), `^bo; ann leaves`)
	})
}
