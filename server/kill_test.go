package server

import (
	"flag"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"syscall"
	"testing"

	"president/engine"
	"president/lobby"
	"president/server/internal/sshtest"
	"president/table"
)

var (
	kills    = flag.Int("kills", 10, "how many times the server is killed under play; CI uses 40")
	killSeed = flag.Uint64("kill-seed", 1, "chooses the moments of the kills")
)

// Three tables play on through the kills: one player with bots, a mixed table, and a
// full one whose queue rotates. Afterwards, all that anyone saw must be in the history.
func testKills(t *testing.T, program sshtest.Program) {
	t.Parallel()
	alone := []*member{keyed(t, "ann")}
	mixed := []*member{keyed(t, "bob"), keyed(t, "cat"), {name: "dan"}}
	full := []*member{keyed(t, "eve"), keyed(t, "fay"), keyed(t, "gus"), {name: "hal"}}
	members := slices.Concat(alone, mixed, full)

	data, seen := t.TempDir(), newTestimony(t)
	start := func() (*sshtest.Host, *party) {
		host := program.ServeFrom(t, data, unhurried...)
		p := gather(t, host.Addr, members...)
		p.witness = seen.add
		return host, p
	}
	host, p := start()
	p.seat("proletario", alone...)
	p.seat("proletario flying=on private", mixed...)
	p.seat("classic seats=3", full...)

	moments := rand.New(rand.NewPCG(*killSeed, 0))
	for range *kills {
		p.playUntil("the moment to kill", seen.moment(moments))
		host.Stop(syscall.SIGKILL)
		p.hearOut()
		host, p = start()
	}

	// A deal can be checked only against the record of its finished round.
	dealt := maps.Clone(seen.latest)
	p.playUntil("the end of every round that a kill cut short", func() bool {
		return !slices.ContainsFunc(members, func(m *member) bool { return m.now.Round <= dealt[m.now.Table] })
	})
	host.Stop(syscall.SIGTERM)
	p.hearOut()

	history := readHistory(t, data, members)
	seen.checkDeals(history, dealt)
	seen.checkResults(history)
	checkHistoryPages(t, program, data, members, history)
	t.Logf("%d kills; %d hands and %d results seen", *kills, len(seen.hands), len(seen.results))
}

// roundKey names one deal.
type roundKey struct {
	table table.Code
	round int
}

type seatKey struct {
	roundKey
	seat engine.Seat
}

// testimony is all that a party has seen, over every run of the server.
type testimony struct {
	t        *testing.T
	messages int
	latest   map[table.Code]int // the round
	tables   map[*member]table.Code
	hands    map[seatKey]map[engine.Card]bool // every card that was ever in one
	results  map[roundKey]received
}

func newTestimony(t *testing.T) *testimony {
	return &testimony{
		t:       t,
		latest:  map[table.Code]int{},
		tables:  map[*member]table.Code{},
		hands:   map[seatKey]map[engine.Card]bool{},
		results: map[roundKey]received{},
	}
}

func (s *testimony) add(m *member, msg received) {
	s.messages++
	switch msg.Type {
	case "state":
		s.addState(m, msg.state)
	case "result":
		key := roundKey{s.tables[m], msg.Round}
		if first, told := s.results[key]; told && !reflect.DeepEqual(first, msg) {
			s.t.Fatalf("%v has two results:\n%+v\n%+v", key, first, msg)
		}
		s.results[key] = msg
	}
}

func (s *testimony) addState(m *member, now state) {
	if was := s.tables[m]; was != "" && was != now.Table {
		s.t.Fatalf("%s was at table %s, and is now at %q", m.name, was, now.Table)
	}
	s.tables[m] = now.Table
	s.latest[now.Table] = max(s.latest[now.Table], now.Round)
	for _, card := range now.Hand {
		key := seatKey{roundKey{now.Table, now.Round}, *now.You}
		if s.hands[key] == nil {
			s.hands[key] = map[engine.Card]bool{}
		}
		s.hands[key][card] = true
	}
}

// moment chooses when to kill: after any number of messages, or at the first sight of a
// result or a deal, when a write that came too late would be lost.
func (s *testimony) moment(r *rand.Rand) (reached func() bool) {
	count := []func() int{
		func() int { return len(s.results) },
		func() int { return len(s.hands) },
		func() int { return s.messages },
	}[r.IntN(3)]
	ready, from := s.messages+r.IntN(1000), count()
	return func() bool {
		if s.messages <= ready {
			from = count()
		}
		return count() > from
	}
}

func (s *testimony) checkDeals(h history, upTo map[table.Code]int) {
	for key, cards := range s.hands {
		if key.round > upTo[key.table] {
			continue
		}
		record, ok := h.records[key.roundKey]
		if !ok {
			s.t.Errorf("%v was dealt, and is in no history", key.roundKey)
			continue
		}
		held := slices.Clone(record.Hands[key.seat])
		for _, swap := range record.Swaps {
			if swap.To == key.seat {
				held = append(held, swap.Cards...)
			}
		}
		for card := range cards {
			if !slices.Contains(held, card) {
				s.t.Errorf("%v was dealt again: %s was seen, and the record has %v", key, card, held)
			}
		}
	}
}

func (s *testimony) checkResults(h history) {
	for key, result := range s.results {
		if kept, told := recordLine(s.t, h.records[key]), recordLine(s.t, result.Record); kept != told {
			s.t.Errorf("%v was announced as\n%sand kept as\n%s", key, told, kept)
		}
		for seat, name := range result.Record.Players {
			rounds, isKeyed := h.rounds[name]
			told := result.Ratings[seat]
			i := slices.IndexFunc(rounds, func(r lobby.PastRound) bool { return roundKey{r.Table, r.Round} == key })
			switch {
			case isKeyed != (told != nil):
				s.t.Errorf("%v: %s has the rating change %v", key, name, told)
			case !isKeyed:
			case i < 0:
				s.t.Errorf("%v is not in %s's history", key, name)
			case rounds[i].Rating != told.After || rounds[i].Change != told.After-told.Before:
				s.t.Errorf("%v: %s was told %+v, and has %d (%+d)", key, name, *told, rounds[i].Rating, rounds[i].Change)
			}
		}
	}
}
