package lobby

import (
	"testing"
	"testing/synctest"
	"time"

	"president/engine"
	"president/table"
)

func TestTheCoachIsOnForTheFirstRoundsOfEachRuleLine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		l := openIn(t, dir)
		ann := keyed(t, l, "ann")
		usual := engine.TipsUnder(l.defaults().Rules)
		one := usual & -usual
		expect := func(when string, want engine.Tips) {
			t.Helper()
			if got := ann.look().Untold & usual; got != want {
				t.Fatalf("%s: untold %b, want %b", when, got, want)
			}
		}
		restart := func() {
			l.Close()
			l = openIn(t, dir)
			ann = keyed(t, l, "ann")
		}
		expect("at first", usual)
		check(t, ann.Do(SetUp{Setup: l.defaults()}), ann.Act(table.Deal{}))
		check(t, ann.Do(Coached{Told: one}))
		restart()
		expect("after a restart in the first round", usual&^one)
		playRounds(t, 4, ann)
		restart()
		expect("after four rounds", usual&^one)
		playRounds(t, 1, ann)
		expect("after five", 0)

		daifugo, err := engine.ParseRules("daifugo")
		check(t, err)
		if theirs := engine.TipsUnder(daifugo); ann.look().Untold&theirs != theirs&^usual {
			t.Errorf("of another line's rules, untold %b, want %b", ann.look().Untold&theirs, theirs&^usual)
		}

		check(t, ann.Do(Choose{Choices: Choices{Coach: CoachOn}}))
		expect("switched on", usual)
		check(t, ann.Do(Choose{Choices: Choices{Coach: CoachOff}}))
		restart()
		if untold := ann.look().Untold; untold != 0 {
			t.Errorf("switched off, untold %b", untold)
		}
	})
}

func TestTheCoachIsSilentInALesson(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann := keyed(t, l, "ann")
		if check(t, ann.Do(Learn{})); ann.look().Untold != 0 {
			t.Error("the coach would speak")
		}
		if check(t, ann.Do(Leave{})); ann.look().Untold == 0 {
			t.Error("the coach stays silent afterwards")
		}
	})
}

func TestATipAloneMakesNoProfile(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		check(t, keyed(t, l, "ann").Do(Coached{Told: 1}))
		if n := l.accounts.Lasting(); n != 0 {
			t.Errorf("%d profiles", n)
		}
	})
}

func TestAReaderDoesNotHoldUpQuickPlay(t *testing.T) {
	inLobby(t, func(t *testing.T, l *Lobby) {
		ann, bob := keyed(t, l, "ann"), guest(t, l, "bob")
		check(t, ann.Do(QuickPlay{}), ann.Act(table.Deal{}))
		check(t, ann.Act(table.Cover{Covered: true}))
		at := ann.look().Table.Position
		if pass(time.Hour); ann.look().Table.Position != at {
			t.Fatal("play went on under the page")
		}
		check(t, bob.Do(QuickPlay{}))
		pass(3 * time.Minute)
		if v := bob.look().Table; v.Code != ann.look().Table.Code || v.You == engine.NoSeat || v.Phase == table.Gathering {
			t.Errorf("bob has no seat: %+v", v)
		}
	})
}
