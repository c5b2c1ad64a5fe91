package load

import (
	"encoding/json"
	"fmt"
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
	conn, err := dial(addr)
	check(b, err)
	session, err := conn.NewSession()
	check(b, err)
	commands, err := session.StdinPipe()
	check(b, err)
	output, err := session.StdoutPipe()
	check(b, err)
	check(b, session.Start("json"))
	messages := json.NewDecoder(output)

	for _, p := range parties {
		_, err := fmt.Fprintln(commands, "watch", p.code)
		check(b, err)
		var state struct {
			Table, Error    string
			Round, Position int
			Seats           []struct{ Away bool }
		}
		for state.Table != p.code {
			if check(b, messages.Decode(&state)); state.Error != "" {
				b.Fatalf("watch %s: %s", p.code, state.Error)
			}
		}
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
	_, err = fmt.Fprintln(commands, "quit")
	check(b, err)
	check(b, session.Wait())
	_ = conn.Close() // the server may have been first
	return total
}
