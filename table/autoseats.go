package table

import (
	"strconv"
	"strings"

	"president/engine"
	"president/engine/message"
)

// fewestAutoSeats is how many seats bots fill up to, under seats=auto.
const fewestAutoSeats = 4

// ErrFixedSeats refuses seats=auto for rules that are made for four.
var ErrFixedSeats = message.New("setup.fixed-seats")

func withSeats(rules engine.Rules, seats int) (engine.Rules, error) {
	if rules.Seats == seats {
		return rules, nil
	}
	return rules.Amend("seats=" + strconv.Itoa(seats))
}

// seating is the setup with the rules for so many seats, if its seats are automatic. With
// the fewest, that is the form in which such a setup is kept and compared.
func (s Setup) seating(seats int) Setup {
	if !s.Options.AutoSeats {
		return s
	}
	if rules, err := withSeats(s.Rules, seats); err == nil { // or else Check refuses it
		s.Rules = rules
	}
	return s
}

// readSeats takes seats=auto out of a rule line's words, and notes whether the last word
// on the seats was that. It reports whether there was any.
func (s *Setup) readSeats(words []string) (rest []string, named bool) {
	for _, word := range words {
		value, isSeats := strings.CutPrefix(strings.ToLower(word), "seats=")
		if isSeats {
			named, s.Options.AutoSeats = true, value == "auto"
		}
		if !isSeats || value != "auto" {
			rest = append(rest, word)
		}
	}
	return rest, named
}

// seatsWanted is how many seats the next deal has, as things stand.
func (t *Table) seatsWanted() int {
	coming := t.Coming()
	if !coming.Options.AutoSeats {
		return coming.Rules.Seats
	}
	return min(max(t.staying()+len(t.waiting()), fewestAutoSeats), engine.MaxSeats)
}

// staying is how many people keep their seats at the next deal.
func (t *Table) staying() int { return len(t.seats) - len(t.openSeats(t.now)) }
