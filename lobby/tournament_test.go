package lobby

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"president/engine"
	"president/lobby/internal/store"
	"president/lobby/internal/tournament"
	"president/table"
)

const short = "classic seats=3 rounds=1 matches=1 "

// dealt is atParty once the first match has begun.
func dealt(t *testing.T, size int, words string, test func(p *party, host *entrant)) {
	atParty(t, usualConfig(), size, words, func(p *party) {
		check(t, p.people[0].Act(table.Deal{}))
		test(p, p.people[0])
	})
}

func (p *party) row(name string) TournamentStanding {
	p.t.Helper()
	rows := p.board().Standings
	i := slices.IndexFunc(rows, func(s TournamentStanding) bool { return s.Name == name })
	if i < 0 {
		p.t.Fatalf("%s is not in %+v", name, rows)
	}
	return rows[i]
}

func TestATournamentsTablesAreReservedFromTheDeal(t *testing.T) {
	t.Parallel()
	config := usualConfig()
	config.MaxTables = 2
	atParty(t, config, 6, "classic seats=3 rounds=1 matches=2", func(p *party) {
		host, other := p.people[0], keyed(t, p.l, "other")
		check(t, other.Do(QuickPlay{}))
		wantRefusal(t, host.Act(table.Deal{}), "tournament.too-few-tables")
		check(t, other.Do(Leave{}), host.Act(table.Deal{}))
		p.playTo(BreakStage)
		p.restart(false, time.Minute)
		other = keyed(t, p.l, "other")
		wantRefusal(t, other.Do(QuickPlay{}), "refusal.too-many-tables")
		wantRefusal(t, other.Do(Learn{}), "refusal.too-many-tables")
		wantRefusal(t, other.Do(Join{p.code}), "tournament.too-few-tables")
		p.playTo(FinalStage)
		check(t, other.Do(QuickPlay{}))
		p.playTo(OverStage)
	})
}

func TestTheLimitsOfTournaments(t *testing.T) {
	t.Parallel()
	atParty(t, usualConfig(), tournament.MaxPlayers, "", func(p *party) {
		late, open := keyed(t, p.l, "late"), OpenTournament{UsualFormat(p.l.defaults())}
		wantRefusal(t, late.Do(Join{p.code}), "tournament.full")
		wantRefusal(t, p.people[1].Do(open), "refusal.seated_tournament")
		for n := range maxTournaments - 1 {
			check(t, keyed(t, p.l, fmt.Sprint("host", n)).Do(open))
		}
		wantRefusal(t, late.Do(open), "tournament.too-many")
		check(t, late.Do(Watch{p.code}))
	})
}

func TestAPauseOfEveryTableOutlastsARestart(t *testing.T) {
	t.Parallel()
	dealt(t, 6, short, func(p *party, host *entrant) {
		wantRefusal(t, p.people[1].Act(table.Pause{}), "refusal.not-host_tournament")
		check(t, host.Act(table.Pause{}), p.l.Admin().Rename("p0", "boss"))
		at := host.look().Table.Position
		pass(time.Minute)
		p.restart(true, 8*time.Hour)
		pass(time.Hour)
		for _, e := range p.people {
			if v := e.look(); v.Table.PausedBy != "boss" || v.Tournament.Host != "boss" || host.look().Table.Position != at {
				t.Fatalf("%s sees %+v", v.Name, v.Table)
			}
		}
		check(t, host.Act(table.Unpause{}))
		p.playTo(OverStage)
		if p.row("boss").Rounds != 1 || p.row("p4").Rounds != 1 {
			t.Errorf("the paused round was lost: %+v", p.board())
		}
	})
}

func TestErasingAndBanningInATournament(t *testing.T) {
	t.Parallel()
	dealt(t, 6, short, func(p *party, host *entrant) {
		p.playTo(BreakStage)
		check(t, host.Act(table.Pause{}), p.l.Admin().Erase("p0"))
		_, err := p.l.Admin().Ban("p1")
		check(t, err)
		p.people = p.people[2:]
		b := p.board()
		if last := []string{b.Standings[4].Name, b.Standings[5].Name}; b.Host != "p2" || b.PausedBy != store.ErasedName || !slices.Contains(last, "p1") || !slices.Contains(last, store.ErasedName) {
			t.Fatalf("the board is %+v", b)
		}
		check(t, p.people[0].Act(table.Unpause{}))
		p.playTo(OverStage)

		winner := p.board().Winner
		check(t, p.l.Admin().Erase(winner))
		p.people = slices.DeleteFunc(p.people, func(e *entrant) bool { return e.arrival.User == winner })
		p.restart(true, 0)
		if shown := fmt.Sprint(*p.board()); p.board().Winner != store.ErasedName || strings.Contains(shown, winner) || strings.Contains(shown, "p0") {
			t.Errorf("after erasing %s, the board is %s", winner, shown)
		}
	})
}

func TestAGuestComesBackToTheirSeatAndPoints(t *testing.T) {
	t.Parallel()
	dealt(t, 5, "classic seats=3 rounds=2 matches=2", func(p *party, _ *entrant) {
		visitor := p.people[4]
		visitor.drop()
		if p.connect(visitor); visitor.look().Table.You == engine.NoSeat {
			t.Fatal("the seat has gone")
		}
		p.playTo(BreakStage)
		before := p.row("p4")
		check(t, visitor.Do(Leave{}))
		visitor.drop()
		p.restart(false, 0)
		p.connect(visitor)
		check(t, visitor.Do(Join{p.code}))
		if after := p.row("p4"); after.Rounds != 2 || after.Points != before.Points || after.Gone || len(p.board().Standings) != 5 {
			t.Errorf("%+v became %+v", before, after)
		}
	})
}

func TestATournamentIsRatedOnlyOnRequest(t *testing.T) {
	t.Parallel()
	for words, rounds := range map[string]int{"": 0, "rated": 1} {
		dealt(t, 3, short+"final=off "+words, func(p *party, host *entrant) {
			p.playTo(OverStage)
			if winner, err := host.Reader().Profile(p.board().Winner); err != nil || winner.Rounds != rounds || winner.Tournaments != 1 {
				t.Errorf("with %q the winner has %+v, %v", words, winner, err)
			}
		})
	}
}

func TestFinishingAtEveryStage(t *testing.T) {
	t.Parallel()
	for stage, won := range map[Stage]bool{GatherStage: false, MatchStage: false, BreakStage: true, FinalStage: true} {
		atParty(t, usualConfig(), 5, short, func(p *party) {
			host := p.people[0]
			if check(t, host.Act(table.SitOut{})); stage != GatherStage {
				check(t, host.Act(table.Deal{}))
			}
			p.playTo(stage)
			leader := p.board().Standings[0].Name
			check(t, host.Act(table.Finish{}))
			wantRefusal(t, host.Act(table.Finish{}), "tournament.is-over")
			p.restart(true, 0)
			for _, e := range p.people {
				if v := e.look(); v.Table != nil || v.Tournament.Stage != OverStage || (v.Tournament.Winner == leader) != won || strings.Contains(fmt.Sprint(v.Tournament.Standings), "p0") {
					t.Errorf("finished in %s, %s sees %+v", stage, v.Name, v.Tournament.TournamentBoard)
				}
				check(t, e.Do(Leave{}))
			}
			if past := host.Reader().PastTournaments(); (len(past) == 1) != (stage != GatherStage) {
				t.Errorf("finished in %s, the past has %d", stage, len(past))
			}
		})
	}
}

func TestLeavingAfterARoundKeepsItsPoints(t *testing.T) {
	t.Parallel()
	dealt(t, 3, "classic seats=3 rounds=2 matches=1", func(p *party, _ *entrant) {
		leaver := p.people[1]
		check(t, leaver.Act(table.LeaveAfter{}))
		p.playTo(FinalStage)
		if v, row := leaver.look(), p.row("p1"); v.Tournament != nil || v.Table != nil || row.Rounds != 1 || row.Finalist {
			t.Errorf("the leaver has %+v", row)
		}
	})
}

func TestMembersWatchATableByItsNumberOrCode(t *testing.T) {
	t.Parallel()
	dealt(t, 6, short+"private", func(p *party, host *entrant) {
		code, late := host.code(), keyed(t, p.l, "late")
		wantRefusal(t, host.Do(Watch{"2"}), "refusal.seated")
		if err := host.Do(Keep{Name: "ours"}); err == nil {
			t.Error("a match's table was kept")
		}
		wantRefusal(t, late.Do(Watch{code}), "refusal.no-such-table")
		for _, here := range late.Reader().Who() {
			if here.Table != "" {
				t.Errorf("a stranger is told %+v", here)
			}
		}
		check(t, late.Do(Join{p.code}))
		wantRefusal(t, late.Do(Watch{"3"}), "tournament.no-such-table")
		for _, typed := range []string{strings.ToLower(code), fmt.Sprint(host.look().Tournament.Seat)} {
			check(t, late.Do(Watch{typed}))
			if v := late.look().Table; string(v.Code) != code || len(v.Round.Hand) > 0 {
				t.Errorf("watching %s shows %+v", typed, v)
			}
			if check(t, late.Do(Leave{})); late.look().Tournament == nil {
				t.Fatal("leaving a watched table left the tournament")
			}
		}
	})
}

func TestAnAdminClosesATableOrAWholeTournament(t *testing.T) {
	t.Parallel()
	dealt(t, 6, short+"private", func(p *party, host *entrant) {
		admin := p.l.Admin()
		check(t, admin.CloseTable(host.code()))
		if v := host.look(); v.Table != nil || v.Tournament.Stage != MatchStage || len(admin.Tables()) != 1 || len(admin.Tournaments()) != 1 {
			t.Fatalf("the host sees %+v", v)
		}
		p.playTo(FinalStage)
		if check(t, admin.CloseTable(p.code)); p.board().Winner == "" || len(admin.Tables())+len(admin.Tournaments()) > 0 {
			t.Errorf("the board is %+v", p.board())
		}
	})
}

func TestChatAndRemovalInATournament(t *testing.T) {
	t.Parallel()
	atParty(t, usualConfig(), 4, short, func(p *party) {
		host, loud, deaf := p.people[0], p.people[1], p.people[2]
		check(t, deaf.Do(Mute{Name: "p1", Muted: true}), loud.Do(Say{"hello"}), p.l.Admin().Mute("p1", true))
		wantRefusal(t, loud.Do(Say{"again"}), errMuted.Error())
		check(t, host.Act(table.SitOut{}), host.Act(table.Deal{}), host.Do(Say{"good luck"}))
		if heard := eventsOf[table.Chat](deaf.client); len(heard) != 1 || heard[0].Text != "good luck" {
			t.Errorf("heard %v", heard)
		}
		check(t, host.Do(Remove{"p1"}))
		wantRefusal(t, loud.Do(Join{p.code}), "refusal.removed")
		if check(t, host.Do(Admit{"p1"}), loud.Do(Join{p.code})); loud.look().Table == nil {
			t.Error("the admitted player is not back at their table")
		}
	})
}
