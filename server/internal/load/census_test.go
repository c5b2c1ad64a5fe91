package load

import (
	"testing"
)

// census is a count of what has happened at every table.
type census struct {
	rounds int // dealt
	moves  int // with deals and gifts, by the server's own count
	bytes  int // sent to the players
}

// takeCensus looks in at each table as a watcher, in the JSON mode. It ends the
// benchmark if a bot has had to stand in for anyone.
func takeCensus(b *testing.B, addr string, parties []party) (total census) {
	watcher, err := connectProgram(addr)
	check(b, err)
	defer watcher.close()
	for _, p := range parties {
		state, err := watcher.ask("watch "+p.code, func(s state) bool { return s.Table == p.code })
		check(b, err)
		for _, seat := range state.Seats {
			if seat.Away {
				b.Fatalf("someone has stopped playing at %s", p.code)
			}
		}
		total.rounds += state.Round
		total.moves += state.Position
		for _, person := range p.people {
			total.bytes += person.look().bytes
		}
	}
	_, err = watcher.ask("leave", func(s state) bool { return s.Phase == "lobby" })
	check(b, err)
	return total
}
