package lobby

import (
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"president/engine"
	"president/table"
)

func TestRandomTournaments(t *testing.T) {
	for seed, size := range []int{5, 7, 14} {
		t.Run(fmt.Sprint(size, " players"), func(t *testing.T) { simulate(t, uint64(seed), size) })
	}
}

// simulation is a party whose people do things at random.
type simulation struct {
	*party
	rng     *rand.Rand
	cameras []*entrant            // each watches one table, so that no result goes unseen
	results map[string]sentResult // by the cards dealt
	gaveUp  map[turnout]bool      // rounds that were left with cards in hand
}

type sentResult struct {
	table.Result
	table table.Code
}

// turnout is one player in one round.
type turnout struct {
	name  string
	table table.Code
	round int
}

// errorsFail is a log that fails a test.
type errorsFail struct{ t *testing.T }

func (w errorsFail) Write(line []byte) (int, error) {
	w.t.Errorf("%s", line)
	return len(line), nil
}

func simulate(t *testing.T, seed uint64, size int) {
	t.Parallel()
	config, rng := usualConfig(), rand.New(rand.NewPCG(seed, 0))
	config.Seed[1], config.Timing.Pace = byte(seed), float64(rng.IntN(2))/10
	config.Log = slog.New(slog.NewTextHandler(errorsFail{t}, &slog.HandlerOptions{Level: slog.LevelError}))
	words := fmt.Sprintf("classic seats=%d rounds=2 matches=2 final=%s %s", 3+rng.IntN(4), []string{"on", "on", "off"}[rng.IntN(3)], []string{"rated", "private"}[rng.IntN(2)])
	atParty(t, config, size-size/5, words, func(p *party) {
		s := &simulation{party: p, rng: rng, results: map[string]sentResult{}, gaveUp: map[turnout]bool{}}
		for n := range (size + 2) / 3 {
			name := fmt.Sprint("camera", n)
			camera := &entrant{arrival: Arrival{User: name, Key: "key-of-" + name, Addr: home}}
			p.connect(camera)
			check(t, camera.Do(Watch{p.code}))
			camera.look()
			s.cameras = append(s.cameras, camera)
		}
		check(t, p.people[0].Act(table.Deal{}))
		s.play()
		for limit := time.Now().Add(6 * time.Hour); p.board().Stage != OverStage; pass(time.Second) {
			if time.Now().After(limit) {
				t.Fatalf("stuck at %+v", p.board())
			}
			for range 1 + size/20 {
				s.mischance(size)
			}
			s.play()
		}
		s.play()
		s.checkPoints()
		s.checkNothingIsLeft()
	})
}

// mischance may do something to anyone but the host, who sees the tournament through. Some
// of it is refused, which is as it should be.
func (s *simulation) mischance(size int) {
	host, e := s.people[0], s.people[1+s.rng.IntN(len(s.people)-1)]
	switch roll := s.rng.IntN(120); {
	case roll < 20 && e.client == nil:
		s.connect(e)
	case e.client == nil:
	case roll < 12:
		_ = e.Do(Join{s.code})
	case roll < 14 && len(s.people) < size:
		_ = s.newcomer().Do(Join{s.code})
	case roll < 20:
		_ = e.Act([]table.Action{table.Resume{}, table.Ready{}}[roll%2])
	case roll == 20:
		e.drop()
	case roll == 21:
		s.sendAway(e, func() error { return e.Do(Leave{}) })
	case roll == 22:
		_ = e.Act([]table.Action{table.LeaveAfter{}, table.SitOut{}}[s.rng.IntN(2)])
	case roll == 23:
		_ = e.Do(Watch{[]string{"1", "2", s.code}[s.rng.IntN(3)]})
	case roll == 24 && s.rng.IntN(2) == 0:
		s.sendAway(e, func() error { return host.Do(Remove{e.arrival.User}) })
	case roll == 25:
		_ = host.Do(Admit{e.arrival.User})
	case roll == 26 && s.rng.IntN(1+size/10) == 0:
		_ = host.Act(table.Pause{})
		pass(time.Duration(s.rng.IntN(200)) * time.Second)
		s.mischance(size)
		_ = host.Act(table.Unpause{})
	case roll == 27 && s.rng.IntN(1+size/10) == 0:
		s.restartAndCompare()
	}
}

func (s *simulation) sendAway(e *entrant, send func() error) {
	synctest.Wait()
	if v := e.look().Table; send() == nil && v != nil && v.Phase != table.Between && len(v.Round.Hand) > 0 {
		s.gaveUp[turnout{e.arrival.User, v.Code, v.Rounds}] = true
	}
}

// restartAndCompare wants the same standings afterwards, for all who have played.
func (s *simulation) restartAndCompare() {
	scores := func() map[string][4]int {
		all := map[string][4]int{}
		for _, row := range s.board().Standings {
			if row.Rounds+row.Away > 0 {
				all[row.Name] = [4]int{row.Points, row.Rounds, row.Away, row.FinalPoints}
			}
		}
		return all
	}
	synctest.Wait()
	for _, camera := range s.cameras {
		s.hear(camera)
	}
	before, crash := scores(), s.rng.IntN(2) == 0
	s.reopen(crash, time.Duration(s.rng.IntN(300))*time.Second)
	s.people[0].client = arrive(s.t, s.l, Arrival{User: "onlooker", Addr: home}) // who sets nothing going
	after := scores()
	s.people[0].Close()
	if !maps.Equal(before, after) {
		s.t.Fatalf("crash %t: the standings %v became %v", crash, before, after)
	}
	for _, e := range s.everyone() {
		s.connect(e)
		e.look()
	}
}

func (s *simulation) everyone() []*entrant { return slices.Concat(s.cameras, s.connected()) }

func (s *simulation) play() {
	synctest.Wait()
	for n, camera := range s.cameras {
		if s.hear(camera); camera.latest.Table == nil {
			_ = camera.Do(Watch{fmt.Sprint(n + 1)}) // if there is such a table
		}
		if v := camera.look().Table; v != nil && len(v.Round.Hand)+len(v.Round.Legal) > 0 {
			s.t.Fatalf("a watcher sees %+v", v.Round)
		}
	}
	for _, e := range s.connected() {
		if v := e.look().Table; v != nil && len(v.Round.Hand) > 0 && v.Phase != table.Between {
			delete(s.gaveUp, turnout{e.arrival.User, v.Code, v.Rounds}) // a crash has undone it
		}
		_ = e.act() // another's move or a bot's may have come first
	}
}

// hear notes the results that a camera has been sent.
func (s *simulation) hear(camera *entrant) {
	watched := camera.latest.Table
	for _, result := range eventsOf[table.Result](camera.client) {
		if deal := fmt.Sprint(result.Record.Hands); watched != nil && s.results[deal].table == "" {
			s.results[deal] = sentResult{result, watched.Code}
		}
	}
	camera.events = nil
}

// checkPoints wants one winner, and on the board just what the results gave out.
func (s *simulation) checkPoints() {
	b, sent, shown := s.board(), map[string]int{}, map[string]int{}
	for _, result := range s.results {
		for place, at := range result.Record.Finish {
			name, points := result.Record.Players[at], result.Record.Rules.Points(engine.Rank(place))
			if points > 0 && strings.HasPrefix(name, "p") && !slices.Contains(result.Unearned, at) && !s.gaveUp[turnout{name, result.table, result.Round}] {
				sent[name] += points
			}
		}
	}
	for _, row := range b.Standings {
		if points := row.Points + row.FinalPoints; points > 0 {
			shown[row.Name] += points
		}
		if row.Rounds+row.Away > row.Matches*b.Format.Rounds {
			s.t.Errorf("too many rounds in %+v", row)
		}
	}
	if !maps.Equal(sent, shown) {
		s.t.Errorf("the results gave %v, and the board has %v", sent, shown)
	}
	if b.Match != b.Format.Matches || b.Winner != b.Standings[0].Name {
		s.t.Errorf("it ended as %+v", b)
	}
	wins := 0
	for _, e := range s.people {
		profile, _ := s.people[0].Reader().Profile(e.arrival.User) // a guest has none
		if wins += profile.Tournaments; e.arrival.User == b.Winner && e.arrival.Key == "" {
			wins++
		}
	}
	if wins != 1 {
		s.t.Errorf("%d wins are on record", wins)
	}
}

func (s *simulation) checkNothingIsLeft() {
	for _, e := range s.everyone() {
		e.drop()
	}
	pass(time.Hour)
	s.l.locked(func() {
		if rooms, players, reserved := len(s.l.rooms), len(s.l.players), s.l.events.reserved(); rooms+players+reserved > 0 {
			s.t.Errorf("%d rooms, %d players and %d reserved tables are left", rooms, players, reserved)
		}
	})
}
