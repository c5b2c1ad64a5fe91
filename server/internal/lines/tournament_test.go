package lines

import (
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

// playTo makes the smallest moves until the tournament is at a stage.
func (s sitter) playTo(stage lobby.Stage) (heard string) {
	for heard = s.heard(); s.view.Tournament.Stage != stage; heard += s.heard() {
		if v := s.view.Table; v != nil && hasChoice(v) && !v.Passing {
			heard += s.enter(s.smallest())
		} else {
			<-s.player.Changed()
		}
	}
	return heard
}

// hostInText opens a tournament for ann, which bo joins and leaves to the clock.
func hostInText(t *testing.T, pace float64) (ann sitter, bo *frontend.Session, heard string) {
	games := newLobby(t, "classic", table.Timing{SeatHold: time.Hour, Pace: pace})
	g := &game{player: frontend.NewSession(connect(t, games, "ann")), ctx: t.Context()}
	n := &narrator{printer: narrate.English, out: &g.said}
	g.voice, g.dialect = n, textDialect(n)
	ann, bo = sitter{g, t}, frontend.NewSession(connect(t, games, "bo"))
	ann.heard() // the greeting
	heard = ann.enter("tournament bots=casual rounds=1 matches=2")
	must(t, bo.Do(lobby.Join{Table: string(ann.view.Tournament.Code)}))
	return ann, bo, heard + ann.enter("deal")
}

func TestATournamentInText(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bo, heard := hostInText(t, 1)
		code := string(ann.view.Tournament.Code)
		wantMatch(t, heard, `^Tournament `+code+`.*2 matches of 1 round, and a final.*Type deal to start it.*Match 1 of 2\.\nTable 1\.`)
		wantMatch(t, ann.enter("hint"), `no hints`)
		wantMatch(t, ann.enter("pause"), `Type unpause`)
		wantMatch(t, ann.enter("host bo"), `bo is now the tournament's host`)
		wantMatch(t, ann.enterAll("unpause"), `only the tournament's host`)
		must(t, bo.Act(table.Unpause{}))
		must(t, bo.Act(table.Pause{}))
		wantMatch(t, ann.heard(), `The tournament's host can unpause it`)
		must(t, bo.Act(table.Unpause{}))
		wantMatch(t, ann.playTo(lobby.BreakStage), `A break before match 2 of 2\.\n1\. .*Next you sit at table 1, with bo\.\nType ready`)
		wantMatch(t, ann.enter("leave"), `^Type join `+code+` to come back to your points\.\nYou are in the lobby`)
		ann.enter("join " + code)
		wantMatch(t, ann.playTo(lobby.OverStage), `The final: .* the tournament.\n1\. .* in the final\.\n2\. `)
		wantMatch(t, ann.enterAll("leave", "tournaments", "standings "+code), `^You are in the lobby.*tournament `+code+`, with 2 players.*\n2\. `)
		must(t, pages.Standings(&ann.said, narrate.English, ann.player.Reader(), code, pages.Text))
		wantMatch(t, ann.heard(), `wins the tournament\.\n# +Player +Points +Opponents +Firsts +Rounds +Final\n1 `)
	})
}

func TestWithNoPausesEveryRoundOfATournamentIsTold(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, _, heard := hostInText(t, 0)
		if heard += ann.playTo(lobby.OverStage); strings.Count(heard, "Round 1 is over") != 3 || strings.Contains(heard, "Error") {
			t.Error(heard)
		}
	})
}

func TestAResultIsToldToSomeoneWhoseTableHasClosed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ann, bo, _ := hostInText(t, 1)
		ann.playTo(lobby.BreakStage)
		for _, event := range bo.Next().Events {
			if result, ok := event.(table.Result); ok {
				ann.tell(lobby.Update{Events: []table.Event{result}})
			}
		}
		wantMatch(t, ann.heard(), `Round 1 is over\.\nPresident: `)
	})
}

func TestATournamentInJSON(t *testing.T) {
	converse(t, connect(t, newLobby(t, "proletario", slow), "ann"), true, []exchange{
		{"", `"tournament":null`},
		{"tournament matches=0", `^{"type":"error","error":"a tournament has 1 to 20 matches`},
		{"tournament matches=2", `"phase":"tournament","daily":null,"tournament":{"code":"[A-Z]{4}","stage":"gather","match":0,"matches":2,"winner":null},"host":"ann"`},
		{"deal", `a tournament needs 2 players`},
		{"standings", `{"type":"standings","players":\[{"name":"ann","points":0,`},
		{"leave", `"phase":"lobby","daily":null,"tournament":null`},
	})
}

func TestNoEnglishInATournament(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, other := inPseudo(t)
		heard := s.enterAll("tournaments", "tournament final=2", "tournament bots=casual rounds=1 matches=1", "deal", "help", "table", "invite", "ready", "queue")
		code := string(s.view.Tournament.Code)
		must(t, other.Do(lobby.Join{Table: code}))
		heard += s.enterAll("say да", "deal", "pause", "who", "unpause", "watch 9", "standings")
		names := s.names()
		heard += s.playTo(lobby.BreakStage) + s.enterAll("sitout", "resume", "leave", "tables", "join "+code) + s.playTo(lobby.FinalStage)
		names = append(names, s.names()...)
		heard += s.playTo(lobby.OverStage) + s.enterAll("standings", "leave", "tournaments")
		must(t, pages.Standings(&s.said, s.dialect.printer, s.player.Reader(), code, pages.Text))
		wantNoEnglish(t, heard+s.heard(), append(names, "proletario")...)
	})
}
