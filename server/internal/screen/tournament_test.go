package screen

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"president/lobby"
	"president/table"
)

// party has someone open a short tournament, which others join.
func (r *rig) party(host string, others ...string) {
	format, err := lobby.UsualFormat(r.view.Defaults).Parse("matches=2 rounds=1")
	r.check(err)
	r.do(host, lobby.OpenTournament{Format: format})
	r.code = r.client(host).look().Invitation
	for _, name := range others {
		r.do(name, lobby.Join{Table: r.code})
	}
	r.sleep(time.Second) // boards are sent in batches
	r.sync()
}

// playParty makes everyone's smallest moves, at all the tables.
func (r *rig) playParty(done func(lobby.View) bool) {
	r.t.Helper()
	for range 5000 {
		if r.sync(); done(r.view) {
			r.linger()
			return
		}
		moved := false
		for _, name := range slices.Sorted(maps.Keys(r.clients)) {
			if c := r.clients[name]; c.look().Table != nil && mustAct(c.view.Table) {
				t := c.view.Table
				r.check(c.Act(either[table.Action](t.Round.Give > 0, table.Give{Cards: t.Round.Smallest()}, table.Play{Cards: t.Round.Smallest(), At: t.Position})))
				moved = true
			}
		}
		if !moved {
			r.sleep(time.Second)
		}
	}
	r.t.Fatalf("the tournament never got there:\n%s", r.text())
}

func atStage(stage lobby.Stage) func(lobby.View) bool {
	return func(v lobby.View) bool { return v.Tournament.Stage == stage }
}

func partyGathers(r *rig) { r.party(me, "bo", "cy", "dee", "eve", "annabel") }

func partyPlays(r *rig) { partyGathers(r); r.keys("enter") }

func partyEnds(r *rig) { partyPlays(r); r.playParty(atStage(lobby.OverStage)) }

func projector(r *rig) {
	r.party("bo", "cy", "dee", "eve", "annabel", "annie")
	r.do(me, lobby.Watch{Table: r.code})
	r.act("bo", table.Deal{})
}

var tournamentScenes = map[string]scene{
	"tournament-form":      {"", func(r *rig) { r.keys("@Play-with @Hold down right") }},
	"tournament-listed":    {"", func(r *rig) { r.party("bo", "cy"); r.sleep(time.Minute); r.sync(); r.keys("up") }},
	"tournament-gathering": {"", partyGathers},
	"tournament-menu":      {"", func(r *rig) { partyPlays(r); r.keys("m") }},
	"tournament-leaving":   {"", func(r *rig) { partyPlays(r); r.keys("esc") }},
	"tournament-table-over": {"", func(r *rig) {
		partyPlays(r)
		r.playParty(func(v lobby.View) bool { return v.Table.GameOver })
	}},
	"tournament-break":     {"", func(r *rig) { partyPlays(r); r.playParty(atStage(lobby.BreakStage)) }},
	"tournament-projector": {"", projector},
	"tournament-final":     {"", func(r *rig) { projector(r); r.playParty(atStage(lobby.FinalStage)) }},
	"tournament-podium":    {"", partyEnds},
	"tournament-past":      {"", func(r *rig) { partyEnds(r); r.keys("esc @Records @Past enter") }},
}

func inBubble(t *testing.T, test func(*rig)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) { test(newRig(t, "")) })
}

func TestATournamentIsOpenedFromItsForm(t *testing.T) {
	inBubble(t, func(r *rig) {
		r.keys("@Play-with @Hold down left left left")
		r.shows("A tournament has 1 to 20 matches")
		r.keys("down right down right")
		r.shows("It takes about")
		r.keys("enter")
		r.shows("There is one match of 4 rounds.")
		r.keys("enter")
		r.shows("A tournament needs 2 players")
	})
}

func TestATournamentIsLeftAndJoinedAgainByItsCode(t *testing.T) {
	inBubble(t, func(r *rig) {
		partyPlays(r)
		r.shows("match 1 of 2, table")
		r.keys("esc")
		r.shows("A bot covers for you")
		r.keys("y @Play-with @Join " + r.code + " enter")
		r.shows("match 1 of 2, table")
		r.keys("esc")
		r.shows("Leave the tournament?")
		r.keys("n")
		r.playParty(func(v lobby.View) bool { return v.Table != nil && seated(v.Table) })
	})
}

func TestTheHostDirectsFromTheBoard(t *testing.T) {
	inBubble(t, func(r *rig) {
		partyGathers(r)
		r.keys("m @Sit-out enter down enter")
		r.shows("match 1 of 2, table 2")
		r.keys("esc z")
		r.shows("ann has paused every table")
		r.keys("z m @People @cy @Remove y")
		r.shows("removed")
		r.keys("@cy @Admit @bo @Make esc m")
		r.shows("host: bo")
		r.hides("End the tournament")
		r.act("bo", table.Finish{})
		r.keys("esc")
		r.shows("ended before any round")
	})
}

func TestChatThatIsBeingTypedOutlastsTheDeal(t *testing.T) {
	inBubble(t, func(r *rig) {
		r.party("bo", me)
		r.keys("/ good")
		r.act("bo", table.Deal{})
		r.keys("luck enter")
		r.shows("ann: goodluck")
	})
}

func TestTheProjectorShowsEveryoneInTime(t *testing.T) {
	inBubble(t, func(r *rig) {
		var names []string
		for i := range 200 {
			names = append(names, fmt.Sprintf("player%03d", i))
		}
		r.party(names[0], names[1:]...)
		r.do(me, lobby.Watch{Table: r.code})
		r.act(names[0], table.Deal{})
		r.act(names[0], table.Pause{})
		r.sleep(time.Second)
		r.sync()
		for _, r.size = range []Size{{Width: 80, Height: 24}, {Width: maxWidth, Height: maxHeight}} {
			seen := ""
			for range 10 {
				seen += r.text()
				r.sleep(r.untilTick())
			}
			for _, want := range append(names, "Table 1 ", "Table 40") {
				if !strings.Contains(seen, want) {
					t.Fatalf("%s never shows in %v:\n%s", want, r.size, r.text())
				}
			}
		}
	})
}

func TestOnlyTheHostIsOfferedTheEndOfAPause(t *testing.T) {
	inBubble(t, func(r *rig) {
		r.party("bo", me)
		r.act("bo", table.Deal{})
		r.playParty(func(v lobby.View) bool { return mustAct(v.Table) })
		r.hides("hint")
		r.act("bo", table.Pause{})
		r.shows("bo has paused every table")
		r.hides("unpause")
		r.hides("ress z")
		r.keys("m")
		r.hides("Unpause")
	})
}

func TestAWinShowsInTheProfile(t *testing.T) {
	inBubble(t, func(r *rig) {
		r.keep()
		r.profiles = []lobby.Profile{{Name: me, Unrated: 9, Tournaments: 2}}
		r.browse("@Records @Your-profile")
		r.shows("2 tournaments won")
	})
}
