package arena

import (
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"president/engine"
)

// Standings is how the players of a match have done.
type Standings struct {
	gameLength int
	rounds     int
	tallies    []tally // in the order of Match.Players
}

type tally struct {
	entrant
	effort
	places        sample
	firsts, lasts int
}

func newStandings(entrants []entrant, gameLength int) *Standings {
	s := &Standings{gameLength: gameLength}
	for _, e := range entrants {
		s.tallies = append(s.tallies, tally{entrant: e})
	}
	return s
}

// wholeSets is how many sets are complete, and so the number of the next.
func (s *Standings) wholeSets() int { return s.rounds / s.gameLength / len(s.tallies) }

func (s *Standings) add(r result) {
	for _, seat := range r.seats {
		t := &s.tallies[seat.entrant]
		t.places.add(s.wholeSets(), int(seat.rank)+1)
		t.moves, t.time = t.moves+seat.effort.moves, t.time+seat.effort.time
		switch seat.rank {
		case 0:
			t.firsts++
		case engine.Rank(len(r.seats) - 1):
			t.lasts++
		}
	}
	s.rounds++
}

// String is the standings as a table, with a note on how to read it.
func (s *Standings) String() string {
	enough := s.wholeSets() >= 2
	rows := "player\tmean place\t95% interval\tfirst\tlast\tper move\n"
	for _, t := range s.tallies {
		mean, interval := t.places.mean(), "-"
		if enough {
			margin := t.places.margin()
			interval = fmt.Sprintf("%.3f to %.3f", max(mean-margin, 1), min(mean+margin, float64(len(s.tallies))))
		}
		rows += fmt.Sprintf("%s %s\t%.3f\t%s\t%s\t%s\t%s\n", t.name, strings.Join(strings.Fields(t.label), " "),
			mean, interval, s.share(t.firsts), s.share(t.lasts), t.perMove())
	}

	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
	_, _ = columns.Write([]byte(rows)) // a Builder takes everything
	_ = columns.Flush()

	fmt.Fprintf(&text, "\nPlace 1 is best, and %g is even. A set is %d games on the same deals, players rotated.\n",
		float64(len(s.tallies)+1)/2, len(s.tallies))
	if enough {
		fmt.Fprintf(&text, "The intervals are over %d independent sets.\n", len(s.tallies[0].places))
	} else {
		text.WriteString("Too few rounds for an interval, which takes two whole sets.\n")
	}
	return text.String()
}

func (s *Standings) share(rounds int) string {
	return fmt.Sprintf("%.1f%%", 100*float64(rounds)/float64(s.rounds))
}

func (e effort) perMove() string {
	each := e.time / time.Duration(max(e.moves, 1))
	if each < time.Millisecond {
		return fmt.Sprintf("%.1f µs", each.Seconds()*1e6)
	}
	return fmt.Sprintf("%.1f ms", each.Seconds()*1e3)
}
