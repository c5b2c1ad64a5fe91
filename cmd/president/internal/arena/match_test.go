package arena

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"president/engine"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func newMatch(t *testing.T, line string, rounds int, players ...string) Match {
	t.Helper()
	rules, err := engine.ParseRules(line)
	if err != nil {
		t.Fatal(err)
	}
	m := Match{Rules: rules, Rounds: rounds, GameLength: 3, Seed: 7, Playouts: 8, Patience: time.Minute, Cores: 3}
	m.Players = make([]Player, len(players))
	for i, text := range players {
		if err := m.Players[i].UnmarshalText([]byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	return m
}

// play runs a match, and gives its records as replay reads and checks them.
func play(t *testing.T, m Match) (records []engine.Record, standings *Standings) {
	t.Helper()
	standings, err := m.Run(t.Context(), func(record engine.Record) error {
		line, err := json.Marshal(record)
		if err == nil {
			record, err = engine.ReadRecord(line)
		}
		records = append(records, record)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	if len(records) != m.Rounds {
		t.Fatalf("played %d rounds, want %d", len(records), m.Rounds)
	}
	return records, standings
}

func TestAGameOutlastsItsRulesRounds(t *testing.T) {
	records, _ := play(t, newMatch(t, "tycoon rounds=1", 3, "lowest", "lowest", "lowest", "lowest"))
	if len(records[2].Ranks) == 0 {
		t.Error("the third round of a game of three is unranked")
	}
}

func TestOneSeedGivesOneResultOnAnyNumberOfCores(t *testing.T) {
	m := newMatch(t, "schoolyard seats=5 flying=on equal=skip", 17, "casual", "regular", "expert", "random", "lowest")
	want, _ := play(t, m)
	for _, m.Cores = range []int{1, 16} {
		if got, _ := play(t, m); !reflect.DeepEqual(got, want) {
			t.Errorf("%d cores give other records", m.Cores)
		}
	}
	m.Seed++
	if got, _ := play(t, m); reflect.DeepEqual(got[0].Hands, want[0].Hands) {
		t.Error("another seed gives the same deal")
	}
}

func TestGamesStartUnrankedAndASetSharesItsDeals(t *testing.T) {
	m := newMatch(t, "proletario", 26, "random", "random", "lowest", "lowest")
	records, _ := play(t, m)
	lineUps := []string{"p1 p2 p3 p4", "p4 p1 p2 p3", "p3 p4 p1 p2", "p2 p3 p4 p1"}
	const set = 4 * 3
	for i, record := range records {
		if !reflect.DeepEqual(record.Hands, records[i-i%set+i%3].Hands) {
			t.Errorf("round %d has other hands than its set's first game", i)
		}
		if i >= set && reflect.DeepEqual(record.Hands, records[i-set].Hands) {
			t.Errorf("round %d has the hands of the set before", i)
		}
		if i%3 == 0 {
			if record.Ranks != nil || strings.Join(record.Players, " ") != lineUps[i/3%4] {
				t.Errorf("round %d starts a game with %v ranked %v", i, record.Players, record.Ranks)
			}
			continue
		}
		before := records[i-1]
		for at, rank := range record.Ranks {
			if want := before.Players[before.Finish[rank]]; record.Players[at] != want {
				t.Errorf("round %d: rank %d is %s, want %s", i, rank, record.Players[at], want)
			}
		}
	}
}

func TestStandingsAgreeWithTheRecords(t *testing.T) {
	records, standings := play(t, newMatch(t, "classic seats=3", 20, "random", "lowest", "random"))
	for _, got := range standings.tallies {
		var finishes [3]int
		for _, record := range records {
			finishes[slices.Index(record.Finish, engine.Seat(slices.Index(record.Players, got.name)))]++
		}
		mean := float64(finishes[0]+2*finishes[1]+3*finishes[2]) / 20
		if got.places.mean() != mean || got.firsts != finishes[0] || got.lasts != finishes[2] || len(got.places) != 3 {
			t.Errorf("%s finished %v, but has %v, %d firsts and %d lasts", got.name, finishes, got.places, got.firsts, got.lasts)
		}
	}
}

// eager plays as low as it can, and never declines a flight.
func eager(view engine.View, _ *rand.Rand) engine.Cards {
	if view.Give > 0 {
		return view.Smallest()
	}
	return view.Cards(view.Legal[0])
}

func TestFlightsAreOfferedBeforeTheTurn(t *testing.T) {
	m := newMatch(t, "classic flying=on", 30)
	m.Players = slices.Repeat([]Player{{strategy: withoutSearch(eager)}}, 4)
	records, _ := play(t, m)
	flights := 0
	for _, record := range records {
		for i, move := range record.Moves {
			round, err := record.Replay(i)
			if err != nil {
				t.Fatal(err)
			}
			if flyers := round.Flyers(); len(flyers) > 0 {
				if flights++; move.Seat != flyers[0] {
					t.Errorf("seat %d moved before seat %d could fly", move.Seat, flyers[0])
				}
			}
		}
	}
	if flights == 0 {
		t.Error("nobody could fly")
	}
}

func TestAMatchStopsWhenToldTo(t *testing.T) {
	m, enough := newMatch(t, "", 1<<30, "lowest", "lowest", "lowest", "lowest"), errors.New("enough")
	if _, err := m.Run(t.Context(), func(engine.Record) error { return enough }); !errors.Is(err, enough) {
		t.Errorf("after a record was refused: %v", err)
	}
	ctx, cancel := context.WithCancelCause(t.Context())
	if _, err := m.Run(ctx, func(engine.Record) error { cancel(enough); return nil }); !errors.Is(err, enough) {
		t.Errorf("after its context ended: %v", err)
	}
}
